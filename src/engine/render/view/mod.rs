//! The first-person view: trace each column, then paint the ground, walls, and what stands between.

mod band;
mod columns;
mod figures;
mod fixtures;
mod ground;
mod ground_sampler;
mod nearby;
mod object;
mod objects;
mod pools;
mod recess;
mod reflection;
mod setting;
mod shadows;
mod slice;
mod sprites;
#[cfg(test)]
mod tests;
mod trace;
mod upended;
mod walls;

pub use object::{Object, Whereabouts};

use super::camera::Camera;
use super::lens::Lens;
use super::marks::{Marker, Marks, Surface};
use super::scene::Scene;
use crate::engine::grid::Cell;
use crate::engine::pixels::lanes::{Lanes, MOST_LANES};
use crate::engine::pixels::{Image, Rgba, colour};
use band::Band;
use columns::Columns;
use fearless_simd::{Level, Simd, dispatch};
use ground::Plane;
use nearby::Nearby;
use pools::Pools;
use rayon::prelude::*;
use reflection::Reflection;
use setting::ObjectSetting;
use std::sync::OnceLock;

/// Below this scale, a frame is quicker than waking another thread.
const THREADED_SCALE: i32 = 3;
/// Below this scale, a frame that is in no hurry is not worth the CPU time that threads add.
const THREADED_IDLE_SCALE: i32 = 5;
/// Few enough that a band stays in the cache while it is painted column by column.
const BAND_ROWS: usize = 64;
/// With no threads to share them among, fewer bands go through the slices fewer times.
const IDLE_BAND_ROWS: usize = 208;

pub struct View<'a> {
    scene: &'a Scene<'a>,
    camera: Camera,
    nearby: Nearby<'a>,
    pools: Option<Pools<'a>>,
    objects: Vec<Object<'a>>,
    simd: Level,
}

/// What every band of a frame paints from.
struct Traced<'a> {
    columns: Columns<'a>,
    /// Made when water first shows.
    reflection: OnceLock<Reflection>,
}

impl<'a> View<'a> {
    /// The view at `scale` times 224×136.
    pub fn new(scene: &'a Scene<'a>, scale: usize) -> Self {
        Self::through(scene, Lens::classic(scale))
    }

    pub fn through(scene: &'a Scene<'a>, lens: Lens) -> Self {
        let camera = Camera::new(scene.viewpoint, lens);
        let camera = if scene.has_pools() { camera.seeing_further() } else { camera };
        let nearby = Nearby::new(scene, &camera);
        let standing = scene.standing(Cell::containing(scene.viewpoint.position), camera.radius);
        let pools = Pools::new(scene, camera, &standing);
        let setting = ObjectSetting { scene, camera: &camera, pools: pools.as_ref() };
        let objects = objects::place(setting, &nearby, &standing);
        Self { scene, camera, nearby, pools, objects, simd: Level::new() }
    }

    /// In draw order, with those that walls hide.
    pub fn objects(&self) -> &[Object<'a>] {
        &self.objects
    }

    /// Whether the passing of time alone may change the picture.
    pub fn is_animated(&self) -> bool {
        self.nearby.is_animated
            || self.objects.iter().any(|object| object.is_animated)
            || self.pools.as_ref().is_some_and(|pools| pools.is_animated)
    }

    /// Paints its lens's area of a picture.
    pub fn draw(&self, screen: &mut Image) {
        let (traced, stride, pixels) = (self.trace(), screen.width(), self.rows_of(screen));
        if self.camera.scale < THREADED_SCALE {
            return self.paint(&traced, Band::new(pixels, stride, 0, &mut ()), &mut Vec::new());
        }
        if self.scene.is_idle && self.camera.scale < THREADED_IDLE_SCALE {
            return self.paint_alone(&traced, pixels, stride);
        }
        let bands = pixels.par_chunks_mut(BAND_ROWS * stride).enumerate();
        bands.for_each_init(Vec::new, |spare, (index, pixels)| {
            self.paint(&traced, Band::new(pixels, stride, index * BAND_ROWS, &mut ()), spare);
        });
    }

    /// On one thread, each band can borrow the start of the next. Only the last row has none to borrow.
    fn paint_alone(&self, traced: &Traced<'_>, pixels: &mut [Rgba], stride: usize) {
        let (last, spare) = (pixels.len() / stride - 1, &mut Vec::new());
        for top in (0..last).step_by(IDLE_BAND_ROWS) {
            let end = last.min(top + IDLE_BAND_ROWS) * stride + MOST_LANES;
            self.paint(
                traced,
                Band::new(&mut pixels[top * stride..end], stride, top, &mut ()),
                spare,
            );
        }
        self.paint(traced, Band::new(&mut pixels[last * stride..], stride, last, &mut ()), spare);
    }

    /// Like [`View::draw`], and tells what drew each pixel.
    pub fn draw_marked(&self, screen: &mut Image) -> Marks {
        let mut marks = Marks::new(self.camera.width as usize, self.camera.height as usize);
        let stride = screen.width();
        self.paint(
            &self.trace(),
            Band::new(self.rows_of(screen), stride, 0, &mut marks),
            &mut Vec::new(),
        );
        marks
    }

    fn trace(&self) -> Traced<'_> {
        let columns = Columns::trace(self.scene, &self.camera, &self.nearby, self.pools.as_ref());
        Traced { columns, reflection: OnceLock::new() }
    }

    fn rows_of<'s>(&self, screen: &'s mut Image) -> &'s mut [Rgba] {
        let (area, stride) = (self.camera.lens.area, screen.width());
        &mut screen.pixels_mut()[area.top as usize * stride..area.bottom() as usize * stride]
    }

    #[inline(always)]
    fn passes(
        &self,
        lanes: Lanes<impl Simd>,
        traced: &Traced<'_>,
        band: &mut Band<'_, impl Marker>,
    ) {
        let (scene, camera, nearby, columns) =
            (self.scene, &self.camera, &self.nearby, &traced.columns);
        let pools = self.pools.as_ref();
        let mirror = || Reflection::new(lanes, camera, columns, &self.objects, pools, scene.tick);
        let reflection = &|| traced.reflection.get_or_init(mirror);
        for surface in [Surface::Ground, Surface::Ceiling] {
            Plane { scene, camera, nearby, pools, reflection, surface }.paint(lanes, columns, band);
        }
        walls::paint(lanes, columns, band);
        sprites::paint_with_slices(lanes, &self.objects, camera, pools, columns, band);
    }

    /// Registers run over the end of a row, and put back what they found there. A band with no room
    /// for that is painted in `spare`.
    fn paint<M: Marker>(&self, traced: &Traced<'_>, band: Band<'_, M>, spare: &mut Vec<Rgba>) {
        if band.has_room_for(self.camera.width as usize) {
            return self.paint_in_place(traced, band);
        }
        let (stride, width) =
            (self.camera.width as usize + MOST_LANES, self.camera.lens.area.width as usize);
        spare.resize(stride * band.rows.len(), 0);
        self.paint_in_place(
            traced,
            Band::new(spare, stride, band.rows.start as usize, band.marker),
        );
        for (row, painted) in band.pixels.chunks_mut(band.stride).zip(spare.chunks(stride)) {
            row[..width].copy_from_slice(&painted[..width]);
        }
    }

    fn paint_in_place(&self, traced: &Traced<'_>, mut band: Band<'_, impl Marker>) {
        dispatch!(self.simd, simd => self.passes(Lanes(simd), traced, &mut band));
        let shadow = (self.scene.viewpoint.fade * 100.0).min(100.0) as u32;
        for y in band.rows.clone().filter(|_| shadow > 0) {
            for pixel in &mut band.row(y).0[..self.camera.width as usize] {
                *pixel = colour::shadowed(*pixel, shadow);
            }
        }
    }
}
