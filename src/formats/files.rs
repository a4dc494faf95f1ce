//! Reading within a limit, and writing so that nothing is ever half-written.

use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Reads a whole file, or refuses it unread if it is longer than `limit`, a whole number of MiB.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = fs::File::open(path)?;
    let length = file.metadata()?.len();
    within(length, limit)?;
    // A pipe or a device reports no length.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    within(bytes.len() as u64, limit).map(|()| bytes)
}

/// Refuses a file's length if it is over `limit`, a whole number of MiB.
pub fn within(length: u64, limit: u64) -> io::Result<()> {
    let too_large = || format!("the file is larger than the limit of {} MiB", limit >> 20);
    if length > limit { Err(io::Error::other(too_large())) } else { Ok(()) }
}

/// Replaces a file in one step, through any symbolic link, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let attempt = || -> io::Result<()> {
        // Replacing /dev/stdout or a named pipe would destroy it.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return fs::write(path, bytes);
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        fs::create_dir_all(folder_of(&target))?;
        let mut file = AtomicWriteFile::open(&target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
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

/// `STEM-001.EXTENSION` in a folder, with the first number that is free.
pub fn unused_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut names = (1u64..).map(|number| folder.join(format!("{stem}-{number:03}.{extension}")));
    names.find(|path| !path.exists()).expect("the numbers never run out")
}
