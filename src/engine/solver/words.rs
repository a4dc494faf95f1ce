//! Amounts and places as the solver's messages give them.

use crate::engine::grid::Place;

pub fn kilograms(grams: u64) -> String {
    format!("{} kg", grams as f64 / 1000.0)
}

pub fn whereabouts(place: Place) -> String {
    format!("{} of level {}", place.cell, place.level)
}
