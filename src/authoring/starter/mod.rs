//! The files that a new mod starts from.

use crate::engine::art::Art;
use crate::engine::formats::png;
use crate::engine::pack::file_names::{DUNGEON, ITEMS, TEXTS, in_gfx};
use crate::engine::pack::{Files, Pack, built_in_files};
use anyhow::{Context, Result};

const SCHEMAS: [(&str, &str); 5] = [
    ("schemas/creatures.xsd", include_str!("../../../schemas/creatures.xsd")),
    ("schemas/pack.xsd", include_str!("../../../schemas/pack.xsd")),
    ("schemas/items.xsd", include_str!("../../../schemas/items.xsd")),
    ("schemas/texts.xsd", include_str!("../../../schemas/texts.xsd")),
    ("schemas/dungeon.xsd", include_str!("../../../schemas/dungeon.xsd")),
];

/// One new item, its text and sprite, and a room that shows it.
pub fn small_mod(name: &str) -> Result<Files> {
    let pack = Pack::built_in();
    let apple = pack.art.floor_sprite("apple.png").context("the built-in pack has no apple")?;
    let gilded = apple.image().clone().mapped(|pixel| {
        let [red, green, blue, alpha] = pixel.to_le_bytes();
        u32::from_le_bytes([red, green + red.saturating_sub(green) / 4 * 3, blue, alpha])
    });
    let name = quick_xml::escape::escape(name).replace(char::is_control, " ");
    let mut files = with_schemas(&[
        (ITEMS, include_str!("items.xml")),
        (TEXTS, include_str!("texts.xml")),
        (DUNGEON, &include_str!("dungeon.xml").replace("NAME", &name)),
    ]);
    files.push((in_gfx(&format!("{}/golden_apple.png", Art::ITEMS)), png::encode(&gilded, None)?));
    Ok(files)
}

pub fn whole_pack() -> Files {
    [built_in_files(), with_schemas(&[])].concat()
}

fn with_schemas(texts: &[(&str, &str)]) -> Files {
    texts.iter().chain(&SCHEMAS).map(|&(path, text)| (path.into(), text.into())).collect()
}
