//! The reader of DUNGEON.DAT.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| flagstone::fuzzing::dungeon_dat(bytes));
