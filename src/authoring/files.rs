//! Reading within a limit, and writing so that nothing is ever half-written.

use crate::engine::formats::png;
use crate::engine::grid::Pose;
use crate::engine::limits::{self, within};
use crate::engine::pixels::Image;
use anyhow::{Context, Result, bail};
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// What a clone without Git LFS has in place of a large file starts with this.
const LFS_POINTER: &[u8] = b"version https://git-lfs.";
const MOST_LINKS: usize = 40;

/// Reads a whole file, or refuses it unread if it is longer than `limit`, a whole number of MiB.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = fs::File::open(path)?;
    let length = file.metadata()?.len();
    within(length, limit)?;
    // A pipe or a device reports no length.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.starts_with(LFS_POINTER) {
        let message = "it is only a Git LFS pointer: run `git lfs pull` to fetch the file itself";
        return Err(io::Error::other(message));
    }
    within(bytes.len() as u64, limit).map(|()| bytes)
}

pub fn read_png(path: &Path) -> Result<Image> {
    let attempt = || png::decode_screenshot(&read(path, limits::PNG_BYTES)?);
    attempt().with_context(|| format!("cannot read {}", path.display()))
}

/// With the pose that it was drawn from, if it is a frame.
pub fn write_png(path: &Path, image: &Image, pose: Option<Pose>) -> Result<()> {
    write(path, &png::encode(image, pose)?)
}

/// Replaces a file in one step, through any symbolic link, making its folder if need be. A
/// read-only file is refused.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let attempt = || -> io::Result<()> {
        // Replacing /dev/stdout or a named pipe would destroy it.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return fs::write(path, bytes);
        }
        let target = link_target(path)?;
        Ok(staged_for(&target, bytes)?.persist(&target).map(drop)?)
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Fails as [`write`] would, but leaves the file as it is.
#[cfg(feature = "game")]
pub fn check_writable(path: &Path) -> Result<()> {
    if path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return Ok(());
    }
    let staged = link_target(path).and_then(|target| staged_for(&target, &[]));
    staged.map(drop).with_context(|| format!("cannot write {}", path.display()))
}

/// Writes `STEM-001.EXTENSION` in a folder, with a number after all that are there. Two programs
/// that do so at once get a file each.
pub fn write_numbered(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
    let path = |number: u64| folder.join(format!("{stem}-{number:03}.{extension}"));
    let entries = fs::read_dir(folder_of(&path(1))).into_iter().flatten().flatten();
    let numbers = entries.filter_map(|entry| number_in(&entry.path(), stem, extension));
    let first = numbers.max().map_or(1, |last| u64::from(last) + 1);
    let attempt = || -> io::Result<PathBuf> {
        let (mut staged, mut number) = (staged_for(&path(first), bytes)?, first);
        loop {
            match staged.persist_noclobber(path(number)) {
                Ok(_) => return Ok(path(number)),
                Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                    (staged, number) = (taken.file, number + 1);
                }
                Err(fault) => return Err(fault.error),
            }
        }
    };
    attempt().with_context(|| format!("cannot write {}", path(first).display()))
}

/// The number of a file that [`write_numbered`] could have named.
pub fn number_in(path: &Path, stem: &str, extension: &str) -> Option<u32> {
    let name = path.file_name()?.to_str()?.strip_prefix(stem)?.strip_prefix('-')?;
    let digits = name.strip_suffix(extension)?.strip_suffix('.')?;
    digits.parse().ok().filter(|number: &u32| format!("{number:03}") == digits)
}

/// Where a chain of symbolic links ends, even if no file is there yet.
pub fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&target) {
            Ok(next) => target = folder_of(&target).join(next),
            Err(_) => return Ok(target),
        }
    }
    Err(io::Error::other("it is a link that leads in a circle"))
}

/// A hidden file beside `target` that holds `bytes` and is ready to take its place.
fn staged_for(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let old = target.metadata().ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    fs::create_dir_all(folder_of(target))?;
    // Made here, since `tempfile` would keep the file private and name it in every error.
    let create = |path: &Path| fs::File::create_new(path);
    let mut staged =
        tempfile::Builder::new().prefix(".flagstone-").make_in(folder_of(target), create)?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and only root needs to.
            let _ = fchown(staged.as_file(), Some(old.uid()), Some(old.gid()));
        }
        staged.as_file().set_permissions(old.permissions())?;
    }
    staged.as_file_mut().write_all(bytes)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Fills a folder that is new or empty with all of `files`, or leaves it as it was.
pub fn write_new_folder(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    let existed = folder.exists();
    if existed && fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_some()) {
        bail!("{} is not an empty folder: choose a new name", folder.display());
    }
    let attempt = || -> io::Result<()> {
        // An existing folder is kept, since it may be someone's working directory.
        let beside = if existed { folder } else { folder_of(folder) };
        fs::create_dir_all(beside)?;
        let staging = tempfile::Builder::new().prefix(".flagstone-").tempdir_in(beside)?;
        let staged = staging.path().join("pack");
        fs::create_dir(&staged)?;
        for (name, bytes) in files {
            let path = staged.join(name);
            fs::create_dir_all(folder_of(&path))?;
            fs::write(path, bytes)?;
        }
        if !existed {
            return fs::rename(&staged, folder);
        }
        for entry in fs::read_dir(&staged)? {
            let entry = entry?;
            fs::rename(entry.path(), folder.join(entry.file_name()))?;
        }
        Ok(())
    };
    attempt().with_context(|| format!("cannot write {}", folder.display()))
}

/// The same for every spelling of a folder's name, and before and after the folder is made.
pub fn full_path(folder: &Path) -> PathBuf {
    let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
    let resolved = |known: &Path| {
        let rest = folder.strip_prefix(known).ok()?.components();
        Some(known.canonicalize().ok()?.components().chain(rest).collect())
    };
    folder.ancestors().find_map(resolved).unwrap_or_else(|| folder.clone())
}
