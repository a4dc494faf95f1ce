//! The first-person view: trace each column, then paint the ground, walls, and what stands between.

mod band;
mod columns;
mod figures;
mod fixtures;
mod ground;
mod nearby;
mod object;
mod objects;
mod recess;
mod slice;
mod sprites;
#[cfg(test)]
mod tests;
mod trace;
mod walls;

pub use object::{Object, Whereabouts};

use super::camera::{Camera, VIEWPORT};
use super::marks::{Marker, Marks, Surface};
use super::scene::Scene;
use crate::engine::pixels::lanes::Lanes;
use crate::engine::pixels::{Image, colour};
use band::Band;
use columns::Columns;
use fearless_simd::{Level, Simd, dispatch};
use ground::Plane;
use nearby::Nearby;
use rayon::prelude::*;

/// Below this scale, a frame is quicker than waking another thread.
const THREADED_SCALE: usize = 3;
/// Few enough that a band stays in the cache while it is painted column by column.
const BAND_ROWS: usize = 64;

pub struct View<'a> {
    scene: &'a Scene<'a>,
    camera: Camera,
    nearby: Nearby<'a>,
    objects: Vec<Object<'a>>,
    simd: Level,
}

impl<'a> View<'a> {
    /// The view at `scale` times 224×136.
    pub fn new(scene: &'a Scene<'a>, scale: usize) -> Self {
        let camera = Camera::new(scene.viewpoint, scale);
        let nearby = Nearby::new(scene, &camera);
        let objects = objects::place(scene, &camera, &nearby);
        Self { scene, camera, nearby, objects, simd: Level::new() }
    }

    /// In draw order, with those that walls hide.
    pub fn objects(&self) -> &[Object<'a>] {
        &self.objects
    }

    /// Whether the passing of time alone may change the picture.
    pub fn is_animated(&self) -> bool {
        self.nearby.is_animated || self.objects.iter().any(|object| object.is_animated)
    }

    /// Paints the viewport of a screen that has the view's scale.
    pub fn draw(&self, screen: &mut Image) {
        let columns = Columns::trace(self.scene, &self.camera, &self.nearby);
        let (stride, pixels) = (screen.width(), self.rows_of(screen));
        if (self.camera.scale as usize) < THREADED_SCALE {
            return self.paint(&columns, Band::new(pixels, stride, 0, &mut ()));
        }
        pixels.par_chunks_mut(BAND_ROWS * stride).enumerate().for_each(|(index, pixels)| {
            self.paint(&columns, Band::new(pixels, stride, index * BAND_ROWS, &mut ()));
        });
    }

    /// Like [`View::draw`], and tells what drew each pixel.
    pub fn draw_marked(&self, screen: &mut Image) -> Marks {
        let columns = Columns::trace(self.scene, &self.camera, &self.nearby);
        let mut marks = Marks::new(self.camera.width as usize, self.camera.height as usize);
        let stride = screen.width();
        self.paint(&columns, Band::new(self.rows_of(screen), stride, 0, &mut marks));
        marks
    }

    fn rows_of<'s>(&self, screen: &'s mut Image) -> &'s mut [u32] {
        let (area, stride) = (VIEWPORT.scaled(self.camera.scale), screen.width());
        &mut screen.pixels_mut()[area.top as usize * stride..area.bottom() as usize * stride]
    }

    #[inline(always)]
    fn passes(
        &self,
        lanes: Lanes<impl Simd>,
        columns: &Columns<'_>,
        band: &mut Band<'_, impl Marker>,
    ) {
        let (scene, camera, nearby) = (self.scene, &self.camera, &self.nearby);
        for surface in [Surface::Ground, Surface::Ceiling] {
            Plane { scene, camera, nearby, surface }.paint(lanes, columns, band);
        }
        walls::paint(lanes, columns, band);
        sprites::paint_with_slices(lanes, &self.objects, camera, columns, band);
    }

    fn paint(&self, columns: &Columns<'_>, mut band: Band<'_, impl Marker>) {
        dispatch!(self.simd, simd => self.passes(Lanes(simd), columns, &mut band));
        let shadow = (self.scene.viewpoint.fade * 100.0).min(100.0) as u32;
        for y in band.rows.clone().filter(|_| shadow > 0) {
            for pixel in &mut band.row(y).0[..self.camera.width as usize] {
                *pixel = colour::shadowed(*pixel, shadow);
            }
        }
    }
}
