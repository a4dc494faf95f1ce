//! Enums that files and command lines spell as words.

/// An enum with one word for each value.
pub trait Keyword: Copy + PartialEq + 'static {
    /// What a message calls a value, as in "unknown *facing*".
    const NOUN: &'static str;
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    /// Reads a word or one of its other spellings, in any letter case.
    fn from_word(word: &str) -> Option<Self>;

    /// Like [`Keyword::from_word`], with a message that says what would have been right.
    fn parse_word(word: &str) -> Result<Self, String> {
        let mut words = Self::ALL.iter().map(|value| value.word());
        Self::from_word(word).ok_or_else(|| unknown_word(Self::NOUN, word, &mut words))
    }
}

/// Apart from the trait, so that it is compiled once and not for each enum.
fn unknown_word(noun: &str, word: &str, words: &mut dyn Iterator<Item = &str>) -> String {
    let words = Vec::from_iter(words);
    let advice = match nearest(word, words.iter().copied()) {
        Some(near) => format!("did you mean '{near}'?"),
        None => format!("expected one of {}", words.join(", ")),
    };
    format!("unknown {noun} '{word}': {advice}")
}

/// The index of the first list of spellings that has a word, in any letter case.
pub fn position_of(word: &str, spellings: &[&[&str]]) -> Option<usize> {
    let word = word.trim();
    spellings.iter().position(|list| list.iter().any(|it| it.eq_ignore_ascii_case(word)))
}

/// Declares a [`Keyword`] enum. Words after a `|` are read but never written.
macro_rules! keywords {
    ($(#[$meta:meta])* $vis:vis enum $name:ident($noun:literal) {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal $(| $alias:literal)*),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        $vis enum $name { $($(#[$variant_meta])* #[serde(rename = $word)] $variant),+ }

        impl $crate::engine::keyword::Keyword for $name {
            const NOUN: &'static str = $noun;
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }

            fn from_word(word: &str) -> Option<Self> {
                let spellings: &[&[&str]] = &[$(&[$word $(, $alias)*]),+];
                Some(Self::ALL[$crate::engine::keyword::position_of(word, spellings)?])
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::engine::keyword::Keyword::word(*self))
            }
        }
    };
}
pub(crate) use keywords;

/// The candidate that `name` is most likely a misspelling of.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    nearest_of(name, &mut candidates.into_iter())
}

/// Takes `dyn` so that it is compiled once and not for each caller.
fn nearest_of<'a>(name: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_NAME: usize = 80;
    if name.len() > LONGEST_NAME {
        return None;
    }
    let name = name.to_lowercase();
    let allowed = (name.chars().count() / 3).clamp(1, 3);
    candidates
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= 2 * allowed)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min()
        .map(|(_, candidate)| candidate)
}

/// ": did you mean '…'?" to end a message with, or nothing.
pub fn did_you_mean<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    nearest(name, candidates).map_or_else(String::new, |near| format!(": did you mean '{near}'?"))
}

/// "1 error", "2 errors".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
