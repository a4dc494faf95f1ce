//! The reader of GRAPHICS.DAT.
#![no_main]

use flagstone::Pack;

/// One map of one open square.
fn dungeon() -> Vec<u8> {
    let mut file = vec![0; 44 + 16 + 2];
    (file[2], file[4]) = (1, 1);
    file.push(0x20);
    file
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An imported pack always passes `check`.
    if let Err(fault) = Pack::import_with_graphics(&dungeon(), bytes) {
        assert!(fault.to_string().starts_with("it is "), "{fault}");
    }
});
