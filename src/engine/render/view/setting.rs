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

impl ObjectSetting<'_, '_> {
    /// Those of [`Object`](super::Object), for something at a point that is lit from a cell.
    pub fn gains(self, cell: Cell, point: [f64; 2], depth: f64) -> [u32; 3] {
        // An object is lifted a little out of its light, so that it can still be told in a dim one.
        const LIFT: u32 = colour::UNIT_GAIN / 8;
        let brightness = camera::brightness(depth);
        let Some(pools) = self.pools else { return self.scene.shade(brightness, || point).gains() };
        let light = pools.at(cell, point, HEIGHTS / 3).to_le_bytes().map(u32::from);
        let most = light[0].max(light[1]).max(light[2]);
        // It keeps more of its own colour than a wall does, since that may be what tells it.
        let lifted =
            |part: u32| ((2 * part + most) / 3 + LIFT.min(most)).min(colour::UNIT_GAIN * 5 / 4);
        [0, 1, 2].map(|i| (lifted(light[i]) << 16) / colour::UNIT_GAIN)
    }

    /// The same for what glows, which is this bright where lights make no pools.
    pub fn glowing_gains(self, depth: f64, usual: f64) -> [u32; 3] {
        Shade::new(self.pools.map_or(usual, |_| camera::glare(depth)), false).gains()
    }
}
