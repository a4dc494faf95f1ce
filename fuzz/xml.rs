//! The loaders of items.xml, creatures.xml, texts.xml and dungeon.xml.
#![no_main]

mod visit;

use flagstone::Pack;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let has = |tag: &[u8]| bytes.windows(tag.len()).any(|part| part == tag);
    let name = match () {
        () if has(b"<items") => "items.xml",
        () if has(b"<creatures") => "creatures.xml",
        () if has(b"<texts") => "texts.xml",
        () => "dungeon.xml",
    };
    if let Ok(pack) = Pack::from_memory(&[(name, bytes)]) {
        visit::visit(&pack, flagstone::Viewer::new(&pack, pack.start()).unwrap());
    }
});
