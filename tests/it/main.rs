//! Tests that use the `flagstone` program as its users do.

mod active_items;
mod built_in;
mod bundle;
mod check;
mod clips;
mod creatures;
mod devices;
mod diff;
#[cfg(feature = "window")]
mod display;
#[cfg(feature = "window")]
mod editor;
mod endings;
mod fixtures;
mod floormap;
mod generate;
mod import;
#[cfg(feature = "window")]
mod keyboards;
mod languages;
mod light;
mod limits;
mod locate;
mod mangled;
mod manual;
mod original_route;
mod outputs;
mod packs;
mod packs_to_try;
mod qa;
mod rules;
mod shots;
mod solve;
mod sound;
mod structure;
mod supplied_art;
mod support;
mod travelling_packs;
mod view;
#[cfg(feature = "window")]
mod window;
#[cfg(feature = "window")]
mod window_work;
