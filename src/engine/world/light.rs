//! How much light falls on the cells round the party.

use super::{Device, DeviceKind, Feature, Level, LightSource, Registry};
use crate::engine::grid::{Cell, Facing};
use crate::engine::pixels::floor;

/// Cells this far from the party can be in view.
const RADIUS: i32 = 5;
const SIDE: usize = 2 * RADIUS as usize + 1;
/// How many cells a wall torch lights, and the most that an item does when it is not carried.
const TORCH_REACH: u8 = 4;
/// Of what burns on a wall, in walls.
const FLAME_HEIGHT: f64 = 0.7;

/// How bright a dark level is to a party that sees in the dark, in percent.
const NIGHT_SIGHT: u8 = 60;

type Grid<T> = [[T; SIDE]; SIDE];

/// A light that stands somewhere.
#[derive(Clone, Copy)]
pub struct Lamp {
    /// In cells.
    pub point: [f64; 2],
    /// In walls.
    pub height: f64,
    pub source: LightSource,
    pub flickers: bool,
}

impl Lamp {
    /// One with no colour is a flame.
    pub fn new(point: [f64; 2], height: f64, source: LightSource) -> Self {
        Self { point, height, source, flickers: source.colour.is_none() }
    }

    /// That of a prop or a creature.
    pub fn of_figure(point: [f64; 2], source: LightSource) -> Self {
        Self::new(point, 0.55, source)
    }

    /// `is_shown` if nothing is in front of it on its face.
    fn of_device(device: &Device, cell: Cell, is_shown: bool, registry: &Registry) -> Option<Self> {
        let ([x, y], (dx, dy)) = (cell.middle(), device.side.map_or((0, 0), Facing::offset));
        let point = [x + 0.6 * f64::from(dx), y + 0.6 * f64::from(dy)];
        let on_wall = |source| Some(Self::new(point, FLAME_HEIGHT, source));
        match &device.kind {
            DeviceKind::Light { light } => device.state.on.then(|| Self {
                point,
                height: f64::from(light.height) / 100.0,
                source: LightSource { reach: light.reach as u8, colour: light.colour },
                flickers: light.flickers,
            }),
            _ if !is_shown => None,
            &DeviceKind::Torch { colour } => Some(Self {
                flickers: true,
                ..on_wall(LightSource { reach: TORCH_REACH, colour })?
            }),
            DeviceKind::Dispenser { .. } | DeviceKind::Launcher { .. } => None,
            _ => on_wall(registry.light(&device.state.items)),
        }
    }
}

pub struct Lighting {
    /// In cells.
    party: [f64; 2],
    pub carried: LightSource,
    /// The north-west one of `cells`.
    corner: Cell,
    /// Between the lights, from 0 to 1.
    pub ambient: f32,
    /// Those that are not carried, if the level has an ambient colour.
    pub lamps: Vec<Lamp>,
    /// At the middle of each cell round the party, from 0 to 1.
    cells: Grid<f32>,
    /// How much red, green and blue that light lacks, once any of it has a colour.
    lacking: Option<Box<[Grid<f32>; 3]>>,
}

impl Lighting {
    /// A light further from the party than this, in cells, lights nothing in view.
    pub const RANGE: i32 = RADIUS + TORCH_REACH as i32;

    /// `carried` is the party's own light.
    pub fn new(
        level: &Level,
        registry: &Registry,
        party: [f64; 2],
        carried: LightSource,
        has_night_sight: bool,
    ) -> Self {
        let ambient =
            f32::from(level.light.max(if has_night_sight { NIGHT_SIGHT } else { 0 })) / 100.0;
        let mut lighting = Self {
            party,
            carried,
            corner: Cell::containing(party).moved(-RADIUS, -RADIUS),
            ambient,
            lamps: Vec::new(),
            cells: [[ambient; SIDE]; SIDE],
            lacking: None,
        };
        for cell in Cell::containing(party).around(Self::RANGE) {
            let Some(site) = level.site(cell) else { continue };
            // Faces come in their own order, since the sum of their lights depends on it.
            let has_faces = !site.devices.is_empty() && level.looks_like_wall(cell);
            for side in Facing::ALL.into_iter().filter(|_| has_faces).map(Some).chain([None]) {
                for (index, device) in
                    site.devices.iter().enumerate().filter(|(_, it)| it.side == side)
                {
                    let is_shown =
                        side.and_then(|side| site.shown(side)).is_some_and(|it| it.0 == index);
                    if let Some(lamp) = Lamp::of_device(device, cell, is_shown, registry) {
                        lighting.add(level, lamp);
                    }
                }
            }
            lighting.add(level, Lamp::new(cell.middle(), 0.2, registry.light(site.floor_items())));
        }
        lighting
    }

    pub fn add(&mut self, level: &Level, lamp: Lamp) {
        if lamp.source.reach > 0 {
            self.spread(level, lamp.point, lamp.source);
            self.lamps.extend(level.ambient.map(|_| lamp));
        }
    }

    /// Floods outwards from a flame, lighting the walls that stop it.
    fn spread(&mut self, level: &Level, flame: [f64; 2], source: LightSource) {
        let (home, reach) = (Cell::containing(flame), source.reach.min(TORCH_REACH));
        let (corner, lacking) = (self.corner, source.colour.map(|_| lacking_in(source)));
        // No cell is reached that is more than `RADIUS` steps from the flame's.
        let mut is_reached: Grid<bool> = [[false; SIDE]; SIDE];
        is_reached[RADIUS as usize][RADIUS as usize] = true;
        let (mut reached, mut next, mut count) = ([(home, 0); SIDE * SIDE], 0, 1);
        while next < count {
            let (cell, steps) = reached[next];
            next += 1;
            let light = falloff(flame, cell.middle(), reach.into());
            let (column, row) = ((cell.x - corner.x) as usize, (cell.y - corner.y) as usize);
            if column < SIDE && row < SIDE {
                self.cells[row][column] = (self.cells[row][column] + light as f32).min(1.0);
                if let Some(lacking) = lacking {
                    let grids = self.lacking.get_or_insert_default();
                    for (grid, part) in grids.iter_mut().zip(lacking) {
                        grid[row][column] += (light * part) as f32;
                    }
                }
            }
            if light > 0.0 && steps <= TORCH_REACH && !blocks_light(level, cell) {
                for side in Facing::ALL {
                    let beside = cell.towards(side);
                    let [x, y] = [beside.x - home.x + RADIUS, beside.y - home.y + RADIUS];
                    if !std::mem::replace(&mut is_reached[y as usize][x as usize], true) {
                        reached[count] = (beside, steps + 1);
                        count += 1;
                    }
                }
            }
        }
    }

    /// Whether a point is near enough to the party for its light to have been worked out.
    pub fn covers(&self, point: [f64; 2]) -> bool {
        (0..2).all(|i| (point[i] - self.party[i]).abs() <= f64::from(RADIUS))
    }

    /// From 0 to 1, at a point given in cells.
    #[inline(always)]
    pub fn at(&self, point: [f64; 2]) -> f64 {
        (self.sample(&self.cells, point) + self.carried_at(point)).min(1.0)
    }

    /// How much of the light at a point is red, green and blue, from 0 to 1. None for a flame's.
    #[inline]
    pub fn colour_at(&self, point: [f64; 2]) -> Option<[f64; 3]> {
        if self.lacking.is_none() && self.carried.colour.is_none() {
            return None;
        }
        let carried = self.carried_at(point);
        let all = (self.sample(&self.cells, point) + carried).max(f64::EPSILON);
        Some([0, 1, 2].map(|i| {
            let fixed = self.lacking.as_ref().map_or(0.0, |grids| self.sample(&grids[i], point));
            (1.0 - (fixed + carried * lacking_in(self.carried)[i]) / all).max(0.0)
        }))
    }

    #[inline]
    fn carried_at(&self, point: [f64; 2]) -> f64 {
        match self.carried.reach {
            0 => 0.0,
            reach => falloff(self.party, point, reach.into()),
        }
    }

    #[inline(always)]
    fn sample(&self, grid: &Grid<f32>, point: [f64; 2]) -> f64 {
        let split = |offset: f64| {
            let offset = offset.clamp(0.0, SIDE as f64 - 1.001);
            let whole = floor(offset);
            (whole as usize, offset - f64::from(whole))
        };
        let [left, top] = self.corner.middle();
        let ((column, east), (row, south)) = (split(point[0] - left), split(point[1] - top));
        let mix = |a: f64, b: f64, part: f64| a + (b - a) * part;
        let along = |row: &[f32; SIDE]| mix(row[column].into(), row[column + 1].into(), east);
        mix(along(&grid[row]), along(&grid[row + 1]), south)
    }
}

/// A light's reach says how bright it is, so its colour counts as at its brightest.
fn lacking_in(source: LightSource) -> [f64; 3] {
    let channels = source.colour.map_or([1; 3], |colour| colour.0.map(|it| it.max(1)));
    let most = f64::from(channels[0].max(channels[1]).max(channels[2]));
    channels.map(|channel| 1.0 - f64::from(channel) / most)
}

#[inline]
fn falloff(from: [f64; 2], to: [f64; 2], reach: f64) -> f64 {
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    let distance = (dx * dx + dy * dy).sqrt();
    if distance < reach { 1.0 - distance / reach } else { 0.0 }
}

fn blocks_light(level: &Level, cell: Cell) -> bool {
    level.looks_like_wall(cell) || level.feature(cell).is_some_and(Feature::is_opaque_door)
}
