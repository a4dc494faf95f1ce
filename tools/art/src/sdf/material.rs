//! Five-step colour ramps, and how a surface picks its step.

use super::{Camera, Vec3, noise};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// From deep shadow to highlight; step 2 is the plain colour.
    pub ramp: [[u8; 3]; 5],
    pub finish: Finish,
    pub grain: Grain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Matte,
    /// Matte with a hard highlight.
    Glossy,
    /// High contrast, with light bounced into the shaded side.
    Metal,
    /// Light gathers on the side away from the highlight.
    Glass,
    /// Lit from within: brightest where it faces the viewer, and never shadowed.
    Glow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grain {
    Plain,
    Mottled,
    /// Streaks along x, as in wood.
    Streaked,
    /// Short tufts.
    Furry,
    /// A one-pixel lattice, as in chain mail.
    Linked,
}

impl Material {
    /// Derives a ramp from `0xRRGGBB`, with cool shadows and warm lights.
    pub const fn new(colour: u32, finish: Finish) -> Self {
        let ramp = [
            tinted(colour, [30, 26, 32], [8, 6, 18]),
            tinted(colour, [62, 57, 62], [4, 3, 14]),
            channels(colour),
            tinted(colour, [112, 114, 104], [24, 22, 14]),
            tinted(colour, [90, 95, 85], [110, 104, 88]),
        ];
        Self { ramp, finish, grain: Grain::Plain }
    }

    pub const fn with_ramp([a, b, c, d, e]: [u32; 5], finish: Finish) -> Self {
        let ramp = [channels(a), channels(b), channels(c), channels(d), channels(e)];
        Self { ramp, finish, grain: Grain::Plain }
    }

    pub const fn grained(self, grain: Grain) -> Self {
        Self { grain, ..self }
    }

    pub const fn finished(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }
}

impl Finish {
    /// The ramp step, before rounding, of a surface that faces `normal`.
    pub(super) fn tone(self, normal: Vec3, camera: &Camera) -> f64 {
        let lit = normal.dot(camera.toward_light);
        let facing = normal.dot(camera.toward_viewer);
        let diffuse = 1.15 + 1.2 * lit + 0.65 * lit * lit.abs();
        match self {
            Self::Matte | Self::Glossy => diffuse,
            Self::Metal => 1.0 + 2.5 * lit * lit.abs() + 0.3 * lit + 5.0 * (-lit - 0.05).max(0.0),
            Self::Glass => 0.7 + 1.3 * facing + 2.6 * (0.45 - lit).max(0.0) * facing.abs().sqrt(),
            Self::Glow => 1.2 + 2.7 * facing * facing,
        }
    }

    pub(super) fn glints(self, normal: Vec3, camera: &Camera) -> bool {
        let halfway = (camera.toward_light + camera.toward_viewer).unit();
        !matches!(self, Self::Matte | Self::Glow) && normal.dot(halfway) > 0.975
    }
}

impl Grain {
    /// What the grain adds to the tone at point `p` of its part, seen at pixel `(x, y)`.
    pub(super) fn tone(self, p: Vec3, x: i32, y: i32) -> f64 {
        match self {
            Self::Plain => 0.0,
            Self::Mottled => 0.65 * noise(p * 0.55),
            Self::Streaked => 0.85 * noise(Vec3::new(p.x * 0.13, p.y * 0.8, p.z * 0.8)),
            Self::Furry => 1.1 * noise(Vec3::new(p.x * 0.8, p.y * 0.35, p.z * 0.5)),
            Self::Linked => [0.45, -0.75][((x + y) & 1) as usize],
        }
    }
}

const fn channels(colour: u32) -> [u8; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

const fn tinted(colour: u32, percent: [u32; 3], lift: [u32; 3]) -> [u8; 3] {
    let mut tint = channels(colour);
    let mut i = 0;
    while i < 3 {
        let value = tint[i] as u32 * percent[i] / 100 + lift[i];
        tint[i] = if value > 255 { 255 } else { value as u8 };
        i += 1;
    }
    tint
}
