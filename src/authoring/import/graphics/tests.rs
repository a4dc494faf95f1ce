//! Files that the tests build, with coders that share no code with the reader, and real ones.

use super::container::{ArtFile, Edition};
use super::pictures::IndexedPicture;
use super::{packing, sounds};
use crate::authoring::import::tests::builder::{File, Map};
use crate::authoring::import::{Unreadable, import_dressed};
use crate::authoring::loading;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use std::collections::HashMap;
use std::io::Write;
use std::process::{Command, Stdio};

fn bytes_of(nibbles: &[u8]) -> Vec<u8> {
    nibbles.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect()
}

fn digits(number: usize, count: usize) -> impl Iterator<Item = u8> {
    (0..count).rev().map(move |at| (number >> (4 * at) & 15) as u8)
}

/// In runs, with a copy wherever the row above has the same.
fn encode(picture: &IndexedPicture, edition: Edition) -> Vec<u8> {
    let IndexedPicture { width, height, pixels } = picture;
    let (mut nibbles, mut at) =
        (if edition == Edition::Pc { vec![0, 1, 2, 3, 4, 5] } else { Vec::new() }, 0);
    while at < pixels.len() {
        let run = pixels[at..].iter().take_while(|&&it| it == pixels[at]).count();
        let copied = (at..pixels.len() - 1)
            .take_while(|&it| it >= *width && pixels[it] == pixels[it - width])
            .count();
        let (colour, count) = if copied > run { (None, copied) } else { (Some(pixels[at]), run) };
        at += count;
        if edition == Edition::Atari {
            let (operation, length) = match (colour, count) {
                (Some(_), ..=8) => (count as u8 - 1, 0),
                (Some(_), ..=256) => (8, 2),
                (Some(_), _) => (12, 4),
                (None, ..=256) => (11, 2),
                (None, _) => (15, 4),
            };
            nibbles.extend(
                [operation, colour.unwrap_or_else(|| pixels[at])]
                    .into_iter()
                    .chain(digits(count - 1, length)),
            );
            at += usize::from(colour.is_none());
            continue;
        }
        nibbles.push(
            colour.map_or(6, |it| if it < 6 { it } else { 7 }) | if count > 1 { 8 } else { 0 },
        );
        nibbles.extend(colour.filter(|&it| it >= 6));
        match count {
            1 => {}
            2..=16 => nibbles.push(count as u8 - 2),
            17..=271 => nibbles.extend([15].into_iter().chain(digits(count - 17, 2))),
            _ => nibbles.extend([15, 15, 15].into_iter().chain(digits(count, 4))),
        }
    }
    [word(edition, *width), word(edition, *height), bytes_of(&nibbles)].concat()
}

fn word(edition: Edition, value: usize) -> Vec<u8> {
    if edition == Edition::Atari {
        (value as u16).to_be_bytes()
    } else {
        (value as u16).to_le_bytes()
    }
    .into()
}

fn pack(plain: &[u8]) -> Vec<u8> {
    let escaped = Vec::from_iter(
        plain.iter().flat_map(|&it| if it == 0x90 { vec![0x90, 0] } else { vec![it] }),
    );
    let mut known = HashMap::<Vec<u8>, usize>::from_iter((0..=255).map(|it| (vec![it], it.into())));
    let (mut bits, mut at, mut codes) = (Vec::new(), 0, 0_usize);
    while at < escaped.len() {
        let length = (1..=escaped.len() - at)
            .take_while(|it| known.contains_key(&escaped[at..at + it]))
            .count();
        let width = (256 + codes).ilog2().clamp(8, 11) + 1;
        bits.extend((0..width).map(|bit| (known[&escaped[at..at + length]] >> bit & 1) as u8));
        if let Some(longer) = escaped.get(at..=at + length).filter(|_| 257 + codes < 4096) {
            known.insert(longer.into(), 257 + codes);
        }
        (at, codes) = (at + length, codes + 1);
    }
    bits.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit)).collect()
}

/// Every picture is the same small one, and every table is zeros.
fn art_file(edition: Edition) -> Vec<u8> {
    let (count, shift) = if edition == Edition::Atari { (563, 0) } else { (713, 138) };
    let picture =
        IndexedPicture { width: 16, height: 8, pixels: (0..128).map(|it| it / 8).collect() };
    let entry = |number: usize| match number.saturating_sub(shift) {
        ..533 => encode(&picture, edition),
        556 => b"<TOY&\xB1".repeat(199),
        558 | 559 if shift == 0 => vec![0; 4720],
        _ => vec![0, 2, 0x88, 0x88],
    };
    let plain = Vec::from_iter((0..count).map(entry));
    let is_packed = |it: &Vec<u8>| shift == 0 && it.len() > 1000;
    let stored =
        Vec::from_iter(plain.iter().map(|it| if is_packed(it) { pack(it) } else { it.clone() }));
    let lengths =
        Vec::from_iter(stored.iter().chain(&plain).flat_map(|it| word(edition, it.len())));
    match edition {
        Edition::Atari => [word(edition, count), lengths, stored.concat()].concat(),
        Edition::Pc => {
            [vec![1, 0x80], word(edition, count), lengths, vec![0; 4 * count], stored.concat()]
                .concat()
        }
    }
}

/// The errors of the pack that it makes, or why it is refused.
fn errors_with(art: &[u8]) -> Result<String, String> {
    let dungeon = File::new([0, 0, 0], [Map::new(0, &["..D."])]).bytes();
    match import_dressed(&dungeon, art) {
        Ok(imported) => Ok(loading::load_files("", imported.files).report.to_string()),
        Err(Unreadable::Graphics(cause)) => Err(cause.to_string()),
        Err(Unreadable::Dungeon(cause)) => panic!("{cause}"),
    }
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..Config::default() }
}

fn runs(most: usize, longest: usize) -> impl Strategy<Value = Vec<u8>> {
    let runs = proptest::collection::vec(
        (any::<u8>(), prop_oneof![3 => 1..3usize, 1 => 1..longest]),
        1..most,
    );
    runs.prop_map(|runs| runs.into_iter().flat_map(|(byte, count)| vec![byte; count]).collect())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn pictures_come_back_from_both_codings(bytes in runs(60, 400), width in 1..40usize) {
        let mut pixels = Vec::from_iter(bytes.iter().map(|it| it & 15).cycle().take(width * 90));
        pixels.copy_within(..width, width);
        let picture = IndexedPicture { width, height: 90, pixels };
        for edition in [Edition::Atari, Edition::Pc] {
            let decoded = IndexedPicture::decode(&encode(&picture, edition), edition);
            prop_assert_eq!(decoded.as_ref(), Some(&picture));
        }
    }

    #[test]
    fn packed_bytes_come_back(plain in runs(3000, 9)) {
        prop_assert_eq!(packing::expand(&pack(&plain), plain.len()), Some(plain));
    }

    #[test]
    fn any_bytes_are_decoded_or_refused_within_their_stated_size(bytes in runs(200, 5), length in 0..500usize) {
        prop_assert!(packing::expand(&bytes, length).is_none_or(|it| it.len() < length + 256));
        for edition in [Edition::Atari, Edition::Pc] {
            let entry = [word(edition, 9), word(edition, 7), bytes.clone()].concat();
            prop_assert!(IndexedPicture::decode(&entry, edition).is_none_or(|it| it.pixels.len() == 63));
            let entry = [word(Edition::Atari, length), bytes.clone()].concat();
            prop_assert!(sounds::decode(&entry, edition).is_none_or(|it| it.len() == length));
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_damaged_file_is_refused_or_makes_a_sound_pack(at in any::<prop::sample::Index>(), byte: u8, is_pc: bool) {
        let mut file = art_file(if is_pc { Edition::Pc } else { Edition::Atari });
        *at.get_mut(&mut file) = byte;
        match errors_with(&file) {
            Ok(errors) => prop_assert_eq!(errors, ""),
            Err(cause) => prop_assert!(cause.starts_with("it is "), "{}", cause),
        }
    }
}

#[test]
fn both_editions_make_a_pack_and_a_cut_one_is_refused() {
    for file in [Edition::Atari, Edition::Pc].map(art_file) {
        assert_eq!(errors_with(&file), Ok(String::new()));
        assert!(errors_with(&file[..file.len() - 1]).unwrap_err().contains("truncated"));
    }
}

#[test]
fn runs_and_repeats_are_as_the_format_says() {
    // The codes of 07 90 03 90 00.
    let codes =
        [0x07, 0x90, 0x03, 0x90, 0x00].iter().rev().fold(0_u64, |bits, code| bits << 9 | code);
    assert_eq!(packing::expand(&codes.to_le_bytes()[..6], 4), Some(vec![7, 7, 7, 0x90]));
    assert_eq!(
        sounds::decode(&[0, 6, 0x50, 0x17], Edition::Atari),
        Some(vec![80, 80, 80, 80, 80, 112])
    );
}

#[test]
fn other_editions_are_named() {
    for (start, words) in [
        (&b"\x02\x3F"[..], "Amiga"),
        (b"\x3F\x02", "Apple IIGS"),
        (b"\x80\x01", "X68000"),
        (b"\x01\x80\x3F\x02", "PC-98"),
        (b"\x01\x80\x0A\x00", "SONG.DAT"),
        (b"\x05\x80", "Dungeon Master II"),
        (b"CSBg", "CSBgraphics.dat"),
        (b"", "not a GRAPHICS.DAT"),
    ] {
        assert!(errors_with(start).unwrap_err().contains(words), "{words}");
    }
}

fn sha256(bytes: &[u8]) -> String {
    let mut child =
        Command::new("sha256sum").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(bytes).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()[..64].into()
}

#[test]
#[ignore = "needs the samples"]
fn the_decoders_agree_with_the_facts() {
    let folder =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples/graphics-dat");
    let facts: Value =
        serde_json::from_slice(&std::fs::read(folder.join("facts.json")).unwrap()).unwrap();
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    for (name, facts) in facts["files"].as_object().unwrap() {
        let bytes = std::fs::read(folder.join(name)).unwrap();
        assert_eq!(ArtFile::read(&bytes).is_err(), facts.get("refused").is_some(), "{name}");
        let Ok(art) = ArtFile::read(&bytes) else { continue };
        let (all, names) = (&facts["all_pictures"], facts["first_names"].as_array().unwrap());
        assert_eq!(
            art.names().unwrap()[..names.len()],
            Vec::from_iter(names.iter().map(|it| it.as_str().unwrap()))
        );
        let entries = (number(&all["first"])..=number(&all["last"]))
            .filter(|&it| !art.entry(it).unwrap().is_empty());
        assert_eq!(
            sha256(&Vec::from_iter(entries.flat_map(|it| art.indexed(it).unwrap().pixels))),
            all["sha256"],
            "{name}"
        );
        for fact in facts["sounds"].as_array().unwrap() {
            let samples =
                sounds::decode(&art.entry(number(&fact["item"])).unwrap(), art.edition).unwrap();
            assert_eq!(sha256(&samples), fact["sha256"], "{name}: {fact}");
        }
    }
}
