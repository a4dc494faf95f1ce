//! The pictures and sounds of The Silent Bell: an abbey and its foundry, sunk under a mountain.

mod dawn;
mod door;
mod ground;
mod growth;
mod items;
mod motifs;
mod ornaments;
mod props;
mod timber;
mod wall_sets;

use crate::Picture;
use crate::scenery::Gallery;
use crate::scenery::map::add_drawn;

mod sounds;
pub use sounds::sounds;

pub fn pictures() -> Vec<Picture> {
    let mut gallery = Gallery::default();
    wall_sets::add_to(&mut gallery);
    door::add_to(gallery.folder("3DView/doors"));
    ground::add_to(gallery.folder("3DView/ground"));
    ornaments::add_to(gallery.folder("3DView/ornaments"));
    add_drawn(gallery.folder("map/ground"), include_str!("ground/map.txt"));
    add_drawn(gallery.folder("map/ornaments"), include_str!("ornaments/map.txt"));
    dawn::add_to(gallery.folder("endings"));
    [gallery.pictures, props::pictures(), items::sprites()].into_iter().flatten().collect()
}
