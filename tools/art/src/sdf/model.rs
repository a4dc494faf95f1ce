//! Shapes with materials, put together with `+`.

use super::space::Frame;
use super::{Finish, Material, Place, Shape, Vec3};
use std::iter::Sum;
use std::ops::Add;

#[derive(Clone, Default)]
pub struct Model {
    pub(super) parts: Vec<Part>,
}

#[derive(Clone)]
pub(super) struct Part {
    pub shape: Shape,
    pub frame: Frame,
    material: Material,
    stains: Vec<Part>,
}

impl Model {
    pub(super) fn new(shape: Shape, material: Material) -> Self {
        Self { parts: vec![Part { shape, frame: Frame::IDENTITY, material, stains: Vec::new() }] }
    }

    /// Recolours the surfaces that lie inside `stain`, which is not itself drawn.
    pub fn stained(mut self, stain: Model) -> Self {
        for part in &mut self.parts {
            part.stains.extend(stain.parts.iter().cloned());
        }
        self
    }

    /// Whether any part comes within `margin` of `point`.
    pub fn reaches(&self, point: Vec3, margin: f64) -> bool {
        let gap = |part: &Part| part.shape.distance(part.frame.point_in(point)) * part.frame.scale;
        self.parts.iter().any(|part| gap(part) < margin)
    }

    /// Whether any part or stain glows.
    pub fn shines(&self) -> bool {
        let glows = |part: &Part| part.material.finish == Finish::Glow;
        self.parts.iter().any(|part| glows(part) || part.stains.iter().any(glows))
    }

    /// The parts that have `finish`, and the rest.
    pub fn split(&self, finish: Finish) -> (Self, Self) {
        let (with, without) =
            self.parts.iter().cloned().partition(|part| part.material.finish == finish);
        (Self { parts: with }, Self { parts: without })
    }

    /// The model and its reflection from left to right.
    pub fn mirrored(self) -> Self {
        self.clone() + self.flip_x()
    }

    /// `count` copies, each `step` from the last.
    pub fn row(self, count: u32, step: impl Into<Vec3>) -> Self {
        let step = step.into();
        (0..count).map(|i| self.clone().at(step * f64::from(i))).sum()
    }

    /// `count` copies spread evenly about z.
    pub fn wheel(self, count: u32) -> Self {
        (0..count).map(|i| self.clone().turn_z(f64::from(360 * i) / f64::from(count))).sum()
    }
}

impl Part {
    /// The material at a point on the surface, and that point in the space of its grain.
    pub fn material_at(&self, p: Vec3) -> (Material, Vec3) {
        let covers = |stain: &&Part| stain.shape.distance(stain.frame.point_in(p)) < 0.0;
        let top = self.stains.iter().rev().find(covers).unwrap_or(self);
        (top.material, top.frame.point_in(p))
    }

    fn place(&mut self, frame: &Frame) {
        self.frame = self.frame.then(frame);
        self.stains.iter_mut().for_each(|stain| stain.place(frame));
    }
}

impl Place for Model {
    fn placed(mut self, frame: Frame) -> Self {
        self.parts.iter_mut().for_each(|part| part.place(&frame));
        self
    }
}

impl Add for Model {
    type Output = Self;
    fn add(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self
    }
}

impl Sum for Model {
    fn sum<I: Iterator<Item = Self>>(models: I) -> Self {
        models.fold(Self::default(), Add::add)
    }
}
