//! What is on the walls. `map.txt` holds the tile of each.

mod casting;
mod clock;
mod nature;
mod ringing;
mod stained_glass;

use crate::scenery::Gallery;

pub fn add_to(gallery: &mut Gallery) {
    casting::add_to(gallery);
    clock::add_to(gallery);
    nature::add_to(gallery);
    ringing::add_to(gallery);
    stained_glass::add_to(gallery);
}
