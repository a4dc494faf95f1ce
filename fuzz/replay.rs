//! The reader of replays, and the rules that they drive.
#![no_main]

use flagstone::{Pack, Viewer};
use std::sync::LazyLock;

static PACK: LazyLock<Pack> = LazyLock::new(|| {
    Pack::load(&[concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/pack-1")]).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut viewer = Viewer::new(&PACK, PACK.start()).unwrap();
    if viewer.replay(bytes).is_ok() {
        flagstone::fuzzing::visit(&PACK, viewer);
    }
});
