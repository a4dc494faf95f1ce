//! A pack's sounds, by name.

use crate::engine::formats::audio::{self, Samples};
use crate::engine::world::Name;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

/// One sound file.
pub struct SoundFile {
    bytes: Arc<[u8]>,
    samples: OnceLock<Samples>,
}

impl SoundFile {
    /// The bytes are decoded on first use, so they should be known good.
    pub fn new(bytes: Arc<[u8]>) -> Self {
        Self { bytes, samples: OnceLock::new() }
    }

    /// Like [`SoundFile::new`], but decodes at once and says what is wrong.
    pub fn decode(bytes: Arc<[u8]>) -> anyhow::Result<Self> {
        Ok(Self { samples: audio::decode(bytes.clone())?.into(), bytes })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn samples(&self) -> &Samples {
        self.samples.get_or_init(|| audio::decode(self.bytes.clone()).unwrap_or_default())
    }
}

#[derive(Default)]
pub struct Sounds {
    /// By their paths below `sounds/`, in lower case and without an extension.
    pub clips: BTreeMap<Name, Arc<SoundFile>>,
}

impl Sounds {
    /// The sound of which `step-2` is a variant is `step`. Any other name is its own.
    pub fn family(name: &str) -> &str {
        let numbered = name.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok());
        numbered.map_or(name, |(family, _)| family)
    }

    /// `step` or `step-1`, then `step-2` and so on. Empty if there is no such sound.
    pub fn variants(&self, name: &str) -> Vec<&Arc<SoundFile>> {
        let numbered = |number: u8| self.clips.get(format!("{name}-{number}").as_str());
        let first = self.clips.get(name).or_else(|| numbered(1));
        first
            .into_iter()
            .flat_map(|first| [first].into_iter().chain((2..=u8::MAX).map_while(numbered)))
            .collect()
    }

    pub fn has(&self, name: &str) -> bool {
        !self.variants(name).is_empty()
    }

    /// Without those of variants.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let names = self.clips.keys().map(|name| &**name);
        names.filter(|&name| {
            Self::family(name) == name || !self.clips.contains_key(Self::family(name))
        })
    }
}
