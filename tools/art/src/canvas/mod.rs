//! Flat pictures carved in low relief.
//!
//! A canvas holds a colour and a height for each pixel. Draw figures on it, then call
//! [`Canvas::light`] to turn the heights into highlights and shadows. Where the canvas is clear
//! these come out translucent, so a carving suits any wall. x points right and y down.
//!
//! ```text
//! let mut canvas = Canvas::new(32, 32);
//! canvas.raise(&circle(16, 16, 9), 3, 2, rgb(0x808890)).light();
//! ```

mod chance;
mod colour;
mod figures;
mod lighting;

pub use chance::{Dice, clouds, fade, grain};
pub use colour::{BLACK, CLEAR, Colour, Ink, WHITE, mottled, rgb};
pub use figures::*;

use crate::sdf::{Rendering, Shape, Vec3};
use image::RgbaImage;

#[derive(Clone)]
pub struct Canvas {
    width: i32,
    height: i32,
    texels: Vec<Texel>,
}

#[derive(Clone, Copy)]
pub struct Texel {
    pub colour: Colour,
    pub height: f64,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        let texels = vec![Texel { colour: CLEAR, height: 0.0 }; (width * height) as usize];
        Self { width, height, texels }
    }

    /// The pixel at `(x, y)`, as if the canvas were tiled.
    pub fn texel(&self, x: i32, y: i32) -> Texel {
        self.texels[(y.rem_euclid(self.height) * self.width + x.rem_euclid(self.width)) as usize]
    }

    pub fn dot(&mut self, x: i32, y: i32, colour: Colour) -> &mut Self {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.texels[(y * self.width + x) as usize].cover(colour);
        }
        self
    }

    /// Visits the pixels within `margin` of `figure`, with their centre and depth inside it.
    pub fn edit(
        &mut self,
        figure: &Shape,
        margin: f64,
        mut change: impl FnMut(&mut Texel, Vec3, f64),
    ) -> &mut Self {
        for (y, row) in self.texels.chunks_mut(self.width as usize).enumerate() {
            let mut x = 0;
            while x < row.len() {
                let p = Vec3::new(x as f64 + 0.5, y as f64 + 0.5, 0.0);
                let distance = figure.distance(p);
                if distance < margin {
                    change(&mut row[x], p, -distance);
                }
                // Nothing lies nearer than the distance, so empty space is crossed in strides.
                x += (((distance - margin) * 0.7) as usize).max(1);
            }
        }
        self
    }

    pub fn wash(&mut self, ink: impl Ink) -> &mut Self {
        self.fill(&everywhere(), ink)
    }

    pub fn fill(&mut self, figure: &Shape, ink: impl Ink) -> &mut Self {
        self.edit(figure, 0.0, |texel, p, _| texel.cover(ink.at(p)))
    }

    /// Fills `figure` and fades out over `reach` pixels around it.
    pub fn glow(&mut self, figure: &Shape, reach: impl Into<f64>, ink: impl Ink) -> &mut Self {
        let reach = reach.into();
        self.edit(figure, reach, |texel, p, inside| {
            let near = (1.0 + inside / reach).min(1.0);
            texel.cover(ink.at(p).alpha((near * near * 24.0).round() / 24.0));
        })
    }

    /// Fills `figure` and lifts it by `rise`, over an edge `bevel` wide. A negative rise carves.
    pub fn raise(
        &mut self,
        figure: &Shape,
        rise: impl Into<f64>,
        bevel: impl Into<f64>,
        ink: impl Ink,
    ) -> &mut Self {
        let (rise, bevel) = (rise.into(), bevel.into());
        self.edit(figure, 0.0, |texel, p, inside| {
            texel.cover(ink.at(p));
            texel.height += rise * shoulder(inside / bevel);
        })
    }

    /// Lays a solid piece over whatever was there, with its face at height `top`.
    pub fn lay(
        &mut self,
        figure: &Shape,
        top: impl Into<f64>,
        bevel: impl Into<f64>,
        ink: impl Ink,
    ) -> &mut Self {
        let (top, bevel) = (top.into(), bevel.into());
        self.edit(figure, 0.0, |texel, p, inside| {
            texel.cover(ink.at(p));
            texel.height = top - bevel * (1.0 - shoulder(inside / bevel));
        })
    }

    pub fn erase(&mut self, figure: &Shape) -> &mut Self {
        self.edit(figure, 0.0, |texel, _, _| texel.colour = CLEAR)
    }

    /// Draws a rendered model with its origin at `(x, y)`.
    pub fn stamp(&mut self, rendering: &Rendering, x: i32, y: i32) -> &mut Self {
        for (dx, dy, dot) in rendering.dots() {
            self.dot(x + dx, y + dy, dot.colour().into());
        }
        self
    }

    /// Draws text art whose rows are parted by white space. Letters not in `inks` stay clear.
    pub fn pixels(&mut self, x: i32, y: i32, art: &str, inks: &[(char, Colour)]) -> &mut Self {
        for (y, row) in (y..).zip(art.split_whitespace()) {
            for (x, letter) in (x..).zip(row.chars()) {
                if let Some(&(_, colour)) = inks.iter().find(|ink| ink.0 == letter) {
                    self.dot(x, y, colour);
                }
            }
        }
        self
    }

    /// Surrounds the solid pixels with a line one pixel wide.
    pub fn outline(&mut self, colour: Colour) -> &mut Self {
        let before = self.clone();
        let solid = |x, y| {
            (0..before.width).contains(&x)
                && (0..before.height).contains(&y)
                && before.texel(x, y).colour.opacity() > 0.9
        };
        for (x, y) in before.places() {
            let touches = solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1);
            if touches && !solid(x, y) {
                self.dot(x, y, colour);
            }
        }
        self
    }

    pub fn image(&self) -> RgbaImage {
        RgbaImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            self.texel(x as i32, y as i32).colour.into()
        })
    }

    fn places(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }
}

/// One canvas can be painted onto another.
impl Ink for &Canvas {
    fn at(&self, p: Vec3) -> Colour {
        self.texel(p.x as i32, p.y as i32).colour
    }
}

impl Texel {
    pub fn cover(&mut self, colour: Colour) {
        self.colour = colour.over(self.colour);
    }
}

/// A rounded edge: rises steeply from 0 and levels off at 1.
pub fn shoulder(across: f64) -> f64 {
    let rest = (1.0 - across).clamp(0.0, 1.0);
    1.0 - rest * rest
}
