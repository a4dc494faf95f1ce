//! Prints each figure of speed beside its baseline, measured in the same run.
//!
//! `cargo bench` runs all; `cargo bench -- view` runs the groups whose names have that word.

mod browser;
mod creatures;
mod full_view;
mod loading;
mod locating;
mod odiff;
#[cfg(feature = "game")]
mod sdl_peer;
mod solving;
mod table;
mod view;

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let groups: &[(&str, fn())] = &[
        ("view", view::run),
        #[cfg(feature = "game")]
        ("view against SDL2", sdl_peer::run),
        ("full view", full_view::run),
        ("creatures", creatures::run),
        ("solving", solving::run),
        ("loading", loading::run),
        ("locating", locating::run),
        ("odiff", odiff::run),
        ("browser", browser::run),
    ];
    table::heading();
    for (name, run) in groups {
        if words.is_empty() || words.iter().any(|word| name.contains(word)) {
            run();
        }
    }
}
