//! Mangled XML gives a pack or a message, and a pack that loads can be drawn.

use crate::support::project;
use flagstone::{Frame, Pack, Viewer};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

const SPLINTERS: &[&[u8]] = &[
    b"",
    b"<",
    b">",
    b"/>",
    b"</",
    b"\"",
    b"'",
    b"&",
    b"&#0;",
    b"&#x110000;",
    b"&amp",
    b"<!--",
    b"<![CDATA[",
    b"<!DOCTYPE a [",
    b"<?",
    b"\xFF\xFE",
    b"\xC3",
    b"\0",
    b"\r",
    b"\xC3\xA9",
    b"-1",
    b"0",
    b"9",
    b"2147483647",
    b"-2147483648",
    b"99999999999999999999",
    b"<item ref='ITEM127'>",
    b" x='1'",
    b"#",
    b"~",
    b"../",
];

fn edits() -> impl Strategy<Value = Vec<(Index, usize, &'static [u8])>> {
    prop::collection::vec((any::<Index>(), 0..12usize, select(SPLINTERS)), 1..4)
}

fn try_out(name: &str, bytes: &[u8]) {
    match Pack::from_memory(&[(name, bytes)]) {
        Ok(pack) => {
            let mut viewer = Viewer::new(&pack, pack.start()).unwrap();
            viewer.replay(b"take; forward; use; throw; turn right; forward").unwrap();
            viewer.draw(&mut Frame::new(1).unwrap());
        }
        Err(fault) => assert!(fault.to_string().contains(".xml"), "{fault}"),
    }
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn bytes_cut_and_spliced(name in select(&["items.xml", "creatures.xml", "texts.xml", "dungeon.xml"][..]), edits in edits()) {
        let mut bytes = std::fs::read(project("data").join(name)).unwrap();
        for (at, length, splinter) in edits {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), splinter.iter().copied());
        }
        try_out(name, &bytes);
    }

    #[test]
    fn values_replaced_in_well_formed_xml(edits in edits()) {
        let bytes = std::fs::read(project("data/dungeon.xml")).unwrap();
        let mut parts: Vec<_> = bytes.split(|&byte| byte == b'"').collect();
        for (at, _, splinter) in edits {
            let value = at.index(parts.len() / 2) * 2 + 1;
            parts[value] = splinter;
        }
        try_out("dungeon.xml", &parts.join(&b'"'));
    }
}
