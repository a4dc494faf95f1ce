//! The items of the built-in pack.

use crate::Picture;

pub fn pictures() -> Vec<Picture> {
    Vec::new()
}
