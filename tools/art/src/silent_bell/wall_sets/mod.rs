//! The four wall sets, each with its own hue and its own direction of line.

mod belfry;
mod cavern;
mod cloister;
mod foundry;

use crate::scenery::Gallery;
use crate::scenery::wall_sets::{WallSet, map_ground, map_wall};

pub fn add_to(gallery: &mut Gallery) {
    for set in [cloister::SET, foundry::SET, cavern::SET, belfry::SET] {
        // Fewer variants than the built-in sets have, to keep the pack small.
        gallery.folder(&format!("3DView/wall_sets/{}", set.name));
        gallery.series("wall", 4, set.wall);
        gallery.series("ground", 3, set.ground);
        gallery.add("ceiling", move || (set.ceiling)(0));
        gallery.add("trim", set.trim);
        gallery.add("map_wall", move || map_wall(set.map_wall));
        gallery.series("map_ground", 3, move |variant| map_ground(set.map_ground, variant));
    }
}
