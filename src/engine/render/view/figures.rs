//! Gives a prop or a creature its box and its shade.

use super::object::{Object, Whereabouts};
use super::setting::ObjectSetting;
use crate::engine::grid::Cell;
use crate::engine::pixels::{Rect, nearest};
use crate::engine::render::camera::{self, NEAR};
use crate::engine::render::standing::Standing;

/// The height of one pixel of its picture, in walls.
const PIXEL: f64 = 0.01;
/// A prop is about as deep as it is wide. So by these parts of its width, its front edge is below
/// the point that it stands on, and the middle of its top is below the top of its picture.
const FRONT_EDGE: f64 = 0.06;
const BACK_EDGE: f64 = 0.1;
/// It fades out as it comes this near to the near plane, in half-cells.
const FADING_DEPTH: f64 = 0.5;
/// How far the near lip of a pit is from its middle, in half-cells.
const LIP: f64 = 0.8;

/// In pixels of its picture.
fn sinking(figure: &Standing<'_>) -> f64 {
    if figure.is_prop { FRONT_EDGE * figure.picture.image().width() as f64 } else { 0.0 }
}

/// In walls.
pub fn shelf_height(prop: &Standing<'_>) -> f64 {
    let (image, [left, top, right, _]) = (prop.picture.image(), prop.picture.drawn_part());
    let drawn =
        (1.0 - top) * image.height() as f64 - BACK_EDGE * (right - left) * image.width() as f64;
    PIXEL * if prop.shelf.1 > 0 { prop.shelf.1.into() } else { (drawn - sinking(prop)).max(0.0) }
}

/// Adds nothing if it is out of view, and a second object for the parts that glow.
pub fn place<'a>(
    figure: &Standing<'a>,
    setting: ObjectSetting<'a, '_>,
    objects: &mut Vec<Object<'a>>,
) {
    let ObjectSetting { scene, camera, .. } = setting;
    let (offset, depth) = camera.locate(figure.point);
    if depth <= NEAR || depth >= camera.far {
        return;
    }
    let image = figure.picture.image();
    let (top, pixel) =
        (f64::from(camera.lens.area.top), camera.y(0.0, depth) - camera.y(PIXEL, depth));
    let (middle, bottom) =
        (camera.x(offset, depth), top + camera.y(figure.height, depth) + pixel * sinking(figure));
    let [width, height] = [image.width(), image.height()].map(|side| pixel * side as f64);
    let width = width * (camera.lens.zoom[0] / camera.lens.zoom[1]);
    let (left, width, height) =
        (nearest(middle - width / 2.0), nearest(width).max(1), nearest(height).max(1));
    if left >= camera.width || left + width <= 0 {
        return;
    }
    let brightness = camera::brightness(depth);
    let light = scene.lighting.as_ref().map_or(1.0, |lighting| lighting.at(figure.point));
    let object = |picture, gains| Object {
        item: None,
        whereabouts: Whereabouts::Figure(Cell::containing(figure.point), figure.id),
        index: 0,
        area: Rect::new(left, nearest(bottom) - height, width, height),
        shadow: (100.5 - 100.0 * brightness * light) as u32,
        cut_off: if figure.height < 0.0 {
            nearest(top + camera.y(0.0, depth - LIP))
        } else {
            i32::MAX
        },
        picture,
        depth,
        gains,
        opacity: (255.0 * figure.opacity * ((depth - NEAR) / FADING_DEPTH).min(1.0) + 0.5) as u32,
        plain_row: None,
        is_animated: figure.is_animated,
    };
    objects.push(object(
        figure.picture,
        setting.gains(Cell::containing(figure.point), figure.point, depth),
    ));
    objects.extend(
        figure.glow.map(|glow| object(glow, setting.glowing_gains(depth, brightness.sqrt()))),
    );
}
