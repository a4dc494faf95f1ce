//! dungeon.xml

mod locate;
mod read;
mod read_things;
#[cfg(feature = "editor")]
mod rewrite;
mod write;

pub use locate::{Locator, Part, Subject};
pub use read::read;
#[cfg(feature = "editor")]
pub use rewrite::{Lineage, rewrite};
pub use write::{site_tags, write};

use crate::engine::keyword::keywords;

const VERSION: u32 = 1;
const FEATURE_TAGS: [&str; 5] = ["door", "stairs", "pit", "teleporter", "false_wall"];

keywords! {
    enum Openness("state") { Open = "open" | "opened", Closed = "closed" | "shut" }
}

keywords! {
    enum Power("state") { On = "on", Off = "off" }
}

keywords! {
    enum DoorState("state") { Open = "open" | "opened", Closed = "closed" | "shut", Broken = "broken" }
}

impl DoorState {
    fn of(door: &crate::engine::world::Door) -> Self {
        match door.open {
            true if door.is_broken => Self::Broken,
            true => Self::Open,
            false => Self::Closed,
        }
    }
}
