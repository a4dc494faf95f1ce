//! Openings in a wall that have depth: alcoves and stairways.

use super::band::overlap;
use super::slice::Linear;
use super::trace::{End, FaceFrame, Tracer, Upright};
use crate::engine::grid::{Cell, Facing};
use crate::engine::render::camera::FAR;
use crate::engine::world::Direction;
use std::ops::Range;

const ALCOVE_ACROSS: Range<f64> = 48.0 / 192.0..144.0 / 192.0;
pub const ALCOVE_SHELF: f64 = 36.0 / 128.0;
const ALCOVE_TOP: f64 = 92.0 / 128.0;
/// In cells.
pub const ALCOVE_DEPTH: f64 = 0.3;
const STEPS: u32 = 9;
/// The opening that the jambs and the lintel of a wall set's trim leave.
pub const OPENING: Range<f64> = 19.0 / 192.0..173.0 / 192.0;
pub const LINTEL: f64 = 112.0 / 128.0;

/// A stretch of a recess with a level floor and ceiling.
#[derive(Clone, Copy)]
struct Bay {
    /// Where it ends, in cells behind the wall's face.
    end: f64,
    heights: [f64; 2],
    /// From 0 to 1, on its floor and on the riser before it.
    light: [f64; 2],
}

impl<'a> Tracer<'a> {
    /// Returns the depth up to which objects show.
    pub fn alcove(&mut self, wall: &Upright<'a>, frame: FaceFrame) -> f64 {
        let bay = |end, light| Bay { end, heights: [ALCOVE_SHELF, ALCOVE_TOP], light: [light; 2] };
        let bays = [bay(ALCOVE_DEPTH / 2.0, 0.9), bay(ALCOVE_DEPTH, 0.74)];
        self.recess(wall, frame, ALCOVE_ACROSS, [ALCOVE_SHELF, ALCOVE_TOP], bays.into_iter(), 0.42)
    }

    /// Whichever side stairs are seen from, they lead away from it.
    pub fn stairway(&mut self, cell: Cell, face: Facing, depth: f64, way: Direction) -> End<'a> {
        let frame = self.frame(cell, face);
        let trim = Upright::wall(self.nearby.set.trim.first(), cell, frame, depth);
        // Each tread is two bays, of which the one at its edge catches the light.
        let bay = move |half: u32| {
            let (step, is_second) = (f64::from(half / 2), half % 2 == 1);
            let light = 1.0 - step / f64::from(STEPS);
            match way {
                Direction::Up => Bay {
                    end: 0.15 * step + if is_second { 0.04 } else { -0.06 },
                    heights: [0.1 * step, LINTEL + 0.1 * step],
                    light: [if is_second { 0.8 } else { 1.0 }, 0.5].map(|it| it * light.sqrt()),
                },
                // The eye looks down at only a slight angle: a steeper descent would be out of sight.
                Direction::Down => Bay {
                    end: 0.24 * step + if is_second { 0.1 } else { 0.04 },
                    heights: [-0.034 * step, LINTEL - 0.085 * step],
                    light: [if is_second { light } else { 0.45 * light }, light],
                },
            }
        };
        let depth = self.recess(&trim, frame, OPENING, [0.0, LINTEL], (1..2 * STEPS).map(bay), 0.0);
        End { wall: trim, hides_beyond: depth }
    }

    /// Looks through an opening bay by bay, narrowing the rows that are still to be covered.
    /// Returns the depth up to which objects show.
    fn recess(
        &mut self,
        wall: &Upright<'a>,
        frame: FaceFrame,
        across: Range<f64>,
        mouth: [f64; 2],
        bays: impl Iterator<Item = Bay>,
        back_light: f64,
    ) -> f64 {
        if !across.contains(&wall.u) {
            return wall.depth;
        }
        let mut window = self.rows(&mouth, wall.depth);
        // The wall above and below is painted again, over the objects inside.
        self.add_upright(wall, &(0..window.start));
        self.add_upright(wall, &(window.end..self.camera.height));
        let first = self.slices.len();
        let side = frame.across.within(across, &(wall.depth..2.0 * FAR)).end;
        let stone = Upright { picture: self.nearby.set.trim.first(), ..*wall };
        let (mut start, mut end) = (0.0, wall.depth);
        for bay in bays {
            let lit = |light| Upright { depth: end, u: frame.across.at(end), light, ..stone };
            window = self.riser(&lit(bay.light[1]), bay.heights, window);
            let far = frame.inward.reaching(bay.end).min(side);
            let beyond = overlap(&self.rows(&bay.heights, far), &window);
            let beyond = beyond.start.min(window.end)..beyond.end.max(beyond.start.min(window.end));
            let uv = [frame.across, course(frame.inward, start..bay.end)];
            let [floor, ceiling] = bay.heights;
            self.add_flat(&lit(bay.light[0]), floor, uv, beyond.end..window.end);
            self.add_flat(&lit(bay.light[1] * 0.4), ceiling, uv, window.start..beyond.start);
            (window, start, end) = (beyond, bay.end, far);
            if far == side {
                let u = frame.inward.at(side).fract();
                let (picture, crossing) = (self.nearby.set.wall.first(), frame.across.rate);
                let flank = Upright {
                    picture,
                    depth: side,
                    u,
                    crossing,
                    light: bay.light[0].max(bay.light[1]) * 0.7,
                    ..stone
                };
                self.tall_wall(&flank, &std::mem::take(&mut window));
                break;
            }
        }
        let back = Upright { depth: end, u: frame.across.at(end), light: back_light, ..*wall };
        self.tall_wall(&back, &window);
        // Like the ground, the inside hides no object.
        self.slices[first..].iter_mut().for_each(|slice| slice.depth = end);
        end
    }

    /// Covers what a higher floor and a lower ceiling take from a window, and returns the rest.
    fn riser(&mut self, like: &Upright<'a>, heights: [f64; 2], window: Range<i32>) -> Range<i32> {
        let clamp = |row: i32| row.clamp(window.start, window.end.max(window.start));
        let open = self.rows(&heights, like.depth);
        let open = clamp(open.start)..clamp(open.end);
        // The picture is hung so that a course of its blocks starts at each edge.
        let hung = |edge: f64| [edge - 1.0 + COURSE.start, edge + COURSE.start];
        self.add_upright(&Upright { heights: hung(heights[0]), ..*like }, &(open.end..window.end));
        let header = Upright { heights: hung(heights[1] + 0.2), light: like.light * 0.6, ..*like };
        self.add_upright(&header, &(window.start..open.start));
        open
    }

    /// A wall that goes on below the floor and above the ceiling.
    fn tall_wall(&mut self, wall: &Upright<'a>, window: &Range<i32>) {
        for heights in [[-1.0, 0.0], [0.0, 1.0], [1.0, 2.0]] {
            let rows = overlap(&self.rows(&heights, wall.depth), window);
            self.add_upright(&Upright { heights, ..*wall }, &rows);
        }
    }
}

/// One course of blocks in a wall set's trim, from its top.
const COURSE: Range<f64> = 44.0 / 128.0..72.0 / 128.0;

/// Texture rows by depth, so that one course of blocks covers a tread.
pub fn course(inward: Linear, tread: Range<f64>) -> Linear {
    let per_cell = (COURSE.end - COURSE.start) / (tread.end - tread.start);
    Linear {
        start: COURSE.start + (inward.start - tread.start) * per_cell,
        rate: inward.rate * per_cell,
    }
}
