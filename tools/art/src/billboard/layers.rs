//! Paints a set of models: the camera, the shadow, the glass, the glow layer and the crop.

use crate::sdf::{Camera, Dot, Finish, Model, Rendering, render, sin_cos};
use image::{Rgba, RgbaImage};
use std::collections::BTreeMap;

/// About the angle at which the party sees things one or two cells ahead.
const PITCH: f64 = 13.0;
/// How much of what lies behind glass is hidden, in 255ths, for each step of its ramp.
const GLASS_OPACITY: [u8; 5] = [230, 200, 150, 150, 140];

pub struct Layers {
    pub picture: RgbaImage,
    pub glow: RgbaImage,
}

#[derive(Clone, Copy)]
struct Pixel {
    colour: Rgba<u8>,
    shines: bool,
}

type Pixels = BTreeMap<(i32, i32), Pixel>;

pub fn painted(models: &[Model], footprint: (f64, f64)) -> Vec<Layers> {
    let frames: Vec<_> = models.iter().map(|model| pixels(model, footprint)).collect();
    let places = || frames.iter().flat_map(|pixels| pixels.keys());
    // As wide to the left as to the right, which keeps the model's axis in the middle.
    let reach = places().map(|&(x, _)| (x + 1).max(-x)).max().unwrap_or(1);
    let top = places().map(|&(_, y)| y).min().unwrap_or(0);
    let bottom = places().map(|&(_, y)| y).max().unwrap_or(0);
    let image = |pixels: &Pixels, only_glow: bool| {
        let mut image = RgbaImage::new(2 * reach as u32, (bottom - top + 1) as u32);
        for (&(x, y), pixel) in pixels.iter().filter(|(_, pixel)| pixel.shines || !only_glow) {
            image[((x + reach) as u32, (y - top) as u32)] = pixel.colour;
        }
        image
    };
    let layers = |pixels| Layers { picture: image(pixels, false), glow: image(pixels, true) };
    frames.iter().map(layers).collect()
}

fn pixels(model: &Model, footprint: (f64, f64)) -> Pixels {
    let camera = Camera::above(PITCH);
    let (glass, solid) = model.split(Finish::Glass);
    let (glass, solid) = (render(&glass, &camera), render(&solid, &camera));
    let mut pixels = shadow(footprint);
    for (x, y, mut dot) in above_floor(&solid) {
        let shines = dot.material.finish == Finish::Glow;
        if !shines {
            dot.step = dot.step.saturating_sub(shade(&solid, x, y, &dot));
        }
        pixels.insert((x, y), Pixel { colour: dot.colour(), shines });
    }
    for (x, y, dot) in above_floor(&glass) {
        let behind = solid.dot(x, y).filter(|solid| solid.point.y >= 0.0);
        if behind.is_none_or(|solid| solid.depth > dot.depth) {
            let behind = behind.map(|_| pixels[&(x, y)]);
            pixels.insert((x, y), glazed(&dot, behind));
        }
    }
    pixels
}

fn above_floor(rendering: &Rendering) -> impl Iterator<Item = (i32, i32, Dot)> {
    rendering.dots().filter(|(_, _, dot)| dot.point.y >= 0.0)
}

/// The steps to darken a dot by: on the edge away from the light, which parts it from a wall of
/// like tone, and deep in a hollow.
fn shade(rendering: &Rendering, x: i32, y: i32, dot: &Dot) -> usize {
    let near = |dx: i32, dy: i32| rendering.dot(x + dx, y + dy);
    let ends = |dx: i32, dy: i32| near(dx, dy).is_none() && near(-2 * dx, -2 * dy).is_some();
    let ring = [(-3, 0), (-2, -2), (0, -3), (2, -2), (3, 0), (2, 2), (0, 3), (-2, 2)];
    let nearer = ring.into_iter().filter_map(|(dx, dy)| near(dx, dy));
    let hollow = nearer.filter(|other| dot.depth - other.depth > 3.0).count() >= 5;
    (ends(1, 0) || ends(0, 1) || hollow).into()
}

/// A dot of glass over what is behind it. What shines is hardly dimmed.
fn glazed(glass: &Dot, behind: Option<Pixel>) -> Pixel {
    let (mut colour, opacity) = (glass.colour(), GLASS_OPACITY[glass.step]);
    let Some(behind) = behind else {
        colour[3] = opacity / 2 + 128;
        return Pixel { colour, shines: false };
    };
    let share = u32::from(if behind.shines { 30 } else { opacity / 3 * 2 });
    for (own, under) in colour.0.iter_mut().zip(behind.colour.0) {
        *own = ((u32::from(*own) * share + u32::from(under) * (255 - share)) / 255) as u8;
    }
    Pixel { colour, ..behind }
}

/// An oval on the floor that fades outward in three steps.
fn shadow((half_width, half_depth): (f64, f64)) -> Pixels {
    let half_height = (half_depth * sin_cos(PITCH).0).max(2.0);
    let span = |half: f64| -(half as i32) - 1..=half as i32;
    let mut pixels = Pixels::new();
    for (x, y) in span(half_width).flat_map(|x| span(half_height).map(move |y| (x, y))) {
        let (across, down) =
            ((f64::from(x) + 0.5) / half_width, (f64::from(y) + 0.5) / half_height);
        let out = across * across + down * down;
        if let Some((_, alpha)) = [(0.55, 124), (0.8, 88), (1.0, 48)].iter().find(|b| out < b.0) {
            pixels.insert((x, y), Pixel { colour: Rgba([0, 0, 0, *alpha]), shines: false });
        }
    }
    pixels
}
