//! Whether the items, creatures, pictures, sounds and characters that a dungeon names exist.

use super::fault::{Fault, KnownNames};
use crate::authoring::check::{sounds, texts};
use crate::engine::art::{ArtFolder, WallSet};
use crate::engine::diagnostic::{Report, Severity};
use crate::engine::formats::dungeon::{Part, Subject};
use crate::engine::grid::{Cell, Corner, Place};
use crate::engine::keyword::did_you_mean;
use crate::engine::world::{Creature, Device, Dungeon, Feature, Item, Name};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn check(dungeon: &Dungeon, known: KnownNames<'_>, found: &mut dyn FnMut(Fault)) {
    let mut checker = NameChecker { known, keys: known.registry.key_words(), found, errors: 0 };
    for (index, level) in dungeon.levels.iter().enumerate() {
        let at = (Place::new(index, Cell::default()), Part::Level);
        if known.art.wall_set(&level.walls).is_none() {
            let advice = checker.advice(&level.walls, known.art.wall_set_names());
            let (name, folder) = (&level.walls, WallSet::FOLDER);
            let needs = format!("gfx/{folder}/{name} needs a wall.png and a ground.png");
            checker.error(at, name, 0, format!("unknown wall set '{name}' ({needs}){advice}"));
        }
        checker.text(at, &level.name);
    }
    for (place, site) in dungeon.sites() {
        if let Some(Feature::Door(door)) = &site.feature {
            checker.picture((place, Part::Feature), ArtFolder::Doors, &door.style);
        }
        for (index, name) in site.overlays.iter().enumerate() {
            checker.picture((place, Part::Overlay(index)), ArtFolder::Ground, name);
        }
        for corner in Corner::ALL {
            checker.items((place, Part::Stack(corner)), site.stack(corner));
        }
        for (index, device) in site.devices.iter().enumerate() {
            checker.device((place, Part::Device(index)), device);
        }
    }
}

type PartAt = (Place, Part);

struct NameChecker<'a> {
    known: KnownNames<'a>,
    /// The registry's `key` words, in lower case.
    keys: FxHashSet<String>,
    found: &'a mut dyn FnMut(Fault),
    errors: usize,
}

impl NameChecker<'_> {
    fn error(&mut self, (place, part): PartAt, name: &str, earlier: usize, message: String) {
        self.errors += 1;
        let subject = Subject { place, part, name: Some((name.into(), earlier)) };
        (self.found)(Fault { severity: Severity::Error, subject, message, remedy: None });
    }

    fn advice<'n>(&self, name: &str, names: impl IntoIterator<Item = &'n str>) -> String {
        if self.errors < Report::MOST_ADVISED { did_you_mean(name, names) } else { String::new() }
    }

    fn picture(&mut self, at: PartAt, art_folder: ArtFolder, name: &str) {
        let art = self.known.art;
        if art.series(art_folder, name).is_none() {
            let advice = self.advice(name, art.names(art_folder));
            let message = format!("the image '{name}' is missing from gfx/{}", art_folder.folder());
            self.error(at, name, 0, message + &advice);
        }
    }

    fn text(&mut self, (place, part): PartAt, text: &str) {
        // A text that texts.xml holds is checked there.
        if !self.known.registry.texts.contains_key(text) {
            for message in texts::warnings(self.known.art, text) {
                (self.found)(Fault::new(Severity::Warning, place, part, message));
            }
        }
    }

    fn items(&mut self, at: PartAt, items: &[Item]) {
        let mut times: FxHashMap<&Name, usize> = FxHashMap::default();
        for item in items.iter().flat_map(Item::with_contents) {
            if self.known.has_all_kinds && self.known.registry.kind(&item.id).is_none() {
                let message = format!("unknown item '{}'{}", item.id, self.item_advice(&item.id));
                let earlier = times.entry(&item.id).and_modify(|times| *times += 1).or_default();
                self.error(at, &item.id, *earlier, message);
            }
            if let Some(text) = &item.text {
                self.text(at, text);
            }
        }
    }

    fn item_advice(&self, name: &str) -> String {
        if self.errors < Report::MOST_ADVISED {
            self.known.registry.advice_for(name)
        } else {
            String::new()
        }
    }

    fn device(&mut self, at: PartAt, device: &Device) {
        let KnownNames { registry, sounds, .. } = self.known;
        match (device.kind.creature(), device.image()) {
            (Some(Creature { id, .. }), _)
                if self.known.has_all_kinds && !registry.creatures.contains_key(id) =>
            {
                let advice = self.advice(id, registry.creatures.keys().map(|id| &**id));
                self.error(at, id, 0, format!("unknown creature '{id}'{advice}"));
            }
            (None, Some(name)) => self.picture(at, ArtFolder::of_device(device), name),
            _ => {}
        }
        if let Some(name) = device.kind.ending_picture() {
            self.picture(at, ArtFolder::Endings, name);
        }
        if let Some(name) = device.sound.as_ref().filter(|name| !sounds.has(name)) {
            let advice = self.advice(name, sounds.names());
            self.error(at, name, 0, sounds::missing(name) + &advice);
        }
        if let Some(text) = device.kind.text() {
            self.text(at, text);
        }
        self.items(at, &device.state.items);
        if let Some(wanted) = device.kind.wanted_item()
            && self.known.has_all_kinds
            && self.known.registry.kind(wanted).is_none()
            && !self.keys.contains(&wanted.to_ascii_lowercase())
        {
            let mut advice = self.advice(wanted, self.keys.iter().map(String::as_str));
            if advice.is_empty() {
                advice = self.item_advice(wanted);
            }
            let message = format!("no item has the id or the <key> '{wanted}'{advice}");
            self.error(at, wanted, 0, message);
        }
    }
}
