//! Where objects are being placed: the scene, the camera, and the light that they stand in.

use super::pools::{HEIGHTS, Pools};
use crate::engine::grid::Cell;
use crate::engine::pixels::{Shade, colour};
use crate::engine::render::camera::{self, Camera};
use crate::engine::render::scene::Scene;

#[derive(Clone, Copy)]
pub struct ObjectSetting<'a, 'b> {
    pub scene: &'b Scene<'a>,
    pub camera: &'b Camera,
    pub pools: Option<&'b Pools<'b>>,
}

/// The light on an object.
#[derive(Clone, Copy)]
pub enum Gains {
    Known([u32; 3]),
    /// That at a point which is lit from a cell. It is not worked out for an object that walls hide.
    OfPools(Cell, [f64; 2]),
}

impl Gains {
    /// For red, green and blue, in 65536ths.
    pub fn under(self, pools: Option<&Pools<'_>>) -> [u32; 3] {
        // An object is lifted a little out of its light, so that it can still be told in a dim one.
        const LIFT: u32 = colour::UNIT_GAIN / 8;
        let light = match self {
            Self::Known(gains) => return gains,
            Self::OfPools(cell, point) => {
                pools.map_or(0, |it| it.lattice_of(cell).at(point, HEIGHTS / 3))
            }
        };
        let light = light.to_le_bytes().map(u32::from);
        let most = light[0].max(light[1]).max(light[2]);
        // It keeps more of its own colour than a wall does, since that may be what tells it.
        let lifted =
            |part: u32| ((2 * part + most) / 3 + LIFT.min(most)).min(colour::UNIT_GAIN * 5 / 4);
        [0, 1, 2].map(|i| (lifted(light[i]) << 16) / colour::UNIT_GAIN)
    }
}

impl ObjectSetting<'_, '_> {
    /// For something at a point that is lit from a cell.
    pub fn gains(self, cell: Cell, point: [f64; 2], depth: f64) -> Gains {
        match self.pools {
            Some(_) => Gains::OfPools(cell, point),
            None => Gains::Known(self.scene.shade(camera::brightness(depth), || point).gains()),
        }
    }

    /// The same for what glows, which is this bright where lights make no pools.
    pub fn glowing_gains(self, depth: f64, usual: f64) -> Gains {
        Gains::Known(Shade::new(self.pools.map_or(usual, |_| camera::glare(depth)), false).gains())
    }
}
