//! How the rules know a device.

use crate::engine::grid::Place;
use serde::{Deserialize, Serialize};

/// Stays with a device however its face is cycled, and whatever vanishes beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DeviceId {
    pub place: Place,
    /// Among the devices that the dungeon declares there.
    pub index: usize,
}
