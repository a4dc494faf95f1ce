//! The reader of GRAPHICS.DAT.
#![no_main]

use flagstone::Pack;
use flagstone::fuzzing::smallest_dungeon_dat;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An imported pack always passes `check`.
    if let Err(fault) = Pack::import_with_graphics(&smallest_dungeon_dat(), bytes) {
        assert!(fault.to_string().starts_with("it is "), "{fault}");
    }
});
