//! The document on disk: dungeon.xml, and the side file that has its unsaved work.

mod dungeon_file;
mod reading;
mod side_file;

pub use dungeon_file::{DungeonFile, OnDisk, Recovered, Saved};
pub use reading::Reading;
pub use side_file::SideFile;
