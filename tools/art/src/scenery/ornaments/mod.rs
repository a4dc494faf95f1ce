//! What hangs on walls. Each ornament is a shallow carving, a solid model in front of it, or both.

mod architecture;
mod fire;
mod fountain;
mod hangings;
mod ironwork;
mod launcher;
mod locks;
mod recesses;
mod sockets;
mod stains;
mod switches;
mod wear;

use super::{Gallery, numbered, wall_face};
use crate::Picture;
use crate::canvas::*;
use crate::sdf::{Camera, Finish, Model, Place, Rendering, Shape, Vec3, render};
use image::{Rgba, RgbaImage};
use std::collections::BTreeSet;

pub(super) fn add_to(gallery: &mut Gallery) {
    architecture::add_to(gallery);
    fire::add_to(gallery);
    fountain::add_to(gallery);
    hangings::add_to(gallery);
    ironwork::add_to(gallery);
    launcher::add_to(gallery);
    locks::add_to(gallery);
    recesses::add_to(gallery);
    sockets::add_to(gallery);
    stains::add_to(gallery);
    switches::add_to(gallery);
    wear::add_to(gallery);
}

/// The middle of a wall face, from left to right.
pub(crate) const MIDDLE: i32 = 96;
/// How many texels the value 255 of a relief stands for.
const DEEPEST: f64 = 32.0;

pub(crate) struct Ornament {
    /// Not yet lit.
    carving: Canvas,
    model: Model,
    /// Light that lies on the wall, behind the model.
    shine: Canvas,
    /// Kept clear, even of shadows.
    opening: Option<Shape>,
    /// The share of its depth that the relief keeps.
    depth: f64,
}

impl Ornament {
    pub(crate) fn carved(carving: Canvas) -> Self {
        Self { carving, model: Model::default(), shine: wall_face(), opening: None, depth: 1.0 }
    }

    fn around(opening: Shape, mut carving: Canvas) -> Self {
        carving.erase(&opening);
        Self { opening: Some(opening), ..Self::carved(carving) }
    }

    /// Fixes a model's origin to the middle of the wall, `y` texels below the ceiling.
    pub(crate) fn with(self, model: Model, y: i32) -> Self {
        Self { model: self.model + model.at((MIDDLE, -y)), ..self }
    }

    pub(crate) fn shining(self, shine: Canvas) -> Self {
        Self { shine, ..self }
    }

    /// Walls are seen at a glancing angle, at which a ring or a grating of true depth is a lump.
    pub(crate) fn flattened(self, depth: f64) -> Self {
        Self { depth, ..self }
    }

    fn picture(mut self) -> Canvas {
        let front = render(&self.model, &Camera::head_on());
        self.carving.light();
        for (x, y) in shadow(&front) {
            self.carving.dot(x, y, BLACK.alpha(0.42));
        }
        self.carving.wash(&self.shine);
        for (x, y, dot) in front.dots().filter(|(_, _, dot)| dot.point.z >= 0.0) {
            self.carving.dot(x, y, dot.colour().into());
        }
        if let Some(opening) = &self.opening {
            self.carving.erase(opening);
        }
        self.carving
    }

    /// What stays bright in the dark: the shine, and the parts of the model that glow.
    fn glow(self) -> Canvas {
        let front = render(&self.model, &Camera::head_on());
        let mut glow = wall_face();
        glow.wash(|p: Vec3| {
            let shine = (&self.shine).at(p);
            match front.dot(p.x as i32, p.y as i32).filter(|dot| dot.point.z >= 0.0) {
                Some(dot) if dot.material.finish == Finish::Glow => dot.colour().into(),
                // What stands in the light catches a little of it.
                Some(_) => shine.alpha(0.25),
                None => shine,
            }
        });
        glow
    }

    fn relief(self) -> RgbaImage {
        let front = render(&self.model, &Camera::head_on());
        let byte =
            |texels: f64| ((texels * self.depth * 2.0).round() / 2.0 / DEEPEST * 255.0) as u8;
        RgbaImage::from_fn(192, 128, |x, y| {
            let (x, y) = (x as i32, y as i32);
            let carved = self.carving.texel(x, y);
            match front.dot(x, y).map(|dot| dot.point).filter(|point| point.z >= 0.0) {
                Some(point) => Rgba([byte(point.z), byte(self.back_of(point)), 0, 255]),
                None if carved.colour.opacity() > 0.99 && carved.height >= 0.5 => {
                    Rgba([byte(carved.height), 0, 0, 255])
                }
                None => Rgba([0; 4]),
            }
        })
    }

    /// How far from the wall the solid that starts at `point` ends.
    fn back_of(&self, mut point: Vec3) -> f64 {
        point.z -= 1.0;
        while point.z > 0.0 && self.model.reaches(point - Vec3::Z, 0.6) {
            point.z -= 1.0;
        }
        point.z
    }
}

/// A rim round a model, and its shadow, which is longer the more the model stands out.
fn shadow(front: &Rendering) -> BTreeSet<(i32, i32)> {
    let solid = |finish| !matches!(finish, Finish::Glow | Finish::Glass);
    let casting =
        front.dots().filter(|(_, _, dot)| dot.point.z >= 0.0 && solid(dot.material.finish));
    casting
        .flat_map(|(x, y, dot)| {
            let drop = (dot.point.z * 0.4).clamp(1.0, 5.0) as i32;
            let rim = [(x - 1, y), (x + 1, y), (x, y - 1)];
            (1..=drop).map(move |step| (x + (step + 1) / 2, y + step)).chain(rim)
        })
        .collect()
}

impl Gallery {
    /// Adds a picture and its relief.
    pub(crate) fn ornament(&mut self, name: &str, build: impl Fn() -> Ornament + Clone + 'static) {
        let (path, again) = (format!("{}/{name}.relief.png", self.folder), build.clone());
        self.pictures.push(Picture::new(path, move || again().relief()));
        self.add(name, move || build().picture());
    }

    /// Adds `name` and `name_on`; `build` is told whether it is on.
    pub(crate) fn switch(&mut self, name: &str, build: impl Fn(bool) -> Ornament + Copy + 'static) {
        self.ornament(name, move || build(false));
        self.ornament(&format!("{name}_on"), move || build(true));
    }

    /// A switch that glows while it is on.
    pub(crate) fn lit_switch(
        &mut self,
        name: &str,
        build: impl Fn(bool) -> Ornament + Copy + 'static,
    ) {
        self.switch(name, build);
        self.add(&format!("{name}_on.glow"), move || build(true).glow());
    }

    /// Adds each frame with its glow.
    pub(crate) fn lamp(
        &mut self,
        name: &str,
        frames: u32,
        build: impl Fn(u32) -> Ornament + Copy + 'static,
    ) {
        for frame in 0..frames {
            let name = numbered(name, frame);
            self.ornament(&name, move || build(frame));
            self.add(&format!("{name}.glow"), move || build(frame).glow());
        }
    }

    pub(crate) fn moving_ornament(&mut self, name: &str, frames: u32, build: fn(u32) -> Ornament) {
        for frame in 0..frames {
            self.ornament(&numbered(name, frame), move || build(frame));
        }
    }
}

/// A clear wall face with a dark halo where `outline` will be, so it shows on any stone.
pub(crate) fn seated(outline: &Shape) -> Canvas {
    let mut canvas = wall_face();
    canvas.glow(&outline.clone().grown(0.8), 4, BLACK.alpha(0.5));
    canvas
}
