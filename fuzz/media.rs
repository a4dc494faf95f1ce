//! The readers of ZIP files, sounds and screenshots.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| flagstone::fuzzing::media(bytes));
