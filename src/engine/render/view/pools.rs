//! The coloured light of a level that has an ambient colour.
//!
//! It is worked out on a lattice in each cell that shows, and everything else reads from that.

use super::shadows::Shadows;
use crate::engine::art::{ArtFolder, Series};
use crate::engine::grid::Cell;
use crate::engine::pixels::lanes::{Lanes, MOST_LANES, PADDING};
use crate::engine::pixels::{Rgba, colour, floor};
use crate::engine::render::camera::{self, Camera};
use crate::engine::render::scene::Scene;
use crate::engine::render::standing::Standing;
use crate::engine::world::{Feature, HexColour, Lamp, LightSource};
use fearless_simd::{Level, dispatch, prelude::*};
use std::sync::OnceLock;

const RADIUS: i32 = Camera::MOST_RADIUS;
const SIDE: usize = 2 * RADIUS as usize + 1;
/// The points of a cell's lattice along each side, and from the floor to the ceiling.
const POINTS: usize = 7;
pub const HEIGHTS: usize = 8;
/// A wall's height in cells, as the camera shows it.
const WALL: f32 = 0.65;
const FLAME: [f32; 3] = [1.0, 0.66, 0.34];
/// A lamp's gain at its heart.
const STRENGTH: f32 = 1.9;
/// The party's own light is weaker, so that it does not wash out what it walks up to.
const CARRIED_STRENGTH: f32 = 1.25;
/// By how much of itself a flame's light goes up and down.
const FLICKER: f32 = 0.09;
/// How far from another surface, in cells, one starts to darken, and how much is left where they meet.
const CREVICE: f32 = 0.36;
const CREVICE_LIGHT: f32 = 0.5;
const HAZE_REACH: u8 = 3;

/// Gains for red, green and blue from the floor to the ceiling, in [`colour::UNIT_GAIN`]s.
pub type LightColumn = [Rgba; HEIGHTS];

/// The light in one cell.
pub struct Lattice {
    cell: Cell,
    columns: [[LightColumn; POINTS]; POINTS],
    /// The two ends of those columns again, side by side and padded, to be read by whole registers.
    ground: LightPlane,
    ceiling: LightPlane,
}

type LightPlane = [Rgba; POINTS + 1 + PADDING];

impl Lattice {
    /// In 256ths of the way from point to point. One outside the cell counts as on its edge.
    #[inline(always)]
    fn position(&self, point: [f64; 2]) -> (u32, u32) {
        let most = (POINTS as i32 - 1) * 256;
        let position = |inside: f64| floor(inside * f64::from(most)).clamp(0, most - 1) as u32;
        (position(point[0] - f64::from(self.cell.x)), position(point[1] - f64::from(self.cell.y)))
    }

    #[inline(always)]
    fn around(&self, point: [f64; 2]) -> ([&LightColumn; 4], [u32; 2]) {
        let (x, y) = self.position(point);
        let (x, y) = (x as usize, y as usize);
        let (north, south, west) = (&self.columns[y >> 8], &self.columns[(y >> 8) + 1], x >> 8);
        (
            [&north[west], &north[west + 1], &south[west], &south[west + 1]],
            [x as u32 & 255, y as u32 & 255],
        )
    }

    /// At one of the [`HEIGHTS`] above a point.
    #[inline(always)]
    pub fn at(&self, point: [f64; 2], height: usize) -> Rgba {
        let ([nw, ne, sw, se], parts) = self.around(point);
        colour::between([nw[height], ne[height], sw[height], se[height]], parts)
    }

    /// [`Lattice::at`] a point of the ground or the ceiling for each lane.
    #[inline(always)]
    pub fn at_each<S: Simd>(
        &self,
        lanes: Lanes<S>,
        is_ground: bool,
        point: impl Fn(i32) -> [f64; 2],
    ) -> S::u32s {
        let (mut xs, mut ys) = ([0; MOST_LANES], [0; MOST_LANES]);
        for lane in 0..Lanes::<S>::COUNT {
            (xs[lane], ys[lane]) = self.position(point(lane as i32));
        }
        let (x, y) = (lanes.load(&xs, 0), lanes.load(&ys, 0));
        let plane = if is_ground { &self.ground } else { &self.ceiling };
        let nw = (y >> 8) * POINTS as u32 + (x >> 8);
        let corners = [
            read_plane(lanes, plane, 0, nw),
            read_plane(lanes, plane, 1, nw),
            read_plane(lanes, plane, POINTS, nw),
            read_plane(lanes, plane, POINTS + 1, nw),
        ];
        lanes.between(corners, [x & 255, y & 255])
    }
}

/// `plane[from + offset]`. Only the widest registers can shuffle a whole plane.
#[inline(always)]
fn read_plane<S: Simd>(
    lanes: Lanes<S>,
    plane: &LightPlane,
    from: usize,
    offsets: S::u32s,
) -> S::u32s {
    if 4 * Lanes::<S>::COUNT >= POINTS * POINTS {
        lanes.pick_far(plane, from, offsets)
    } else {
        lanes.gather(&plane[from..], offsets)
    }
}

/// A lamp as it shines in this frame. Lengths are in cells.
struct Pool {
    point: [f64; 2],
    height: f32,
    reach: f32,
    gains: [f32; 3],
}

pub struct Pools<'a> {
    camera: Camera,
    corner: Cell,
    ambient: [f32; 3],
    pools: Vec<Pool>,
    shadows: Shadows<'a>,
    /// Where each prop and creature stands, and how wide it is.
    footprints: Vec<([f64; 2], f32)>,
    lattices: Vec<OnceLock<Box<Lattice>>>,
    simd: Level,
    pub is_animated: bool,
}

impl<'a> Pools<'a> {
    /// None where the scene has no ambient colour.
    pub fn new(scene: &'a Scene<'a>, camera: Camera, standing: &[Standing<'_>]) -> Option<Self> {
        let (lighting, ambient) = (scene.lighting.as_ref()?, scene.level().ambient?);
        let here = Cell::containing(scene.viewpoint.position);
        let carried = Lamp::new(scene.viewpoint.position, 0.6, lighting.carried);
        let is_in_view = |lamp: &Lamp| {
            let ((offset, depth), reach) =
                (camera.locate(lamp.point), 2.0 * f64::from(lamp.source.reach));
            reach > 0.0
                && depth > -reach
                && depth < camera.far + reach
                && offset.abs() < 8.0 + reach
        };
        let fixed = lighting.lamps.iter().copied().chain(hazes(scene, here)).filter(is_in_view);
        let beat = (scene.tick / Series::FRAME_TICKS) as u32;
        let (mut pools, mut is_animated) = (Vec::new(), false);
        let own = is_in_view(&carried).then_some((carried, CARRIED_STRENGTH, Cell::default()));
        for (lamp, strength, seed) in
            fixed.map(|it| (it, STRENGTH, Cell::containing(it.point))).chain(own)
        {
            // The mean of two beats, so that a flame wavers and does not blink.
            let chance =
                (seed.scramble(beat) + seed.scramble(beat.wrapping_add(1))) as f32 / 65536.0 - 1.0;
            let strength =
                strength * if lamp.flickers { 1.0 + 2.0 * FLICKER * chance } else { 1.0 };
            is_animated |= lamp.flickers;
            pools.push(Pool {
                point: lamp.point,
                height: lamp.height as f32 * WALL,
                reach: lamp.source.reach.into(),
                gains: lamp.source.colour.map_or(FLAME, hue).map(|it| it * strength),
            });
        }
        let footprints = standing.iter().map(|figure| {
            let [left, _, right, _] = figure.picture.drawn_part();
            let width = (right - left) * figure.picture.image().width() as f64 * figure.opacity;
            (figure.point, width as f32 * WALL / 100.0)
        });
        Some(Self {
            camera,
            corner: here.moved(-RADIUS, -RADIUS),
            ambient: hue(ambient).map(|it| it * lighting.ambient),
            pools,
            shadows: Shadows::new(scene),
            footprints: footprints.collect(),
            lattices: (0..SIDE * SIDE).map(|_| OnceLock::new()).collect(),
            simd: Level::new(),
            is_animated,
        })
    }

    #[inline(always)]
    pub fn lattice_of(&self, cell: Cell) -> &Lattice {
        let slot = |offset: i32| (offset as usize).min(SIDE - 1);
        let index = slot(cell.y - self.corner.y) * SIDE + slot(cell.x - self.corner.x);
        self.lattices[index].get_or_init(|| self.lattice(cell))
    }

    /// [`Lattice::at`] every height.
    pub fn column(&self, cell: Cell, point: [f64; 2]) -> LightColumn {
        let (columns, parts) = self.lattice_of(cell).around(point);
        dispatch!(self.simd, simd => between(Lanes(simd), columns, parts))
    }

    #[cold]
    fn lattice(&self, cell: Cell) -> Box<Lattice> {
        let middle = cell.middle();
        let pools = self.pools.iter().filter(|it| distance(it.point, middle) < it.reach + 0.5);
        let pools: Vec<_> =
            pools.filter_map(|it| Some((it, self.shadows.exposure(it.point, cell)?))).collect();
        let footprints: Vec<_> =
            self.footprints.iter().filter(|(at, _)| distance(*at, middle) < 1.3).collect();
        let walls = self.shadows.walls_round(cell);
        let heights: [f32; HEIGHTS] =
            std::array::from_fn(|it| it as f32 * (WALL / (HEIGHTS - 1) as f32));
        // Heights are few, so they count double, or the whole wall would be in a crevice.
        let upright =
            heights.map(|it| crevice(2.0 * it) * crevice(2.0 * (WALL - it)) / CREVICE_LIGHT);
        let mut lattice = Box::new(Lattice {
            cell,
            columns: [[[0; HEIGHTS]; POINTS]; POINTS],
            ground: [0; _],
            ceiling: [0; _],
        });
        for (index, column) in lattice.columns.as_flattened_mut().iter_mut().enumerate() {
            let part = |point: usize| point as f32 / (POINTS - 1) as f32;
            let inside = [part(index % POINTS), part(index / POINTS)];
            let point = [
                f64::from(cell.x) + f64::from(inside[0]),
                f64::from(cell.y) + f64::from(inside[1]),
            ];
            let depth = self.camera.locate(point).1;
            let (dusk, lamplight) = (camera::dusk(depth) as f32, camera::lamplight(depth) as f32);
            let unlit = |channel: usize| [self.ambient[channel] * dusk; HEIGHTS];
            let mut sums = [unlit(0), unlit(1), unlit(2)];
            for (pool, exposure) in &pools {
                let (flat, exposure) = (distance(pool.point, point), exposure.at(inside));
                let per_area = 1.0 / (pool.reach * pool.reach);
                for (index, height) in heights.into_iter().enumerate() {
                    let out =
                        (flat * flat + (height - pool.height) * (height - pool.height)) * per_area;
                    let left = (1.0 - out).max(0.0);
                    let strength = exposure * left * left / (1.0 + 22.0 * out);
                    sums[0][index] += pool.gains[0] * strength;
                    sums[1][index] += pool.gains[1] * strength;
                    sums[2][index] += pool.gains[2] * strength;
                }
            }
            let level: f32 = walls.distances(inside).into_iter().map(crevice).product();
            let mut open = upright;
            open.iter_mut().for_each(|it| *it = (*it * level).min(1.0));
            for &&(at, width) in &footprints {
                open[0] *= (0.35 + 0.65 * distance(at, point) / (0.6 * width + 0.08)).min(1.0);
            }
            for (index, light) in column.iter_mut().enumerate() {
                let channel = |i: usize| gain(sums[i][index] * open[index], lamplight) << (8 * i);
                *light = channel(0) | channel(1) | channel(2);
            }
            (lattice.ground[index], lattice.ceiling[index]) = (column[0], column[HEIGHTS - 1]);
        }
        lattice
    }
}

/// [`Lanes::between`], at every height.
#[inline(always)]
fn between<S: Simd>(
    lanes: Lanes<S>,
    [nw, ne, sw, se]: [&LightColumn; 4],
    [east, south]: [u32; 2],
) -> LightColumn {
    let (parts, mut column) = ([lanes.splat(east), lanes.splat(south)], lanes.padded(nw));
    for at in (0..HEIGHTS).step_by(Lanes::<S>::COUNT) {
        let corners = [
            lanes.load(&lanes.padded(nw), at),
            lanes.load(&lanes.padded(ne), at),
            lanes.load(&lanes.padded(sw), at),
            lanes.load(&lanes.padded(se), at),
        ];
        lanes.store(lanes.between(corners, parts), &mut column, at);
    }
    *column.first_chunk().expect("it is padded")
}

fn distance(from: [f64; 2], to: [f64; 2]) -> f32 {
    let (dx, dy) = ((to[0] - from[0]) as f32, (to[1] - from[1]) as f32);
    (dx * dx + dy * dy).sqrt()
}

/// The light that is left at a distance from another surface.
fn crevice(distance: f32) -> f32 {
    let closeness = (1.0 - distance / CREVICE).max(0.0);
    1.0 - (1.0 - CREVICE_LIGHT) * closeness * closeness
}

/// Above 1 it levels off, so that no number of lamps burns a wall out.
#[inline(always)]
fn gain(light: f32, dimming: f32) -> u32 {
    let over = (light - 1.0).max(0.0);
    let gain = (light.min(1.0) + over / (1.0 + 1.1 * over)) * (dimming * colour::UNIT_GAIN as f32);
    // At this size a float has no fraction, so the sum's lowest bits are the answer.
    (gain + 8_388_608.0).to_bits() & 255
}

/// A light's reach says how bright it is, so its colour counts as at its brightest.
fn hue(HexColour(channels): HexColour) -> [f32; 3] {
    let most = f32::from(channels[0].max(channels[1]).max(channels[2]).max(1));
    channels.map(|channel| f32::from(channel.max(1)) / most)
}

/// Each teleporter that shows lights its surroundings in the colour of its haze.
fn hazes<'a>(scene: &'a Scene<'_>, here: Cell) -> impl Iterator<Item = Lamp> + 'a {
    here.around(RADIUS + 1).filter_map(|cell| {
        let Feature::Teleporter(teleporter) = scene.level().feature(cell)? else { return None };
        let haze = scene
            .art
            .series(ArtFolder::Effects, "haze")
            .filter(|_| scene.shows_haze(teleporter))?;
        let [red, green, blue, _] = haze.first().thumbnail(1, 1, 0).at(0, 0).to_le_bytes();
        let source = LightSource { reach: HAZE_REACH, colour: Some(HexColour([red, green, blue])) };
        Some(Lamp { point: cell.middle(), height: 0.45, source, flickers: true })
    })
}
