//! Makes one report of those of all shards.

use super::{JSON, KINDS, PICTURES, Png, ReportFolder, StoredResults, is_picture_name};
use crate::authoring::files;
use crate::engine::limits;
use crate::qa::Results;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Gives the results of the whole run, and the page's path.
pub fn combine(shards: &[PathBuf], output: &Path) -> Result<(Results, PathBuf)> {
    let parts = read_all(shards)?;
    let is_input = shards.iter().any(|it| same_file::is_same_file(it, output).unwrap_or(false));
    ensure!(!is_input, "{} is one of the shards: choose another folder", output.display());
    let report = ReportFolder::open(output, &Vec::from_iter(shards.iter().map(PathBuf::as_path)))?;
    let (mut all, mut causes, mut title) = (Results::default(), BTreeMap::new(), String::new());
    for (folder, StoredResults { title: own, results, passes, .. }) in parts {
        title = own;
        passes.into_iter().for_each(|name| all.pass(name));
        for mut failure in results.failures {
            let paths = std::mem::take(&mut failure.pictures);
            let pngs = [paths.expected, paths.actual, paths.difference]
                .map(|path| path.and_then(|path| picture_in(folder, &path)));
            failure.pictures = report.add(all.failures.len(), &failure.name, pngs)?;
            all.fail(failure);
        }
        for cause in results.causes {
            let frames = cause.frames;
            causes
                .entry(cause.id.clone())
                .and_modify(|it: &mut crate::qa::results::Cause| it.frames += frames)
                .or_insert(cause);
        }
        all.unseen = results.unseen;
        let new_notes =
            Vec::from_iter(results.notes.into_iter().filter(|it| !all.notes.contains(it)));
        all.notes.extend(new_notes);
    }
    all.unseen.retain(|edit| !causes.contains_key(&edit.id));
    all.causes = causes.into_values().collect();
    all.rank_causes();
    let page = report.finish(&title, &all, None)?;
    Ok((all, page))
}

/// Every shard of one run, once and in order.
fn read_all(folders: &[PathBuf]) -> Result<Vec<(&Path, StoredResults)>> {
    let (mut parts, mut count) = (BTreeMap::<_, (&Path, _)>::new(), None);
    for folder in folders {
        let path = folder.join(JSON);
        let attempt =
            || anyhow::Ok(serde_json::from_slice(&files::read(&path, limits::SAVE_BYTES)?)?);
        let stored: StoredResults =
            attempt().with_context(|| format!("cannot read {}", path.display()))?;
        let shard = stored
            .shard
            .with_context(|| format!("{} was made without --shard", folder.display()))?;
        let first = count.get_or_insert((shard.count, stored.title.clone()));
        ensure!(
            *first == (shard.count, stored.title.clone()),
            "{} is of another run",
            folder.display()
        );
        if let Some((other, _)) = parts.insert(shard.index, (folder, stored)) {
            bail!("{} and {} are the same shard", other.display(), folder.display());
        }
    }
    let count = count.map_or(0, |(count, _)| count);
    if let Some(lost) = (1..=count).find(|index| !parts.contains_key(index)) {
        bail!("shard {lost}/{count} is missing, so the run cannot be judged");
    }
    Ok(parts.into_values().collect())
}

/// A shard may come from another machine, so only a picture of its own is taken.
fn picture_in(folder: &Path, path: &str) -> Option<Png> {
    let (kind, name) = path.strip_prefix(PICTURES)?.strip_prefix('/')?.split_once('/')?;
    let path = folder.join(path);
    let is_own = KINDS.contains(&kind) && is_picture_name(name);
    (is_own && path.symlink_metadata().ok()?.is_file()).then_some(Png::File(path))
}
