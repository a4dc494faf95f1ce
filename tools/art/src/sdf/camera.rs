//! Orthographic cameras, each with its light.

use super::{Vec3, sin_cos};

/// Shows one unit as one pixel. The three axes are unit vectors at right angles.
#[derive(Clone, Copy)]
pub struct Camera {
    pub right: Vec3,
    pub up: Vec3,
    pub toward_viewer: Vec3,
    pub toward_light: Vec3,
}

impl Camera {
    /// Looks at the xy plane, as at a wall.
    pub fn head_on() -> Self {
        Self::above(0)
    }

    /// Looks down by `degrees`, with the light at the picture's upper left.
    pub fn above(degrees: impl Into<f64>) -> Self {
        let (sin, cos) = sin_cos(degrees);
        let (right, up) = (Vec3::X, Vec3::new(0.0, cos, -sin));
        let toward_viewer = Vec3::new(0.0, sin, cos);
        let toward_light = (right * -0.55 + up * 0.62 + toward_viewer * 0.56).unit();
        Self { right, up, toward_viewer, toward_light }
    }

    /// Looks along the light's rays.
    pub(super) fn at_light(&self) -> Self {
        let toward_viewer = self.toward_light;
        let right = (self.right - toward_viewer * self.right.dot(toward_viewer)).unit();
        Self { right, up: toward_viewer.cross(right), toward_viewer, ..*self }
    }

    /// Picture x (rightward), y (downward) and depth (away from the viewer), all 0 at the origin.
    pub fn project(&self, p: Vec3) -> Vec3 {
        Vec3::new(p.dot(self.right), -p.dot(self.up), -p.dot(self.toward_viewer))
    }

    pub fn unproject(&self, seen: Vec3) -> Vec3 {
        self.right * seen.x - self.up * seen.y - self.toward_viewer * seen.z
    }
}
