//! Solids as distance functions, and the ways to combine them.

use super::space::{Bounds, Frame};
use super::{Material, Model, Place, Vec3, noise};
use std::rc::Rc;

/// A solid without a material.
#[derive(Clone)]
pub struct Shape {
    distance: Rc<dyn Fn(Vec3) -> f64>,
    pub(super) bounds: Bounds,
}

impl Shape {
    /// A solid that fits within `half` of the origin. `distance` is negative inside it and must
    /// not overestimate by much, or rays step through the surface.
    pub fn new(half: impl Into<Vec3>, distance: impl Fn(Vec3) -> f64 + 'static) -> Self {
        Self::within(Bounds::centred(half.into()), distance)
    }

    pub(super) fn within(bounds: Bounds, distance: impl Fn(Vec3) -> f64 + 'static) -> Self {
        Self { distance: Rc::new(distance), bounds }
    }

    pub fn distance(&self, p: Vec3) -> f64 {
        (self.distance)(p)
    }

    pub fn of(self, material: Material) -> Model {
        Model::new(self, material)
    }

    pub fn and(self, other: Self) -> Self {
        let bounds = self.bounds.union(other.bounds);
        Self::within(bounds, move |p| self.distance(p).min(other.distance(p)))
    }

    /// Joins two solids with a fillet about `reach` wide.
    pub fn blend(self, other: Self, reach: impl Into<f64>) -> Self {
        let reach = reach.into();
        let bounds = self.bounds.union(other.bounds).grown(Vec3::all(reach / 4.0));
        Self::within(bounds, move |p| {
            let (a, b) = (self.distance(p), other.distance(p));
            let overlap = (reach - (a - b).abs()).max(0.0);
            a.min(b) - overlap * overlap / (4.0 * reach)
        })
    }

    /// Removes what lies inside `other`.
    pub fn cut(self, other: Self) -> Self {
        Self::within(self.bounds, move |p| self.distance(p).max(-other.distance(p)))
    }

    /// Keeps what lies inside `other`.
    pub fn clip(self, other: Self) -> Self {
        Self::within(self.bounds, move |p| self.distance(p).max(other.distance(p)))
    }

    /// Inflates the solid, which rounds its edges.
    pub fn grown(self, margin: impl Into<f64>) -> Self {
        let margin = margin.into();
        Self::within(self.bounds.grown(Vec3::all(margin)), move |p| self.distance(p) - margin)
    }

    pub fn stretched(self, factors: impl Into<Vec3>) -> Self {
        let factors = factors.into();
        let bounds = Bounds::around(self.bounds.corners().map(|p| p.zip(factors, |a, f| a * f)));
        Self::within(bounds, move |p| self.distance(p.zip(factors, |a, f| a / f)) * factors.least())
    }

    /// Raises the surface by `height` times `relief`, which stays within -1..1.
    pub fn embossed(self, height: impl Into<f64>, relief: impl Fn(Vec3) -> f64 + 'static) -> Self {
        let height = height.into();
        Self::within(self.bounds.grown(Vec3::all(height)), move |p| {
            let distance = self.distance(p);
            if distance > height + 1.0 {
                distance - height
            } else {
                (distance - height * relief(p)) * 0.7
            }
        })
    }

    /// Adds lumps up to `height` high and about `size` across.
    pub fn rough(self, height: impl Into<f64>, size: impl Into<f64>) -> Self {
        let frequency = 1.0 / size.into();
        self.embossed(height, move |p| noise(p * frequency))
    }

    /// Moves each point by `shift`, which is gentle and stays within `reach`.
    pub fn warped(self, reach: impl Into<Vec3>, shift: impl Fn(Vec3) -> Vec3 + 'static) -> Self {
        Self::within(self.bounds.grown(reach.into()), move |p| self.distance(p - shift(p)) * 0.7)
    }
}

impl Place for Shape {
    fn placed(self, frame: Frame) -> Self {
        let bounds = Bounds::around(self.bounds.corners().map(|p| frame.point_out(p)));
        Self::within(bounds, move |p| self.distance(frame.point_in(p)) * frame.scale)
    }
}
