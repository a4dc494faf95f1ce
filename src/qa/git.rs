//! A pack as it was at a git revision.

use anyhow::{Context, Result, ensure};
use std::ffi::OsStr;
use std::io::{BufRead, Read, Seek, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

const LINK_MODE: &str = "120000";

fn git(folder: &Path, words: &[&OsStr], input: Stdio) -> Result<Vec<u8>> {
    let mut command = Command::new("git");
    command.arg("--literal-pathspecs").arg("-C").arg(folder).args(words).stdin(input);
    let output = command.output().context("cannot run git")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(output.stdout)
}

/// Writes a pack's folder or file below `into`, and gives its path there. `git archive` will not do,
/// since it leaves out what is marked `export-ignore`.
pub fn check_out(pack: &Path, revision: &str, into: &Path) -> Result<PathBuf> {
    let attempt = || {
        let pack = pack.canonicalize()?;
        let (folder, name) = match pack.parent().zip(pack.file_name()).filter(|_| !pack.is_dir()) {
            Some(found) => found,
            None => (&*pack, OsStr::new(".")),
        };
        let words = ["ls-tree", "-r", "-z", "--end-of-options", revision].map(OsStr::new);
        let listing = git(folder, &[&words[..], &[name]].concat(), Stdio::null())?;
        let listing = String::from_utf8_lossy(&listing);
        let entries = listing.split('\0').filter_map(|entry| {
            let (head, path) = entry.split_once('\t')?;
            let (mode, id) = head.split_once(" blob ")?;
            Some((mode, id, Path::new(path)))
        });
        let entries = Vec::from_iter(entries);
        ensure!(!entries.is_empty(), "that revision does not have it");
        let mut ids = tempfile::tempfile()?;
        entries.iter().try_for_each(|(_, id, _)| writeln!(ids, "{id}"))?;
        ids.rewind()?;
        let blobs = git(folder, &["cat-file", "--batch"].map(OsStr::new), ids.into())?;
        let mut blobs = &blobs[..];
        for (mode, _, path) in entries {
            ensure!(mode != LINK_MODE, "{} is a link, which is not followed", path.display());
            ensure!(
                path.components().all(|it| matches!(it, Component::Normal(_))),
                "a path leaves it"
            );
            let (mut header, mut bytes, path) = (String::new(), Vec::new(), into.join(path));
            blobs.read_line(&mut header)?;
            let length = header.trim().rsplit(' ').next().and_then(|it| it.parse().ok());
            (&mut blobs)
                .take(length.context("git lacks one of its files")?)
                .read_to_end(&mut bytes)?;
            blobs.read_line(&mut header)?;
            std::fs::create_dir_all(path.parent().unwrap_or(into))?;
            std::fs::write(path, bytes)?;
        }
        Ok(into.join(name))
    };
    attempt().with_context(|| format!("cannot read {} as of {revision}", pack.display()))
}
