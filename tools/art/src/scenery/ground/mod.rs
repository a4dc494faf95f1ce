//! What lies over a cell's ground. The view flattens these to a quarter, so shapes are bold.

mod furnishings;
mod nature;
mod traps;
mod water;

use super::Gallery;

pub(super) fn add_to(gallery: &mut Gallery) {
    furnishings::add_to(gallery);
    nature::add_to(gallery);
    traps::add_to(gallery);
    water::add_to(gallery);
}
