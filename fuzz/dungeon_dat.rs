//! The reader of DUNGEON.DAT.
#![no_main]

mod visit;

use flagstone::{Pack, Viewer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Pack::import(bytes) {
        Ok(pack) => visit::visit(&pack, Viewer::new(&pack, pack.start()).unwrap()),
        // An imported pack always passes `check`.
        Err(fault) => assert!(!fault.to_string().contains("dungeon.xml"), "{fault}"),
    }
});
