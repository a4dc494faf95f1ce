//! Making packs and finding their faults: loading from folders, checking, editing, importing and
//! generating.

pub mod bundling;
pub mod check;
#[cfg(feature = "editor")]
pub mod edit;
pub mod files;
pub mod furniture;
pub mod generate;
pub mod import;
pub mod listing;
pub mod loading;
pub mod pack_source;
pub mod redirecting;
pub mod scripts;
pub mod shipped;
pub mod solving;
pub mod starter;
