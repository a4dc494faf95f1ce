//! Pictures that were repainted, added or removed.

use super::influence::{Influence, Range};
use super::{Change, Changes, Version, wording};
use crate::engine::art::{Art, ArtFolder, CreatureArt, Font, Picture, WallSet};
use crate::engine::pack::Pack;
use crate::engine::world::Name;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

impl Changes {
    pub(super) fn compare_art(&mut self, old: &Pack, new: &Pack) {
        let mut pairs: BTreeMap<String, [Option<&Arc<Picture>>; 2]> = BTreeMap::new();
        let mut users: BTreeMap<String, BTreeSet<Name>> = BTreeMap::new();
        for (side, pack) in [old, new].into_iter().enumerate() {
            for picture in pack.art.pictures() {
                pairs.entry(Art::key(picture.path())).or_default()[side] = Some(picture);
            }
            for kind in pack.registry.kinds() {
                let frames = pack
                    .art
                    .item_sprite(kind, &pack.registry)
                    .into_iter()
                    .flat_map(|it| it.frames());
                for sprite in
                    frames.chain(kind.icon.as_ref().and_then(|it| pack.art.floor_sprite(it)))
                {
                    users.entry(Art::key(sprite.path())).or_default().insert(kind.id.clone());
                }
            }
        }
        for (key, pair) in pairs {
            let (picture, verb, only_in) = match pair {
                [Some(old), Some(new)] if old.bytes() != new.bytes() => (new, "changed", None),
                [None, Some(new)] => (new, "added", Some(Version::New)),
                [Some(old), None] => (old, "removed", Some(Version::Old)),
                _ => continue,
            };
            let items = Vec::from_iter(users.remove(&key).unwrap_or_default());
            let file = format!("gfx/{}", picture.path());
            let (change, influence) = match (scenery(&key), items.first()) {
                (None, Some(first)) => {
                    let subject = wording::first_of(&self.item_name(first), items.len(), "item");
                    let change = Change::new(subject, format!("sprite {verb} ({file})"));
                    (
                        Change { items: items.clone(), ..change },
                        Influence::Items(&items, Range::Sight),
                    )
                }
                (subject, _) => {
                    let subject = subject.unwrap_or("a picture".into());
                    (Change::new(subject, format!("{verb} ({file})")), Influence::Everywhere)
                }
            };
            let change =
                Change { only_in, bears_on_play: false, ..change }.holding(picture.bytes());
            let undo = move |draft: &mut super::PackDraft, old: &Pack| {
                draft.pictures.insert(key.clone(), old.art.picture(&key).cloned());
            };
            self.add(change.undone_by(undo), influence);
        }
    }
}

/// What a picture is for, by its [`Art::key`], unless it can only be a sprite.
fn scenery(key: &str) -> Option<String> {
    if Font::page_of(key).is_some() || Font::is_file(key) {
        return Some("the font".into());
    }
    let (folder, file) = key.rsplit_once('/')?;
    let stem = file.split(['-', '.']).next()?;
    if let Some(set) = folder.strip_prefix(&Art::key(&format!("{}/", WallSet::FOLDER))) {
        return Some(format!("{} texture of the {set} set", stem.replace('_', " ")));
    }
    if let Some(name) = folder.strip_prefix(&Art::key(&format!("{}/", CreatureArt::FOLDER))) {
        return Some(format!("{} picture of the creature {name}", stem.replace('_', " ")));
    }
    let kind = match ArtFolder::ALL
        .into_iter()
        .find(|art_folder| Art::key(art_folder.folder()) == folder)?
    {
        ArtFolder::Doors => "door style",
        ArtFolder::Ground => "ground overlay",
        ArtFolder::Ornaments => "ornament",
        ArtFolder::Effects => "effect",
        ArtFolder::Props => "prop",
        ArtFolder::Endings => "ending picture",
        ArtFolder::Map | ArtFolder::MapGround | ArtFolder::MapOrnaments => "the HUD's map tile",
        ArtFolder::Screen => "the HUD's",
    };
    Some(format!("{kind} {stem}"))
}
