//! Gathers the packs' pictures, within the limits.

use super::layer::Layer;
use super::load::Layers;
use crate::art::{Art, Picture};
use crate::diagnostic::{Report, Severity};
use crate::formats::png;
use crate::limits;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::sync::Arc;

/// A file whose header is good.
struct Measured<'a> {
    layer: &'a Layer,
    path: &'a str,
    below_gfx: &'a str,
    bytes: Cow<'static, [u8]>,
}

/// What is left of the limits on all art together.
struct Budget {
    file_bytes: u64,
    decoded_bytes: u64,
}

pub fn is_png(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("png"))
}

/// A picture that is reported stays as one with no bytes, so that it is not reported as missing too.
pub fn load(layers: &Layers, previous: Option<&Art>, report: &mut Report) -> Art {
    let (mut pictures, mut measured) = (Vec::new(), Vec::new());
    let mut budget =
        Some(Budget { file_bytes: limits::PNG_BYTES, decoded_bytes: limits::ART_BYTES });
    let mut seen: FxHashMap<String, (&Layer, &str)> = FxHashMap::default();
    for (layer, is_checked) in layers.iter().rev() {
        // The built-in art is small, and leaves the whole allowance to the mods.
        let is_base = std::ptr::eq(layer, layers.base());
        for (path, below_gfx, content) in layer.art().filter(|(path, ..)| is_png(path)) {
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
                    let known = unchanged(previous, below_gfx, &bytes);
                    pictures
                        .push(known.unwrap_or_else(|| Arc::new(Picture::new(below_gfx, bytes))));
                    continue;
                }
                Ok(bytes) if is_base => Ok(bytes),
                Ok(bytes) => spend(&mut budget, &bytes).map(|()| bytes),
                Err(cause) => Err(Some(cause.to_string())),
            };
            match bytes {
                Ok(bytes) => measured.push(Measured { layer, path, below_gfx, bytes }),
                Err(cause) => pictures.push(refused(layer, path, below_gfx, cause, report)),
            }
        }
    }
    for Measured { layer, path, below_gfx, bytes } in measured {
        pictures.push(match unchanged(previous, below_gfx, &bytes) {
            _ if budget.is_none() => refused(layer, path, below_gfx, None, report),
            Some(same) => same,
            _ => Picture::decode(below_gfx, bytes).map_or_else(
                |cause| refused(layer, path, below_gfx, Some(cause.to_string()), report),
                Arc::new,
            ),
        });
    }
    Art::new(pictures)
}

/// The same picture from an earlier load, with all that has been prepared from it.
fn unchanged(previous: Option<&Art>, path: &str, bytes: &[u8]) -> Option<Arc<Picture>> {
    previous?.picture(path).filter(|it| it.path() == path && it.bytes() == bytes).cloned()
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
