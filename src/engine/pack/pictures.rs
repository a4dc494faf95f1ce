//! Gathers the packs' pictures and font files, within the limits.

use super::layer::{Layer, Layers};
use crate::engine::art::{Art, Font, FrameName, Picture, font_file};
use crate::engine::diagnostic::{Report, Severity};
use crate::engine::formats::png;
use crate::engine::limits;
use anyhow::Context;
use rustc_hash::{FxHashMap, FxHashSet};
use std::borrow::Cow;
use std::sync::Arc;

/// A file whose header is good.
struct Measured<'a> {
    layer: &'a Layer,
    path: &'a str,
    below_gfx: &'a str,
    bytes: Cow<'static, [u8]>,
    is_outside: bool,
}

/// What is left of the limits on all art together.
struct Budget {
    file_bytes: u64,
    decoded_bytes: u64,
}

pub fn is_png(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("png"))
}

/// Of each name, the top pack's. They are kept as pictures, so that what stores or compares art
/// takes them along.
fn font_files(layers: &Layers, report: &mut Report) -> Vec<Arc<Picture>> {
    let (mut fonts, mut seen, mut left) = (Vec::new(), FxHashSet::default(), limits::FONT_BYTES);
    for layer in layers.all.iter().rev() {
        for (path, below_gfx, content) in layer.art() {
            let key = Art::key(below_gfx);
            if !Font::is_file(&key) || !seen.insert(key) {
                continue;
            }
            let mut attempt = || {
                let bytes = content.read(limits::FONT_BYTES)?;
                let over = || {
                    format!(
                        "with it, the font files are over the limit of {} MiB",
                        limits::FONT_BYTES >> 20
                    )
                };
                left = left.checked_sub(bytes.len() as u64).with_context(over)?;
                font_file::check(&bytes).map(|()| bytes)
            };
            match attempt() {
                Ok(bytes) => fonts.push(Arc::new(Picture::new(below_gfx, bytes))),
                Err(cause) => report.push(layer.fault(
                    Severity::Error,
                    path,
                    format!("cannot use this font: {cause}"),
                )),
            }
        }
    }
    fonts
}

/// A picture that is reported stays as one with no bytes, so that it is not reported as missing too.
pub fn load(layers: &Layers, previous: Option<&Art>, report: &mut Report) -> Art {
    let (mut pictures, mut measured) = (font_files(layers, report), Vec::new());
    let mut budget =
        Some(Budget { file_bytes: limits::PNG_BYTES, decoded_bytes: limits::ART_BYTES });
    let mut seen: FxHashMap<String, (&Layer, &str)> = FxHashMap::default();
    let mut replaced = Replaced::default();
    for (layer, is_checked) in layers.iter().rev() {
        // The built-in art is small, and leaves the whole allowance to the mods.
        let is_base = std::ptr::eq(layer, layers.base());
        for (path, below_gfx, content) in layer.art().filter(|(path, ..)| is_png(path)) {
            if replaced.hides(below_gfx) {
                continue;
            }
            if let Some((owner, first)) = seen.insert(Art::key(below_gfx), (layer, path)) {
                if std::ptr::eq(owner, layer) {
                    let message = format!(
                        "this picture is not used, since its name differs from '{first}' only in letter case or accents"
                    );
                    report.push(layer.fault(Severity::Warning, path, message));
                }
                continue;
            }
            let bytes = match content.read(limits::PNG_BYTES) {
                Ok(bytes) if !is_checked => {
                    let known = unchanged(previous, below_gfx, &bytes, false);
                    pictures
                        .push(known.unwrap_or_else(|| Arc::new(Picture::new(below_gfx, bytes))));
                    continue;
                }
                Ok(bytes) if is_base => Ok(bytes),
                Ok(bytes) => spend(&mut budget, &bytes).map(|()| bytes),
                Err(cause) => Err(Some(cause.to_string())),
            };
            let is_outside = content.is_outside();
            match bytes {
                Ok(bytes) => measured.push(Measured { layer, path, below_gfx, bytes, is_outside }),
                Err(cause) => pictures.push(refused(layer, path, below_gfx, cause, report)),
            }
        }
        if !is_base {
            replaced.add(layer);
        }
    }
    for Measured { layer, path, below_gfx, bytes, is_outside } in measured {
        pictures.push(match unchanged(previous, below_gfx, &bytes, is_outside) {
            _ if budget.is_none() => refused(layer, path, below_gfx, None, report),
            Some(same) => same,
            _ => Picture::decode(below_gfx, bytes).map_or_else(
                |cause| refused(layer, path, below_gfx, Some(cause.to_string()), report),
                |mut picture| {
                    picture.is_outside = is_outside;
                    Arc::new(picture)
                },
            ),
        });
    }
    Art::new(pictures)
}

/// The scenery that later packs have replaced under other names than its own.
#[derive(Default)]
struct Replaced {
    /// Series that were numbered from 0 or 1, which stand in for every frame, relief and `_on` form.
    whole: FxHashSet<String>,
    /// `torch-02.png` replaces `torch-2.png`.
    frames: FxHashSet<(String, Option<u32>, bool)>,
    /// The props and creatures that have a new first picture, which stands in for all of theirs.
    figures: FxHashSet<String>,
    /// A glow is of no use over another picture than its own.
    scenery: FxHashSet<String>,
}

impl Replaced {
    fn add(&mut self, layer: &Layer) {
        let keys =
            layer.art().filter(|(path, ..)| is_png(path)).map(|(_, below, _)| Art::key(below));
        let (figures, mut keys): (FxHashSet<_>, _) =
            keys.partition(|key| Art::figure_of(key).is_some());
        keys.retain(|key| Art::is_scenery(key));
        self.figures.extend(figures.iter().filter_map(|key| {
            let (figure, name) = (Art::figure_of(key)?, FrameName::of(key));
            let is_first = [figure, &format!("{figure}/front")].contains(&name.series)
                && name.number < Some(2);
            is_first.then(|| figure.to_owned())
        }));
        for name in keys.iter().map(|key| FrameName::of(key)).filter(|name| name.is_dashed) {
            let is_first = matches!(name.number, Some(0 | 1)) && !name.is_relief;
            if is_first && !keys.contains(&format!("{}.png", name.series)) {
                self.whole.insert(name.series.into());
            }
            self.frames.insert((name.series.into(), name.number, name.is_relief));
        }
        self.scenery.extend(keys);
    }

    fn hides(&self, below_gfx: &str) -> bool {
        if self.scenery.is_empty() && self.figures.is_empty() {
            return false;
        }
        let key = Art::key(below_gfx);
        if let Some(figure) = Art::figure_of(&key) {
            return self.figures.contains(figure);
        }
        if let Some(picture) = key.strip_suffix(".glow.png").map(|stem| format!("{stem}.png")) {
            return self.scenery.contains(&picture) || self.hides(&picture);
        }
        let name = FrameName::of(&key);
        (name.is_dashed || name.number.is_none())
            && ([name.series, name.family()].iter().any(|series| self.whole.contains(*series))
                || self.frames.contains(&(name.series.into(), name.number, name.is_relief)))
    }
}

/// The same picture from an earlier load, with all that has been prepared from it.
fn unchanged(
    previous: Option<&Art>,
    path: &str,
    bytes: &[u8],
    is_outside: bool,
) -> Option<Arc<Picture>> {
    let is_same =
        |it: &&Arc<Picture>| (it.path(), it.bytes(), it.is_outside) == (path, bytes, is_outside);
    previous?.picture(path).filter(is_same).cloned()
}

/// The budget becomes None when it runs out, which only the first file past it gives as a cause.
fn spend(budget: &mut Option<Budget>, bytes: &[u8]) -> Result<(), Option<String>> {
    let (width, height) =
        png::measure(bytes, limits::ART_SIDE).map_err(|cause| cause.to_string())?;
    let left = budget.take().ok_or(None)?;
    let over = |what, limit: u64| {
        format!("with it, the {what} in all is over the limit of {} MiB", limit >> 20)
    };
    let decoded_bytes = left.decoded_bytes.checked_sub(4 * u64::from(width * height));
    let file_bytes = left.file_bytes.checked_sub(bytes.len() as u64);
    *budget = Some(Budget {
        decoded_bytes: decoded_bytes.ok_or_else(|| over("decoded art", limits::ART_BYTES))?,
        file_bytes: file_bytes.ok_or_else(|| over("size of the PNG files", limits::PNG_BYTES))?,
    });
    Ok(())
}

fn refused(
    layer: &Layer,
    path: &str,
    below_gfx: &str,
    cause: Option<String>,
    report: &mut Report,
) -> Arc<Picture> {
    if let Some(cause) = cause {
        report.push(layer.fault(
            Severity::Error,
            path,
            format!("cannot use the image '{below_gfx}': {cause}"),
        ));
    }
    Arc::new(Picture::new(below_gfx, Vec::new()))
}

/// The path below `gfx/` that a `floor_image` names.
pub fn sprite_path(name: &str) -> Result<String, String> {
    let slashed = name.replace('\\', "/");
    if slashed.starts_with(['/'])
        || slashed.starts_with("~/")
        || slashed.get(1..2) == Some(":")
        || slashed.contains(":/")
    {
        return Err(format!(
            "the image path '{name}' is absolute: put the file in gfx/{} and give its name alone",
            Art::ITEMS
        ));
    }
    let mut parts: Vec<_> = ["gfx"].into_iter().chain(Art::ITEMS.split('/')).collect();
    for part in slashed.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part != ".." {
            parts.push(part);
        } else if parts.pop().is_none() {
            return Err(format!("the image path '{name}' leaves the pack"));
        }
    }
    match parts.split_first() {
        Some((first, below)) if first.eq_ignore_ascii_case("gfx") => Ok(below.join("/")),
        _ => Err(format!("the image path '{name}' leaves gfx/, where a pack's pictures are")),
    }
}

/// The `floor_image` that names a path below `gfx/`.
pub fn sprite_name(path: &str) -> String {
    match path.splitn(3, '/').nth(2) {
        Some(name) if Art::key(path).starts_with(&Art::key(&format!("{}/", Art::ITEMS))) => {
            name.into()
        }
        _ => format!("../../{path}"),
    }
}
