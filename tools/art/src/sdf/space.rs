//! Points, boxes and placements.

use std::ops::{Add, Mul, Sub};

/// A point or direction. Tuples of any numbers convert to it, and `(x, y)` has z = 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

impl Vec3 {
    pub const X: Self = Self::new(1.0, 0.0, 0.0);
    pub const Y: Self = Self::new(0.0, 1.0, 0.0);
    pub const Z: Self = Self::new(0.0, 0.0, 1.0);

    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    pub const fn all(value: f64) -> Self {
        Self::new(value, value, value)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, other: Self) -> Self {
        let (a, b) = (self, other);
        Self::new(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-12))
    }

    pub fn map(self, f: impl Fn(f64) -> f64) -> Self {
        Self::new(f(self.x), f(self.y), f(self.z))
    }

    pub fn zip(self, other: Self, f: impl Fn(f64, f64) -> f64) -> Self {
        Self::new(f(self.x, other.x), f(self.y, other.y), f(self.z, other.z))
    }

    pub fn least(self) -> f64 {
        self.x.min(self.y).min(self.z)
    }

    pub fn greatest(self) -> f64 {
        self.x.max(self.y).max(self.z)
    }
}

impl<X: Into<f64>, Y: Into<f64>, Z: Into<f64>> From<(X, Y, Z)> for Vec3 {
    fn from((x, y, z): (X, Y, Z)) -> Self {
        Self::new(x.into(), y.into(), z.into())
    }
}

impl<X: Into<f64>, Y: Into<f64>> From<(X, Y)> for Vec3 {
    fn from((x, y): (X, Y)) -> Self {
        (x, y, 0).into()
    }
}

impl Add for Vec3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl Sub for Vec3 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }
}

impl Mul<f64> for Vec3 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        self.map(|a| a * factor)
    }
}

/// Sine and cosine of an angle in degrees, the same on every platform.
pub fn sin_cos(degrees: impl Into<f64>) -> (f64, f64) {
    libm::sincos(degrees.into().to_radians())
}

/// An axis-aligned box.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let empty = Self { min: Vec3::all(f64::MAX), max: Vec3::all(f64::MIN) };
        points.into_iter().fold(empty, |bounds, p| bounds.union(Self { min: p, max: p }))
    }

    pub fn centred(half: Vec3) -> Self {
        Self { min: half * -1.0, max: half }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.zip(other.min, f64::min), max: self.max.zip(other.max, f64::max) }
    }

    pub fn grown(self, margin: Vec3) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn corners(self) -> [Vec3; 8] {
        let ends = [self.min, self.max];
        std::array::from_fn(|i| Vec3::new(ends[i & 1].x, ends[i >> 1 & 1].y, ends[i >> 2].z))
    }
}

/// A rotation or reflection, a uniform scale and a move.
#[derive(Clone, Copy)]
pub struct Frame {
    axes: [Vec3; 3],
    origin: Vec3,
    pub(super) scale: f64,
}

impl Frame {
    pub(super) const IDENTITY: Self = Self::with_axes([Vec3::X, Vec3::Y, Vec3::Z]);

    const fn with_axes(axes: [Vec3; 3]) -> Self {
        Self { axes, origin: Vec3::all(0.0), scale: 1.0 }
    }

    pub(super) fn direction_out(&self, local: Vec3) -> Vec3 {
        self.axes[0] * local.x + self.axes[1] * local.y + self.axes[2] * local.z
    }

    pub(super) fn direction_in(&self, outer: Vec3) -> Vec3 {
        Vec3::new(self.axes[0].dot(outer), self.axes[1].dot(outer), self.axes[2].dot(outer))
    }

    pub(super) fn point_out(&self, local: Vec3) -> Vec3 {
        self.direction_out(local) * self.scale + self.origin
    }

    pub(super) fn point_in(&self, outer: Vec3) -> Vec3 {
        self.direction_in(outer - self.origin) * (1.0 / self.scale)
    }

    pub(super) fn then(&self, outer: &Self) -> Self {
        Self {
            axes: self.axes.map(|axis| outer.direction_out(axis)),
            origin: outer.point_out(self.origin),
            scale: self.scale * outer.scale,
        }
    }
}

/// Moves shapes and models. Turns are about the origin, anticlockwise seen from the axis's tip.
pub trait Place: Sized {
    fn placed(self, frame: Frame) -> Self;

    fn at(self, offset: impl Into<Vec3>) -> Self {
        self.placed(Frame { origin: offset.into(), ..Frame::IDENTITY })
    }

    fn scaled(self, factor: impl Into<f64>) -> Self {
        self.placed(Frame { scale: factor.into(), ..Frame::IDENTITY })
    }

    fn turn_x(self, degrees: impl Into<f64>) -> Self {
        let (sin, cos) = sin_cos(degrees);
        self.placed(Frame::with_axes([Vec3::X, (0, cos, sin).into(), (0, -sin, cos).into()]))
    }

    fn turn_y(self, degrees: impl Into<f64>) -> Self {
        let (sin, cos) = sin_cos(degrees);
        self.placed(Frame::with_axes([(cos, 0, -sin).into(), Vec3::Y, (sin, 0, cos).into()]))
    }

    fn turn_z(self, degrees: impl Into<f64>) -> Self {
        let (sin, cos) = sin_cos(degrees);
        self.placed(Frame::with_axes([(cos, sin).into(), (-sin, cos).into(), Vec3::Z]))
    }

    fn flip_x(self) -> Self {
        self.placed(Frame::with_axes([Vec3::X * -1.0, Vec3::Y, Vec3::Z]))
    }

    fn flip_y(self) -> Self {
        self.placed(Frame::with_axes([Vec3::X, Vec3::Y * -1.0, Vec3::Z]))
    }
}

/// A point moves as a model does, so that limbs can follow a body that leans.
impl Place for Vec3 {
    fn placed(self, frame: Frame) -> Self {
        frame.point_out(self)
    }
}
