//! What a line of sight meets inside a cell: doors, shafts, haze and reliefs.

use super::band::overlap;
use super::nearby::{Body, Doorway, Tile};
use super::recess::{LINTEL, OPENING, course};
use super::slice::{Linear, Paint, Slice};
use super::trace::{End, FaceFrame, Tracer, Upright};
use crate::engine::art::{Picture, Sprite};
use crate::engine::grid::Facing;
use crate::engine::pixels::Shade;
use crate::engine::render::camera::{self, NEAR};
use crate::engine::render::marks::Surface;
use std::ops::Range;

/// Where a door's frame stands in its cell.
const FRAME: Range<f64> = 0.42..0.58;
/// An open door shows its bottom edge.
const DOOR_TRAVEL: f64 = 0.95;
/// The mouth of a pit or a hole in its cell.
const MOUTH: Range<f64> = 12.0 / 128.0..116.0 / 128.0;
/// How far, in cells, a relief of 255 stands out.
const RELIEF_DEPTH: f64 = 32.0 / 192.0;

impl<'a> Tracer<'a> {
    /// Adds what is met between two depths in a cell. Some of it may end the column.
    pub fn pass_through(&mut self, tile: &'a Tile<'a>, depths: Range<f64>) -> Option<End<'a>> {
        if tile.has_hole {
            self.shaft(tile, &depths, Surface::Ceiling);
        }
        match tile.body {
            Body::Door(doorway) => {
                if let Some(end) = self.doorway(tile, &doorway, &depths) {
                    return Some(end);
                }
            }
            Body::Pit => self.shaft(tile, &depths, Surface::Ground),
            Body::Haze(picture) => self.haze(tile, picture, &depths),
            Body::Sinking(sunk) => self.sinking_top(tile, 1.0 - sunk, &depths),
            Body::Open | Body::Wall | Body::Stairs(..) => {}
        }
        for side in Facing::ALL.into_iter().filter(|_| tile.has_relief) {
            let wall = self.nearby.tile(tile.cell.towards(side));
            if let Some((sprite, relief)) = self.nearby.relief(wall, side.opposite()) {
                let frame = self.frame(wall.cell, side.opposite());
                let front = Upright::wall(&sprite.picture, wall.cell, frame, depths.end);
                self.relief(
                    Upright { surface: Surface::Ornaments, ..front },
                    sprite,
                    relief,
                    frame,
                    &depths,
                );
            }
        }
        None
    }

    /// The frame of whichever of a side and its opposite the line of sight runs in by.
    fn nearer_frame(&self, tile: &Tile<'_>, side: Facing) -> FaceFrame {
        let frame = self.frame(tile.cell, side);
        if frame.inward.rate >= 0.0 { frame } else { self.frame(tile.cell, side.opposite()) }
    }

    fn doorway(
        &mut self,
        tile: &Tile<'_>,
        door: &Doorway<'a>,
        depths: &Range<f64>,
    ) -> Option<End<'a>> {
        let frame = self.nearer_frame(tile, door.side);
        let inside = frame.inward.within(FRAME, depths);
        if inside.is_empty() {
            return None;
        }
        let trim = Upright::wall(self.nearby.set.trim.first(), tile.cell, frame, inside.start);
        let trim = Upright { surface: Surface::Doors, ..trim };
        let jamb_side = |depth| {
            let u = (frame.inward.at(depth) - FRAME.start) / (FRAME.end - FRAME.start);
            Upright {
                depth,
                u: u * OPENING.start,
                crossing: frame.across.rate,
                light: 0.72,
                ..trim
            }
        };
        let meets_front = inside.start > depths.start;
        if !OPENING.contains(&trim.u) {
            if !meets_front {
                return Some(jamb_side(inside.start).into());
            }
            door.button.inspect(|button| self.decal(&trim, button));
            return Some(trim.into());
        }
        if meets_front {
            self.add_upright(&trim, &self.rows(&[LINTEL, 1.0], inside.start));
        }
        let passage = frame.across.within(OPENING, &inside);
        let middle = frame.inward.reaching(0.5);
        let leaf = door.leaf.filter(|_| middle > NEAR && passage.contains(&middle));
        let under = [self.camera.row(LINTEL, inside.start), self.camera.row(LINTEL, passage.end)];
        // A lintel that the near plane cuts would leave its underside hanging in the air.
        let top = if inside.start > NEAR { under[0] } else { under[1] };
        let edge = [frame.across, course(frame.inward, FRAME)];
        let soffit = Upright { light: 0.55, ..trim };
        let split = leaf.map_or(under[1], |_| self.camera.row(LINTEL, middle));
        self.add_flat(&soffit, LINTEL, edge, top..split);
        if let Some(picture) = leaf {
            let raised = LINTEL * DOOR_TRAVEL * door.openness;
            let u = (frame.across.at(middle) - OPENING.start) / (OPENING.end - OPENING.start);
            let heights = [raised, raised + LINTEL];
            let leaf = Upright { picture, depth: middle, u, heights, ..trim };
            if raised == 0.0 && picture.texture().is_opaque() {
                return Some(leaf.into());
            }
            self.add_upright(&leaf, &self.rows(&[raised, LINTEL], middle));
            self.add_flat(&Upright { depth: middle, ..soffit }, LINTEL, edge, split..under[1]);
        }
        (passage.end < inside.end).then(|| jamb_side(passage.end).into())
    }

    /// The far side of a pit, or of a hole in the ceiling, seen through its mouth.
    fn shaft(&mut self, tile: &Tile<'_>, depths: &Range<f64>, surface: Surface) {
        // The ceiling is seen from nearer than walls are.
        let depths = if depths.start > NEAR { depths.start } else { 1.0 }..depths.end;
        let frames = [Facing::North, Facing::East].map(|side| self.nearer_frame(tile, side));
        let [a, b] = frames.map(|frame| frame.inward.within(MOUTH, &depths));
        let (mouth, frame) =
            (a.start.max(b.start)..a.end.min(b.end), frames[usize::from(b.end < a.end)]);
        if mouth.is_empty() {
            return;
        }
        let (lip, heights) =
            if surface == Surface::Ground { (0.0, [-1.0, 0.0]) } else { (1.0, [1.0, 2.0]) };
        let wall = Upright::wall(self.nearby.set.wall.first(), tile.cell, frame, mouth.end);
        let wall = Upright { surface, heights, ..wall };
        let (near, far) = (self.camera.row(lip, mouth.start), self.camera.row(lip, mouth.end));
        let (strip, rows) = self.lit_strip(&wall);
        // From dim at the lip to black a quarter of a wall's height in.
        let black = lip + 0.25 * (heights[0] + heights[1]).signum();
        let (lip, black) = (self.camera.y(lip, mouth.end), self.camera.y(black, mouth.end));
        let dim = if surface == Surface::Ground { 40.0 } else { 72.0 };
        let rate = (100.0 - dim) / (black - lip);
        let paint = Paint::Shaft(strip, Linear { start: dim - rate * (lip - 0.5), rate });
        // It is ground, which hides no object in its cell.
        self.add(depths.end, overlap(&rows, &(near.min(far)..near.max(far))), wall.origin(), paint);
    }

    /// A sheet through the middle of the cell that always faces the party.
    fn haze(&mut self, tile: &Tile<'_>, picture: &'a Picture, depths: &Range<f64>) {
        let (offset, depth) = self.camera.locate(tile.cell.middle());
        let (seen, _) = self.camera.locate(self.camera.point(self.direction, depth));
        let (u, depth) = (0.5 + (seen - offset) / 2.0, depth.max(NEAR));
        if (0.0..1.0).contains(&u) && depths.contains(&depth) {
            let (surface, cell, heights) = (Surface::Ornaments, tile.cell, [0.0, 1.0]);
            let sheet =
                Upright { picture, surface, cell, depth, u, crossing: 0.5, heights, light: 1.0 };
            // It glows, so the dark of a level does not dim it.
            let usual = camera::brightness(depth).sqrt();
            let shade = Shade::new(self.pools.map_or(usual, |_| camera::lamplight(depth)), false);
            let (strip, rows) = self.strip(&sheet, shade);
            let (origin, paint) = (sheet.origin(), Paint::Upright(strip));
            self.slices.push(Slice { depth, rows, origin, paint, wash: None, glow: None });
        }
    }

    pub fn sinking_face(&mut self, tile: &'a Tile<'a>, face: Facing, depth: f64, sunk: f64) {
        let frame = self.frame(tile.cell, face);
        let wall = Upright::wall(tile.faces[face as usize], tile.cell, frame, depth);
        let window = self.rows(&[0.0, 1.0], depth);
        self.add_upright(&Upright { heights: [-sunk, 1.0 - sunk], ..wall }, &window);
    }

    fn sinking_top(&mut self, tile: &Tile<'a>, height: f64, depths: &Range<f64>) {
        let frame = self.frame(tile.cell, Facing::North);
        let top = Upright::wall(tile.ground, tile.cell, frame, depths.start);
        let rows = self.camera.row(height, depths.end)..self.camera.row(height, depths.start);
        self.add_flat(&top, height, [frame.across, frame.inward], rows);
    }

    /// Marches through the slab in front of a wall, a slice for each step.
    fn relief(
        &mut self,
        front: Upright<'a>,
        sprite: &'a Sprite,
        relief: &'a Picture,
        frame: FaceFrame,
        depths: &Range<f64>,
    ) {
        const MOST_STEPS: f64 = 24.0;
        // What hangs beside the party would be a huge smear at the edge of the view.
        let depths = &(depths.start.max(NEAR + 0.22)..depths.end);
        let [left, _, right, _] = relief.drawn_part();
        let reach = RELIEF_DEPTH * f64::from(relief.reddest()) / 255.0;
        let inside = frame.across.within(left..right, &frame.inward.within(-reach..0.0, depths));
        if inside.is_empty() {
            return;
        }
        // About a step for each pixel's width of the picture that the line of sight passes.
        let pixel = 0.5 * inside.start * self.camera.column_slope;
        let passed = ((inside.end - inside.start) * frame.across.rate).abs();
        let steps = (passed / pixel.max(1.0 / 256.0)).min(MOST_STEPS - 1.0) as u32 + 1;
        let length = (inside.end - inside.start) / f64::from(steps);
        let out = |depth| -frame.inward.at(depth) * (255.0 / RELIEF_DEPTH);
        for step in 0..steps {
            let near = inside.start + length * f64::from(step);
            let (depth, a, b) = (near + length / 2.0, out(near), out(near + length));
            let layer = Upright { depth, u: frame.across.at(depth), crossing: 0.5, ..front };
            let shape = Upright { picture: relief, ..layer };
            let distances = [a.min(b) as u8, (a.max(b) + 1.0) as u8];
            let raised = self.mip(&shape).0.raised_rows(shape.u, distances);
            if !raised.is_empty()
                && let Some(drawn) = self.drawn_rows(&shape)
            {
                let (shape, rows) = self.strip(&shape, Shade::FULL);
                let rows = overlap(&drawn, &shape.rows_showing(raised, &rows));
                let paint = Paint::Raised(self.lit_strip(&layer).0, shape, distances);
                self.add_glowing(&layer, rows, paint, self.glow(&layer, sprite));
            }
        }
    }
}
