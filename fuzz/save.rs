//! The reader of saves.
#![no_main]

use flagstone::{Pack, Viewer};
use std::sync::LazyLock;

static PACK: LazyLock<Pack> = LazyLock::new(|| {
    Pack::load(&[concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/pack-1")]).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(viewer) = Viewer::from_save(&PACK, bytes) {
        flagstone::fuzzing::visit(&PACK, viewer);
    }
});
