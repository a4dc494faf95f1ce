//! The loaders of the XML files of a pack.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| flagstone::fuzzing::pack_file(bytes));
