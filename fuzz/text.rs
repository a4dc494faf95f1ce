//! The readers of settings.toml, scenes.toml and references.txt.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| flagstone::fuzzing::text_file(text));
