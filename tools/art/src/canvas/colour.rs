//! Translucent colours, and inks that vary from place to place.

use super::clouds;
use crate::sdf::Vec3;
use image::Rgba;

/// Red, green, blue and alpha from 0 to 1, with the alpha multiplied in.
#[derive(Clone, Copy)]
pub struct Colour([f64; 4]);

pub const CLEAR: Colour = Colour([0.0; 4]);
pub const BLACK: Colour = rgb(0x06040a);
pub const WHITE: Colour = rgb(0xfff8e8);

pub const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    Colour([red as f64 / 255.0, green as f64 / 255.0, blue as f64 / 255.0, 1.0])
}

impl Colour {
    pub fn opacity(self) -> f64 {
        self.0[3]
    }

    pub const fn alpha(self, factor: f64) -> Self {
        let ([red, green, blue, alpha], factor) = (self.0, factor.clamp(0.0, 1.0));
        Self([red * factor, green * factor, blue * factor, alpha * factor])
    }

    pub fn mix(self, other: Self, share: f64) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|i| self.0[i] + (other.0[i] - self.0[i]) * share))
    }

    pub fn over(self, under: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + under.0[i] * (1.0 - self.opacity())))
    }

    /// Brightens or darkens, toward warm lights and cool shadows.
    pub fn lit(self, light: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        let warmth = (light - 1.0).clamp(-1.0, 0.6) * 0.13;
        let scale = |channel: f64, tint: f64| (channel * light * tint).clamp(0.0, alpha);
        Self([scale(red, 1.0 + warmth * 0.3), scale(green, 1.0), scale(blue, 1.0 - warmth), alpha])
    }

    /// Picks along evenly spaced `colours`, with no blending.
    pub fn band(colours: &[u32], position: f64) -> Self {
        rgb(colours[((position * colours.len() as f64) as usize).min(colours.len() - 1)])
    }
}

impl From<Rgba<u8>> for Colour {
    fn from(Rgba([red, green, blue, alpha]): Rgba<u8>) -> Self {
        rgb(u32::from_be_bytes([0, red, green, blue])).alpha(f64::from(alpha) / 255.0)
    }
}

impl From<Colour> for Rgba<u8> {
    fn from(Colour([red, green, blue, alpha]): Colour) -> Self {
        let byte = |value: f64| (value * 255.0).round() as u8;
        match byte(alpha) {
            0 => Rgba([0; 4]),
            opacity => Rgba([byte(red / alpha), byte(green / alpha), byte(blue / alpha), opacity]),
        }
    }
}

/// A colour, or a function from a point to a colour.
pub trait Ink {
    fn at(&self, p: Vec3) -> Colour;
}

impl Ink for Colour {
    fn at(&self, _: Vec3) -> Colour {
        *self
    }
}

impl<F: Fn(Vec3) -> Colour> Ink for F {
    fn at(&self, p: Vec3) -> Colour {
        self(p)
    }
}

/// `colour` in a few flat tones, `contrast` apart, in patches about `size` across.
pub fn mottled(colour: Colour, size: f64, contrast: f64) -> impl Ink + Copy {
    move |p: Vec3| colour.lit(1.0 + (clouds(p, size, 77) * 2.2).round() * contrast)
}
