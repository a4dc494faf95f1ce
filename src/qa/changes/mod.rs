//! The differences between two packs, each of which can be reversed on its own.

mod art;
mod influence;
mod levels;
mod merged;
mod moves;
mod registry;
mod sites;
mod stacks;
pub mod wording;

pub use influence::Suspects;

use super::frame::TestFrame;
use super::relocation::Relocation;
use crate::engine::art::Picture;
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
    /// False for a picture or a text.
    pub bears_on_play: bool,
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
            bears_on_play: true,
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

    pub fn describe(&self) -> String {
        format!("{}: {}", self.subject, self.what)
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
    /// By [`Art::key`](crate::engine::art::Art::key); None to leave a picture out.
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
        let art = self.pack.art.edited(self.pictures.into_iter().collect());
        Pack { art: Arc::new(art), ..self.pack }
    }
}

fn relocated(old: &Pack, relocation: Option<&Relocation>, new: &Pack) -> Pack {
    let moved = relocation.map(|it| Arc::new(it.apply(&old.dungeon, &new.dungeon)));
    Pack { dungeon: moved.unwrap_or(old.dungeon.clone()), ..old.clone() }
}

fn with_room_for(old: &Pack, new: &Pack) -> Pack {
    Pack {
        registry: Arc::new(registry::with_old_kinds(&old.registry, &new.registry)),
        dungeon: Arc::new(levels::with_room(&old.dungeon, &new.dungeon)),
        ..new.clone()
    }
}

pub struct Changes {
    /// As it was recorded.
    pub recorded: Pack,
    /// The same, once its map has moved as the new one has.
    pub old: Pack,
    /// That move, which is the first of the changes and cannot be reversed.
    pub relocation: Option<Relocation>,
    pub list: Vec<Change>,
    /// The new pack, with room for all that the old one had: its kinds of item, levels and cells.
    union_pack: Pack,
    influences: Influences,
    stacks: Vec<(stacks::Stack, Merged<Item>)>,
    devices: Vec<(Place, Merged<Device>)>,
    strays: moves::Strays,
}

impl Changes {
    pub fn between(recorded: Pack, new: &Pack) -> Self {
        let relocation = Relocation::between(&recorded.dungeon, &new.dungeon);
        let old = relocated(&recorded, relocation.as_ref(), new);
        let union_pack = with_room_for(&old, new);
        let mut changes = Self {
            influences: Influences::new([&old.dungeon, &new.dungeon]),
            old: old.clone(),
            union_pack,
            list: Vec::new(),
            stacks: Vec::new(),
            devices: Vec::new(),
            strays: Default::default(),
            recorded,
            relocation,
        };
        if let Some(what) = changes.relocation.as_ref().map(Relocation::describe) {
            changes.add(Change::new("the map has moved".into(), what), Influence::Scenes);
        }
        changes.compare_art(&old, new);
        changes.compare_kinds(&old.registry, &new.registry);
        changes.compare_creatures(&old.registry, &new.registry);
        changes.compare_texts(&old.registry, &new.registry);
        changes.compare_dungeons(&old.dungeon, &new.dungeon);
        changes
    }

    /// One pack with the changes that two others have each made to `base`.
    pub fn merge(base: &Pack, mut ours: Pack, mut theirs: Pack) -> Pack {
        if Relocation::between(&base.dungeon, &theirs.dungeon).is_some() {
            std::mem::swap(&mut ours, &mut theirs);
        }
        let relocation = Relocation::between(&base.dungeon, &ours.dungeon);
        let [base, theirs] = [base, &theirs].map(|it| relocated(it, relocation.as_ref(), &ours));
        // Reversing the way from theirs back to the base makes their changes.
        let mut changes = Self::between(theirs, &base);
        changes.union_pack = with_room_for(&changes.union_pack, &ours);
        changes.reversing(0..changes.list.len())
    }

    /// What a frame was called when it was recorded. None if its cell has been inserted since.
    pub fn old_self<'f>(&self, frame: TestFrame<'f>) -> Option<TestFrame<'f>> {
        match (frame, &self.relocation) {
            (TestFrame::Pose(pose), Some(moved)) => moved.old_pose(pose).map(TestFrame::Pose),
            _ => Some(frame),
        }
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
    pub fn suspects(&self, frame: TestFrame<'_>) -> Suspects<'_> {
        self.influences.suspects(frame)
    }

    /// "TORCH (ITEM003)", by the name that either pack has for it.
    pub fn item_name(&self, id: &str) -> String {
        let text =
            [&self.union_pack, &self.old].into_iter().find_map(|it| it.registry.texts.get(id));
        text.map_or(id.into(), |text| format!("{} ({id})", wording::shortened(text)))
    }
}
