//! The floor sprites of the built-in pack's items, one file to a family.
//!
//! To add one, put a line in a family's `sprites`, run `cargo art NAME`, and name the PNG as a
//! `floor_image` in `data/items.xml`:
//!
//! ```text
//! lying("mallet", rod((-32, 0), (0, 0), 1.5).of(WOOD) + block((4, 8, 4), 1).of(IRON)),
//! ```

mod armour;
mod blades;
mod clothes;
mod floor;
mod food;
mod footwear;
mod gear;
mod hafted;
mod helms;
mod jewellery;
pub(crate) mod keys;
mod missiles;
pub(crate) mod motifs;
mod potions;
mod remains;
mod shields;
mod shirts;
mod staves;

use crate::Picture;

pub fn pictures() -> Vec<Picture> {
    let families = [
        armour::sprites,
        blades::sprites,
        clothes::sprites,
        food::sprites,
        footwear::sprites,
        gear::sprites,
        hafted::sprites,
        helms::sprites,
        jewellery::sprites,
        keys::sprites,
        missiles::sprites,
        potions::sprites,
        remains::sprites,
        shields::sprites,
        shirts::sprites,
        staves::sprites,
    ];
    families.into_iter().flat_map(|sprites| sprites()).collect()
}

/// What every family file uses.
pub(crate) mod kit {
    pub use super::floor::{lying, standing};
    pub use super::motifs::*;
    pub use crate::Picture;
    pub use crate::sdf::palette::*;
    pub use crate::sdf::*;
}
