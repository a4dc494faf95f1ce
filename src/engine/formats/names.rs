//! The names of pictures and sounds as people write them, in the form by which packs index them.

use crate::engine::world::Name;
use unicode_normalization::UnicodeNormalization;

fn plain(written: &str, endings: &[&str]) -> Name {
    let name = written.nfc().collect::<String>().to_lowercase().replace('\\', "/");
    let stem = endings.iter().find_map(|ending| name.strip_suffix(ending));
    // An empty name could not be read back from a save.
    stem.filter(|it| !it.is_empty()).unwrap_or(&name).into()
}

pub fn picture_name(written: &str) -> Name {
    plain(written, &[".png"])
}

pub fn sound_name(written: &str) -> Name {
    plain(written, &[".wav", ".ogg"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ending_is_dropped_unless_it_is_all_that_there_is() {
        assert_eq!(["Urn.PNG", ".png"].map(picture_name), ["urn".into(), ".png".into()]);
        assert_eq!(["a\\b.ogg", ".wav"].map(sound_name), ["a/b".into(), ".wav".into()]);
    }
}
