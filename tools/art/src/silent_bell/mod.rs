//! The pictures and sounds of The Silent Bell: an abbey and its foundry, sunk under a mountain.

mod growth;
mod timber;
mod wall_sets;

use crate::Picture;
use crate::scenery::Gallery;

mod sounds;
pub use sounds::sounds;

pub fn pictures() -> Vec<Picture> {
    let mut gallery = Gallery::default();
    wall_sets::add_to(&mut gallery);
    gallery.pictures
}
