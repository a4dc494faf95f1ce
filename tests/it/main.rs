//! Tests that use the `flagstone` program as its users do.

mod built_in;
mod check;
mod diff;
#[cfg(feature = "window")]
mod display;
#[cfg(feature = "window")]
mod editor;
mod fixtures;
mod floormap;
mod generate;
mod import;
mod imports;
mod limits;
mod mangled;
mod manual;
mod packs;
mod packs_to_try;
mod qa;
mod support;
mod view;
#[cfg(feature = "window")]
mod window;
