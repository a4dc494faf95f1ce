//! The names of pictures and sounds as people write them, in the form by which packs index them.

use crate::engine::world::Name;
use unicode_normalization::UnicodeNormalization;

fn plain(written: &str, endings: &[&str]) -> Name {
    let name = written.nfc().collect::<String>().to_lowercase().replace('\\', "/");
    endings.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name).into()
}

pub fn picture_name(written: &str) -> Name {
    plain(written, &[".png"])
}

pub fn sound_name(written: &str) -> Name {
    plain(written, &[".wav", ".ogg"])
}
