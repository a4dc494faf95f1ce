//! What lies over a cell's ground. `map.txt` holds the tile of each.

mod garden;
mod hot;
mod laid;

use crate::scenery::Gallery;

pub fn add_to(gallery: &mut Gallery) {
    garden::add_to(gallery);
    hot::add_to(gallery);
    laid::add_to(gallery);
}
