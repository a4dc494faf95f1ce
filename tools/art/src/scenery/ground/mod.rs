//! What lies over a cell's ground. The view flattens these to a quarter, so shapes are bold.

mod furnishings;
mod nature;
mod traps;
mod water;

use super::Gallery;
use crate::canvas::Canvas;

pub(super) fn add_to(gallery: &mut Gallery) {
    furnishings::add_to(gallery);
    nature::add_to(gallery);
    traps::add_to(gallery);
    water::add_to(gallery);
}

/// Adds `light` over `base`, and alone as its glow.
pub(crate) fn glowing(
    gallery: &mut Gallery,
    name: &str,
    base: fn() -> Canvas,
    light: impl Fn() -> Canvas + Copy + 'static,
) {
    gallery.add(&format!("{name}.glow"), light);
    gallery.add(name, move || {
        let mut canvas = base();
        canvas.wash(&light());
        canvas
    });
}
