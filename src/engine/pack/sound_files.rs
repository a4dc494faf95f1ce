//! Gathers the packs' sounds, within the limits.

use super::layer::{Content, Layers};
use crate::engine::diagnostic::{Report, Severity};
use crate::engine::formats::names::sound_name;
use crate::engine::limits;
use crate::engine::sound::{SoundFile, Sounds};
use anyhow::{Context, Result};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

pub fn is_sound(path: &str) -> bool {
    let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
    ["wav", "ogg"].iter().any(|known| known.eq_ignore_ascii_case(extension))
}

/// A pack that has a sound replaces all of an earlier pack's variants of it. One that is reported
/// stays as silence, so that it is not reported as missing too.
pub fn load(layers: &Layers, previous: Option<&Sounds>, report: &mut Report) -> Sounds {
    let (mut sounds, mut replaced) = (Sounds::default(), FxHashSet::default());
    let mut bytes_left = Some(limits::SOUND_BYTES);
    for (layer, is_checked) in layers.iter().rev() {
        let mut own = FxHashMap::default();
        for (path, below, content) in layer.sounds().filter(|(path, ..)| is_sound(path)) {
            let name = sound_name(below);
            if let Some(first) = own.insert(name.clone(), path) {
                let message = format!("this sound is not used, since '{first}' has the same name");
                report.push(layer.fault(Severity::Warning, path, message));
            } else if !replaced.contains(Sounds::family(&name)) && !sounds.clips.contains_key(&name)
            {
                let known = previous.and_then(|it| it.clips.get(&name));
                let clip = read(content, known, is_checked.then_some(&mut bytes_left))
                    .unwrap_or_else(|cause| {
                        report.push(layer.fault(
                            Severity::Error,
                            path,
                            format!("cannot use the sound '{below}': {cause}"),
                        ));
                        Arc::new(SoundFile::new([].into()))
                    });
                sounds.clips.insert(name, clip);
            }
        }
        let firsts = own.keys().map(|name| name.strip_suffix("-1").unwrap_or(name));
        replaced.extend(firsts.map(str::to_owned));
    }
    sounds
}

/// With no budget, it is taken on trust. The budget becomes None when it runs out, and the
/// files after that are not read.
fn read(
    content: &dyn Content,
    known: Option<&Arc<SoundFile>>,
    budget: Option<&mut Option<u64>>,
) -> Result<Arc<SoundFile>> {
    if matches!(budget, Some(None)) {
        return Ok(Arc::new(SoundFile::new([].into())));
    }
    let bytes = content.read(limits::SOUND_BYTES)?;
    let clip = match known.filter(|known| !bytes.is_empty() && known.bytes() == &*bytes) {
        Some(known) => known.clone(),
        None if budget.is_some() => Arc::new(SoundFile::decode(bytes.into())?),
        None => Arc::new(SoundFile::new(bytes.into())),
    };
    if let Some(left) = budget {
        let size = clip.bytes().len().max(2 * clip.samples().values.len());
        *left = left.and_then(|left| left.checked_sub(size as u64));
        let limit = limits::SOUND_BYTES >> 20;
        left.with_context(|| {
            format!("with it, the sounds in all are over the limit of {limit} MiB")
        })?;
    }
    Ok(clip)
}
