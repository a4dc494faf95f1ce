//! Warns of the files in a pack that were meant to be read, and are not.

use crate::authoring::files;
use crate::engine::art::Art;
use crate::engine::diagnostic::{Diagnostic, Report, Severity};
use crate::engine::formats::{png, screenshot};
use crate::engine::keyword::nearest;
use crate::engine::limits;
use crate::engine::pack::Layer;
use crate::engine::pack::file_names::{
    CREATURES, DUNGEON, GFX, ITEMS, MANIFEST, SOUNDS, TEXTS, XML_FILES, is_ignored, is_read,
    language_of, slashed,
};
use crate::engine::pack::pictures::is_png;
use crate::engine::pack::sound_files::is_sound;
use rustc_hash::{FxHashMap, FxHashSet};
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// The search for pictures outside `gfx` goes this deep, and through this many entries.
const DEEPEST: usize = 5;
const MOST_SEARCHED: usize = 5000;

pub fn warn(layer: &Layer, folder: &Path, base: &Layer, report: &mut Report) {
    let advice = xml_files(layer)
        .chain(other_formats(layer))
        .chain(other_sounds(layer))
        .chain(misplaced(layer, folder, base));
    for (path, advice) in advice {
        report.push(layer.fault(Severity::Warning, &path, advice));
    }
    if !layer.paths().any(is_read) {
        report.push(emptiness(layer, folder));
    }
}

fn xml_files(layer: &Layer) -> impl Iterator<Item = (String, String)> {
    layer.paths().filter(|path| !path.contains('/')).filter_map(|path| {
        if language_of(path).is_some() || path.eq_ignore_ascii_case(MANIFEST) {
            return None;
        }
        let key = Art::key(path);
        let as_translation = key.replacen(['_', '-'], ".", 1);
        if language_of(&as_translation).is_some() {
            return Some((
                path.to_owned(),
                format!("this file is not read: name a translation '{as_translation}'"),
            ));
        }
        let doubled = key.strip_suffix(".txt").or(key.strip_suffix(".xml"));
        let meant = nearest(&key, XML_FILES).filter(|_| key.ends_with(".xml"));
        let meant = meant.or(XML_FILES.into_iter().find(|&name| doubled == Some(name)));
        let advice = match meant.map(|meant| (meant, layer.find(meant))) {
            Some((meant, None)) => format!("did you mean '{meant}'?"),
            Some((_, Some((read, _)))) if read == path => return None,
            Some((_, Some((read, _)))) => format!("'{read}' is read in its place"),
            None if key.ends_with(".xml") => {
                format!("move what it declares into {ITEMS}, {CREATURES}, {TEXTS} or {DUNGEON}")
            }
            None => return None,
        };
        Some((path.to_owned(), format!("this file is not read: {advice}")))
    })
}

/// The name of a picture's file without its extension, as [`Art::key`] has it.
fn stem(path: &str) -> String {
    Art::key(path.rsplit_once('.').map_or(path, |(stem, _)| stem))
}

/// A painting program's own file may stay beside the PNG that was saved from it.
fn other_formats(layer: &Layer) -> impl Iterator<Item = (String, String)> {
    let paths = || layer.art().map(|(path, ..)| path);
    let saved: FxHashSet<_> = paths().filter(|path| is_png(path)).map(stem).collect();
    let unread = paths()
        .filter(move |path| screenshot::is_named_as_picture(path) && !saved.contains(&stem(path)));
    let advice = "this picture is not read: only PNG files are, so save it as one";
    unread.map(|path| (path.to_owned(), advice.into()))
}

/// A recording in another format may stay beside the WAV or Ogg file that was made from it.
fn other_sounds(layer: &Layer) -> impl Iterator<Item = (String, String)> {
    const FORMATS: [&str; 8] = [".mp3", ".flac", ".m4a", ".aac", ".aif", ".aiff", ".opus", ".wma"];
    let paths = || layer.sounds().map(|(path, ..)| path);
    let saved: FxHashSet<_> = paths().filter(|path| is_sound(path)).map(stem).collect();
    let unread = paths().filter(move |path| {
        FORMATS.iter().any(|it| Art::key(path).ends_with(it)) && !saved.contains(&stem(path))
    });
    let advice = "this sound is not read: only WAV and Ogg Vorbis files are, so save it as one";
    unread.map(|path| (path.to_owned(), advice.into()))
}

/// Pictures outside `gfx` that have a built-in one's name, or are in one of its folders. Others,
/// such as a cover or a screenshot, are not meant for the game.
fn misplaced(layer: &Layer, folder: &Path, base: &Layer) -> Vec<(String, String)> {
    let last_two = |path: &str| {
        let mut parts = path.rsplit('/');
        let name = stem(parts.next().unwrap_or_default());
        (Art::key(parts.next().unwrap_or_default()), name)
    };
    let (mut by_name, mut by_folder) = (FxHashMap::default(), FxHashMap::default());
    for (path, ..) in base.art() {
        let ((parent, name), home) = (last_two(path), slashed(files::folder_of(path.as_ref())));
        by_name.entry(name).or_insert(home.clone());
        by_folder.entry(parent).or_insert(home);
    }
    let placed: FxHashSet<_> = layer.art().map(|(path, ..)| last_two(path).1).collect();
    let inside = |path: &Path| slashed(path.strip_prefix(folder).unwrap_or(path));
    let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST).sort_by_file_name();
    let walk = walk.into_iter().filter_entry(|entry| {
        let (path, name) = (entry.path(), inside(entry.path()));
        let is_other_pack = XML_FILES.iter().any(|file| path.join(file).exists());
        !(is_read(&name) || is_ignored(&name) || is_other_pack)
    });
    let pictures = walk.take(MOST_SEARCHED).flatten().filter(|entry| entry.file_type().is_file());
    let advised = pictures.filter_map(|entry| {
        let path = inside(entry.path());
        let (parent, name) = last_two(&path);
        let home = by_folder.get(&parent).or(by_name.get(&name))?;
        let is_frame = || {
            files::read(entry.path(), limits::PNG_BYTES)
                .is_ok_and(|it| png::recorded_pose(&it).is_some())
        };
        (screenshot::is_named_as_picture(&path) && !placed.contains(&name) && !is_frame()).then(
            || {
                let how = if is_png(&path) { "move it to" } else { "save it as a PNG in" };
                (
                    path,
                    format!(
                        "this picture is not read, since it is not below {GFX}/: {how} {home}/"
                    ),
                )
            },
        )
    });
    advised.collect()
}

fn emptiness(layer: &Layer, folder: &Path) -> Diagnostic {
    let inside = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let inner = inside.filter(|path| XML_FILES.iter().any(|name| path.join(name).is_file())).min();
    let advice =
        inner.map_or_else(String::new, |inner| format!(": did you mean '{}'?", inner.display()));
    let message = format!(
        "this pack changes nothing, since it has no {ITEMS}, {CREATURES}, {TEXTS}, {DUNGEON}, pictures in {GFX}/ or sounds in {SOUNDS}/{advice}"
    );
    Diagnostic::of_file(Severity::Warning, &layer.name, message)
}
