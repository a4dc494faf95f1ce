//! What stands on the floor: a file for each landmark, and one for the lesser things of each place.

mod abbey;
mod cave;
mod furnace;
mod great_bell;
mod old_tree;
mod works;

use crate::Picture;

pub fn pictures() -> Vec<Picture> {
    let families = [
        abbey::props,
        cave::props,
        furnace::props,
        great_bell::props,
        old_tree::props,
        works::props,
    ];
    families.into_iter().flat_map(|props| props()).flatten().collect()
}
