//! Turns a model into pixels: several rays vote on each, so edges are clean but never blended.

use super::march::{first_hit, march, normal};
use super::outlines::Outlines;
use super::{Camera, Finish, Material, Model, Vec3};
use image::{Rgba, RgbaImage};

/// Where the rays cross a pixel, centre first. No two share a row or column.
const RAYS: [(f64, f64); 5] = [(0.5, 0.5), (0.3, 0.1), (0.9, 0.3), (0.7, 0.9), (0.1, 0.7)];
/// Less than half, which keeps thin parts unbroken.
const RAYS_TO_COVER: usize = 2;
/// A part this much nearer than its neighbour darkens the pixel beside it.
const CREASE_DEPTH: f64 = 2.2;

/// One drawn pixel.
#[derive(Clone, Copy)]
pub struct Dot {
    pub material: Material,
    /// Index into the material's ramp.
    pub step: usize,
    /// The surface point, in the model's space.
    pub point: Vec3,
    /// Distance behind the plane through the origin; negative in front of it.
    pub depth: f64,
    part: usize,
}

impl Dot {
    pub fn colour(&self) -> Rgba<u8> {
        let [red, green, blue] = self.material.ramp[self.step];
        Rgba([red, green, blue, 255])
    }
}

/// The pixels of a model, addressed as by [`Camera::project`]: the origin is the top left corner
/// of pixel (0, 0).
pub struct Rendering {
    pub columns: std::ops::Range<i32>,
    pub rows: std::ops::Range<i32>,
    dots: Vec<Option<Dot>>,
}

pub fn render(model: &Model, camera: &Camera) -> Rendering {
    let (in_view, in_light) =
        (Outlines::new(model, *camera), Outlines::new(model, camera.at_light()));
    let seen = in_view.whole().grown(Vec3::all(1.0));
    let scene = Scene { model, camera, in_view, in_light, near: seen.min.z };
    let (columns, rows) =
        (seen.min.x as i32..seen.max.x as i32, seen.min.y as i32..seen.max.y as i32);
    let mut rendering = Rendering { columns, rows, dots: Vec::new() };
    rendering.dots = rendering.pixels().map(|(x, y)| trace(&scene, x, y)).collect();
    rendering.dots = rendering.pixels().map(|(x, y)| rendering.creased(x, y)).collect();
    rendering
}

impl Rendering {
    pub fn dot(&self, x: i32, y: i32) -> Option<Dot> {
        if !self.columns.contains(&x) || !self.rows.contains(&y) {
            return None;
        }
        let (column, row) = ((x - self.columns.start) as usize, (y - self.rows.start) as usize);
        self.dots[row * self.columns.len() + column]
    }

    /// Every drawn pixel with its x and y.
    pub fn dots(&self) -> impl Iterator<Item = (i32, i32, Dot)> {
        self.pixels().filter_map(|(x, y)| Some((x, y, self.dot(x, y)?)))
    }

    /// All of `columns` and `rows`, transparent where nothing is drawn.
    pub fn image(&self) -> RgbaImage {
        RgbaImage::from_fn(self.columns.len() as u32, self.rows.len() as u32, |x, y| {
            self.dot(self.columns.start + x as i32, self.rows.start + y as i32)
                .map_or(Rgba([0; 4]), |dot| dot.colour())
        })
    }

    fn pixels(&self) -> impl Iterator<Item = (i32, i32)> {
        self.rows.clone().flat_map(|y| self.columns.clone().map(move |x| (x, y)))
    }

    fn creased(&self, x: i32, y: i32) -> Option<Dot> {
        let dot = self.dot(x, y)?;
        let overhung = [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .into_iter()
            .filter_map(|(dx, dy)| self.dot(x + dx, y + dy))
            .any(|near| near.part != dot.part && dot.depth - near.depth > CREASE_DEPTH);
        let darken = overhung && dot.material.finish != Finish::Glow;
        Some(Dot { step: dot.step.saturating_sub(darken.into()), ..dot })
    }
}

struct Scene<'a> {
    model: &'a Model,
    camera: &'a Camera,
    in_view: Outlines,
    in_light: Outlines,
    /// The depth at which rays start.
    near: f64,
}

struct Sample {
    part: usize,
    point: Vec3,
    material: Material,
    grain_point: Vec3,
    normal: Vec3,
}

fn trace(scene: &Scene, x: i32, y: i32) -> Option<Dot> {
    let Scene { model, camera, near, .. } = *scene;
    let start =
        |dx: f64, dy: f64| camera.unproject(Vec3::new(f64::from(x) + dx, f64::from(y) + dy, near));
    let candidates: Vec<_> = scene.in_view.near(start(0.5, 0.5)).collect();
    let sample = |(dx, dy): (f64, f64)| {
        let hit = first_hit(model, &candidates, start(dx, dy), camera.toward_viewer * -1.0)?;
        let part = &model.parts[hit.part];
        let (material, grain_point) = part.material_at(hit.point);
        let normal = normal(part, hit.point);
        Some(Sample { part: hit.part, point: hit.point, material, grain_point, normal })
    };
    let samples: Vec<_> = RAYS.into_iter().filter_map(sample).collect();
    if samples.len() < RAYS_TO_COVER {
        return None;
    }
    let alike = |material| samples.iter().filter(move |sample| sample.material == material);
    let chosen = samples.iter().rev().max_by_key(|sample| alike(sample.material).count())?;
    let Sample { part, point, material, .. } = *chosen;

    let normals = || alike(material).map(|sample| sample.normal);
    let lighting: f64 = normals().map(|normal| material.finish.tone(normal, camera)).sum();
    let mut tone =
        lighting / normals().count() as f64 + material.grain.tone(chosen.grain_point, x, y);
    if in_shadow(scene, chosen) {
        tone = (tone - 0.9).max(tone.min(0.8));
    } else if normals().filter(|&normal| material.finish.glints(normal, camera)).count() >= 2 {
        tone = 4.0;
    }
    let step = tone.round().clamp(0.0, 4.0) as usize;
    Some(Dot { material, step, point, depth: camera.project(point).z, part })
}

fn in_shadow(scene: &Scene, sample: &Sample) -> bool {
    let (from, toward_light) = (sample.point + sample.normal * 0.6, scene.camera.toward_light);
    let blocks =
        |part: usize| march(&scene.model.parts[part], from, toward_light, f64::MAX).is_some();
    !matches!(sample.material.finish, Finish::Glow | Finish::Glass)
        && sample.normal.dot(toward_light) > 0.1
        && scene.in_light.near(from).any(blocks)
}
