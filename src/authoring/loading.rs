//! Loads packs from folders and ZIP files, and checks them.

use super::listing::{self, EntryKind, FolderEntry};
use super::{check, files, pack_source, shipped};
use crate::engine::diagnostic::{Diagnostic, Report, Severity};
use crate::engine::pack::file_names::{is_read, is_xml};
use crate::engine::pack::{Content, Files, Layer, Layers, Loaded, OverlaidPacks, Pack};
use anyhow::{Context, Result, bail};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Lays folders over the built-in pack, later over earlier. Fails only if one cannot be opened.
pub fn load(folders: &[impl AsRef<Path>]) -> Result<Loaded> {
    let (layers, report) = open(None, folders)?;
    Ok(checked(&layers, None, report))
}

/// Like [`load`], but does not decode again the pictures and sounds that `previous` has.
#[cfg(feature = "game")]
pub fn reload(folders: &[impl AsRef<Path>], previous: &Pack) -> Result<Loaded> {
    let (layers, report) = open(None, folders)?;
    Ok(checked(&layers, Some(previous), report))
}

/// Like [`load`], but does not take the built-in pack on trust.
pub fn load_without_trust(folders: &[impl AsRef<Path>]) -> Result<Loaded> {
    let (layers, report) = open(None, folders)?;
    Ok(checked(&Layers { trusts_base: false, ..layers }, None, report))
}

/// Lays one mod that is in memory over the built-in pack. Messages call its folder `name`.
pub fn load_files(name: &str, files: Files) -> Loaded {
    let layers = Layers::over(Layer::built_in(), [Layer::in_memory(name, files)]);
    checked(&layers, Some(&Pack::built_in()), Report::default())
}

/// Like [`load`], with one more pack, which is in memory, under the folders.
pub fn load_over(name: &str, files: Files, folders: &[impl AsRef<Path>]) -> Result<Loaded> {
    let (layers, report) = open(Some(Layer::in_memory(name, files)), folders)?;
    Ok(checked(&layers, None, report))
}

pub fn checked(layers: &Layers, previous: Option<&Pack>, mut report: Report) -> Loaded {
    let previous = previous.map(|pack| (&*pack.art, &*pack.sounds));
    let order = check::PackOrder::read(layers, &mut report);
    if !order.check_requirements(&mut report) {
        // Every other fault may follow from that one.
        return Loaded::new(OverlaidPacks::of(layers, previous, &mut Report::default()), report);
    }
    let overlay = OverlaidPacks::of(layers, previous, &mut report);
    check::pack(layers, &overlay, &mut report);
    // Only `check` distrusts the base, and a player can do nothing about these.
    if !layers.trusts_base {
        order.warn_of_clashes(&overlay, &mut report);
    }
    Loaded::new(overlay, report)
}

/// The layers, and what was found wrong in listing the folders.
pub(super) fn open(under: Option<Layer>, folders: &[impl AsRef<Path>]) -> Result<(Layers, Report)> {
    let (mut layers, mut report) = (Layers::over(Layer::built_in(), under), Report::default());
    for folder in folders.iter().map(AsRef::as_ref) {
        let layer = match pack_source::is_zip(folder) {
            _ if shipped::is_shipped(folder) => {
                Layer::in_memory(shipped::SILENT_BELL, shipped::files())
            }
            false => layer_of(folder, &mut report)?,
            true => match pack_source::unzip(folder, |_| true) {
                Ok(files) => Layer::in_memory(&folder.display().to_string(), files),
                Err(cause) => {
                    let message = format!("cannot use this archive: {cause:#}");
                    report.push(Diagnostic::of_file(
                        Severity::Error,
                        &folder.display().to_string(),
                        message,
                    ));
                    continue;
                }
            },
        };
        check::unread_files(&layer, folder, layers.base(), &mut report);
        layers.all.push(layer);
    }
    Ok((layers, report))
}

struct FileOnDisk {
    path: PathBuf,
    is_outside: bool,
}

impl Content for FileOnDisk {
    fn read(&self, limit: u64) -> io::Result<Cow<'static, [u8]>> {
        files::read(&self.path, limit).map(Cow::Owned)
    }

    fn is_outside(&self) -> bool {
        self.is_outside
    }
}

fn layer_of(folder: &Path, report: &mut Report) -> Result<Layer> {
    let shown = folder.display().to_string();
    if folder.is_file() {
        bail!("{shown} is a file, but a pack is a folder or a ZIP: {}", advice_for_file(folder));
    }
    fs::read_dir(folder).with_context(|| format!("cannot open the pack {shown}"))?;
    let mut files = Vec::new();
    for FolderEntry { name, path, kind } in listing::list(folder) {
        let (severity, message) = match kind {
            EntryKind::File { is_outside } => {
                files.push((name, FileOnDisk { path, is_outside }));
                continue;
            }
            EntryKind::Folder | EntryKind::Special if is_xml(&name) => {
                (Severity::Error, "this should be an ordinary file".into())
            }
            EntryKind::Unreadable(cause) if is_read(&name) => {
                (Severity::Error, format!("cannot read this: {cause}"))
            }
            EntryKind::Repeated => {
                let advice = "links give it too many other names, so remove this one";
                (Severity::Warning, format!("this folder is not read: {advice}"))
            }
            _ => continue,
        };
        report.push(Diagnostic::of_file(severity, &path.display().to_string(), message));
    }
    Ok(Layer::new(&shown, files))
}

fn advice_for_file(file: &Path) -> String {
    match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "dat" => format!("turn it into one with `flagstone import {} -o DIR`", file.display()),
        "7z" | "rar" | "gz" | "tar" => "unpack it first".into(),
        _ => format!("give the folder that holds it, '{}'", files::folder_of(file).display()),
    }
}
