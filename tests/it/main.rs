//! Tests that use the `flagstone` program as its users do.

mod built_in;
mod floormap;
mod generate;
mod import;
mod support;
