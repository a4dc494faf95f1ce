//! Tests that use the `flagstone` program as its users do.

mod floormap;
mod import;
mod support;
