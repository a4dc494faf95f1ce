//! The solids and materials that turn up all over the abbey.

mod bells;
mod crystals;
mod joinery;
mod surfaces;

pub use bells::*;
pub use crystals::*;
pub use joinery::*;
pub use surfaces::*;
