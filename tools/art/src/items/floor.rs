//! Puts a model on the floor: the camera, the dark contact edge, the cast shadow and the crop.

use crate::Picture;
use crate::sdf::{Camera, Finish, Model, Place, Rendering, Vec3, render};
use image::{Rgba, RgbaImage};
use std::collections::BTreeMap;

const STANDING_PITCH: f64 = 29.0;
/// Steeper, because at 29° a key's teeth and a shield's device are squashed past reading.
const LYING_PITCH: f64 = 38.0;
/// The shadows of horns and plumes would fall apart from the item and read as litter.
const SHADOWLESS_HEIGHT: f64 = 8.0;
const SHADOW: Rgba<u8> = Rgba([0, 0, 0, 104]);

/// The sprite of a model built upright, with y up.
pub fn standing(name: &str, model: Model) -> Picture {
    sprite(name, model, Camera::above(STANDING_PITCH))
}

/// The sprite of a model built facing the viewer, then laid on its back.
pub fn lying(name: &str, model: Model) -> Picture {
    // A raking light leaves flat faces their plain colour and picks out folds and ridges.
    let toward_light = Vec3::new(-0.65, 0.72, -0.12).unit();
    sprite(name, model.turn_x(-90), Camera { toward_light, ..Camera::above(LYING_PITCH) })
}

fn sprite(name: &str, model: Model, camera: Camera) -> Picture {
    Picture::new(format!("3DView/items_floor/{name}.png"), move || {
        let rendering = render(&model, &camera);
        let mut pixels = shadow(&rendering, &camera);
        for (x, y, mut dot) in rendering.dots() {
            let drawn = |dy| rendering.dot(x, y + dy).is_some();
            if !drawn(1) && drawn(-1) && drawn(-2) && dot.material.finish != Finish::Glow {
                dot.step = dot.step.saturating_sub(1).min(1);
            }
            pixels.insert((x, y), dot.colour());
        }
        cropped(&pixels)
    })
}

type Pixels = BTreeMap<(i32, i32), Rgba<u8>>;

/// Falls below and to the right, but no more than a row below the item, since the sprite's last
/// row is where it stands.
fn shadow(rendering: &Rendering, camera: &Camera) -> Pixels {
    let floor = rendering.dots().map(|(_, _, dot)| dot.point.y).fold(f64::MAX, f64::min);
    let last_row = rendering.dots().map(|(_, y, _)| y + 1).max().unwrap_or(0);
    let mut pixels = Pixels::new();
    for (x, y, dot) in rendering.dots() {
        let height = dot.point.y - floor;
        if height < SHADOWLESS_HEIGHT && dot.material.finish != Finish::Glow {
            let drop = (height * camera.up.y * 0.4).clamp(1.0, 3.0) as i32;
            for row in y + 1..=(y + drop).min(last_row) {
                pixels.extend([x, x + 1].map(|column| ((column, row), SHADOW)));
            }
        }
    }
    pixels
}

fn cropped(pixels: &Pixels) -> RgbaImage {
    let span = |coordinate: fn(&(i32, i32)) -> i32| {
        let first = pixels.keys().map(coordinate).min().unwrap_or(0);
        (first, (pixels.keys().map(coordinate).max().unwrap_or(0) - first + 1) as u32)
    };
    let ((left, width), (top, height)) = (span(|at| at.0), span(|at| at.1));
    RgbaImage::from_fn(width, height, |x, y| {
        pixels.get(&(left + x as i32, top + y as i32)).copied().unwrap_or(Rgba([0; 4]))
    })
}
