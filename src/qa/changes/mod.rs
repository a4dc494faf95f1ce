//! The differences between two packs, each of which can be reversed on its own.

mod art;
mod influence;
mod levels;
mod merged;
mod registry;
mod sites;
mod stacks;
pub mod wording;

pub use influence::Suspects;

use crate::engine::art::{Art, Picture};
use crate::engine::grid::Place;
use crate::engine::pack::Pack;
use crate::engine::world::{Device, Item, Level, Name, Site};
use influence::{Influence, Influences};
use merged::Merged;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    Old,
    New,
}

pub struct Change {
    /// What changed, as in "TORCH (ITEM003), level 0 cell 4,7 nw".
    pub subject: String,
    /// How, as in "removed".
    pub what: String,
    /// The kinds of item whose looks it changes, wherever they are.
    pub items: Vec<Name>,
    /// For a picture or a text that only one of the packs has, which.
    pub only_in: Option<Version>,
    /// A hash of whatever about the new state the words leave out.
    content: u64,
    /// None if it is a change to a [`Merged`] list.
    undo: Option<Undo>,
}

/// Copies one thing from the old pack.
type Undo = Box<dyn Fn(&mut PackDraft, &Pack) + Send + Sync>;

impl Change {
    fn new(subject: String, what: impl Into<String>) -> Self {
        Self {
            subject,
            what: what.into(),
            items: Vec::new(),
            only_in: None,
            content: 0,
            undo: None,
        }
    }

    fn holding(self, content: impl AsRef<[u8]>) -> Self {
        Self { content: xxh3_64(content.as_ref()), ..self }
    }

    fn undone_by(self, undo: impl Fn(&mut PackDraft, &Pack) + Send + Sync + 'static) -> Self {
        Self { undo: Some(Box::new(undo)), ..self }
    }

    /// The same on every machine, and different once the thing has been edited again.
    pub fn id(&self) -> String {
        short_id(&format!("{}\n{}\n{}", self.subject, self.what, self.content))
    }
}

pub fn short_id(text: &str) -> String {
    format!("{:010x}", xxh3_64(text.as_bytes()) >> 24)
}

/// A pack being put together, which copies only the parts that are edited.
struct PackDraft {
    pack: Pack,
    /// By [`Art::key`]; None to leave a picture out.
    pictures: FxHashMap<String, Option<Arc<Picture>>>,
}

impl PackDraft {
    fn level(&mut self, index: usize) -> &mut Level {
        &mut Arc::make_mut(&mut self.pack.dungeon).levels[index]
    }

    fn edit_site(&mut self, place: Place, edit: impl FnOnce(&mut Site)) {
        self.level(place.level).edit_site(place.cell, edit);
    }

    fn finish(self) -> Pack {
        if self.pictures.is_empty() {
            return self.pack;
        }
        let kept =
            self.pack.art.pictures().filter(|picture| {
                !matches!(self.pictures.get(&Art::key(picture.path())), Some(None))
            });
        let art = Art::new(kept.chain(self.pictures.values().flatten()).cloned());
        Pack { art: Arc::new(art), ..self.pack }
    }
}

pub struct Changes {
    pub old: Pack,
    pub list: Vec<Change>,
    /// The new pack, with room for all that the old one had: its kinds of item, levels and cells.
    union_pack: Pack,
    influences: Influences,
    stacks: Vec<(stacks::Stack, Merged<Item>)>,
    devices: Vec<(Place, Merged<Device>)>,
}

impl Changes {
    pub fn between(old: Pack, new: &Pack) -> Self {
        let union_pack = Pack {
            registry: Arc::new(registry::with_old_kinds(&old.registry, &new.registry)),
            dungeon: Arc::new(levels::with_room(&old.dungeon, &new.dungeon)),
            ..new.clone()
        };
        let mut changes = Self {
            influences: Influences::new([&old.dungeon, &new.dungeon]),
            old: old.clone(),
            union_pack,
            list: Vec::new(),
            stacks: Vec::new(),
            devices: Vec::new(),
        };
        changes.compare_art(&old, new);
        changes.compare_kinds(&old.registry, &new.registry);
        changes.compare_creatures(&old.registry, &new.registry);
        changes.compare_texts(&old.registry, &new.registry);
        changes.compare_dungeons(&old.dungeon, &new.dungeon);
        changes
    }

    /// Gives the change's index.
    fn add(&mut self, change: Change, influence: Influence<'_>) -> usize {
        self.influences.add(self.list.len(), influence);
        self.list.push(change);
        self.list.len() - 1
    }

    /// The new pack with some changes, by their indexes, reversed.
    pub fn reversing(&self, indexes: impl IntoIterator<Item = usize>) -> Pack {
        let mut draft = PackDraft { pack: self.union_pack.clone(), pictures: FxHashMap::default() };
        let mut is_reversed = vec![false; self.list.len()];
        for index in indexes {
            is_reversed[index] = true;
            self.list[index].undo.iter().for_each(|undo| undo(&mut draft, &self.old));
        }
        for ((place, corner), merged) in &self.stacks {
            if let Some(items) = merged.reversing(&is_reversed) {
                draft.edit_site(*place, |site| *site.stack_mut(*corner) = items);
            }
        }
        for (place, merged) in &self.devices {
            if let Some(devices) = merged.reversing(&is_reversed) {
                draft.edit_site(*place, |site| site.devices = devices);
            }
        }
        draft.finish()
    }

    /// The old pack with some changes, by their indexes, made.
    pub fn making(&self, indexes: impl IntoIterator<Item = usize>) -> Pack {
        let mut is_made = vec![false; self.list.len()];
        indexes.into_iter().for_each(|index| is_made[index] = true);
        self.reversing((0..self.list.len()).filter(|&index| !is_made[index]))
    }

    /// The changes that lie near enough to bear on a frame.
    pub fn suspects(&self, frame: super::frame::TestFrame<'_>) -> Suspects<'_> {
        self.influences.suspects(frame)
    }

    /// "TORCH (ITEM003)", by the name that either pack has for it.
    pub fn item_name(&self, id: &str) -> String {
        let text =
            [&self.union_pack, &self.old].into_iter().find_map(|it| it.registry.texts.get(id));
        text.map_or(id.into(), |text| format!("{} ({id})", wording::shortened(text)))
    }
}
