//! Warns of a mod's pictures that nothing shows.

use super::layer::Layer;
use super::load::Layers;
use super::pictures::is_png;
use crate::art::{Art, Font, FrameName, Series, Shelf, WallSet};
use crate::diagnostic::{Report, Severity};
use crate::world::{Dungeon, Feature};
use rustc_hash::FxHashSet;

/// The pictures that a pack may show.
pub struct Used(FxHashSet<String>);

impl Used {
    /// `keys` starts as those of the items' sprites.
    pub fn new(base: &Layer, art: &Art, mut keys: FxHashSet<String>, dungeon: &Dungeon) -> Self {
        // A picture that replaces a built-in one is there for any dungeon.
        let built_in: FxHashSet<_> = base.art().map(|(_, below, _)| Art::key(below)).collect();
        let replaces = |series: &&Series| {
            let first = Art::key(series.first().path());
            built_in.contains(&format!("{}.png", FrameName::of(&first).series))
        };
        let named = Shelf::ALL.into_iter().flat_map(|shelf| {
            named_in(dungeon, shelf).into_iter().filter_map(move |name| art.series(shelf, name))
        });
        let sets: FxHashSet<_> = dungeon.levels.iter().map(|level| &*level.walls).collect();
        let sets = sets.into_iter().filter_map(|name| art.wall_set(name)).flat_map(WallSet::parts);
        let series = art.all_series().filter(replaces).chain(named).chain(sets);
        keys.extend(series.flat_map(Series::pictures).map(|picture| Art::key(picture.path())));
        keys.extend(built_in);
        Self(keys)
    }

    /// By its path below `gfx/`.
    pub fn contains(&self, path: &str) -> bool {
        let key = Art::key(path);
        self.0.contains(&key) || Font::page_of(&key).is_some()
    }
}

pub fn warn(
    layers: &Layers,
    art: &Art,
    sprites: FxHashSet<String>,
    dungeon: &Dungeon,
    report: &mut Report,
) {
    let used = Used::new(layers.base(), art, sprites, dungeon);
    for layer in layers.mods() {
        for (path, below_gfx, _) in layer.art().filter(|(path, ..)| is_png(path)) {
            // One that a later pack has replaced under another name is not there to be used.
            if art.picture(below_gfx).is_some() && !used.contains(below_gfx) {
                let message = format!("unused image: no item or dungeon names '{below_gfx}'");
                report.push(layer.fault(Severity::Warning, path, message));
            }
        }
    }
}

/// The names by which a dungeon asks for a shelf's pictures.
fn named_in(dungeon: &Dungeon, shelf: Shelf) -> FxHashSet<&str> {
    let mut names = FxHashSet::default();
    for (_, site) in dungeon.sites() {
        let devices = |on_wall| {
            let devices = site.devices.iter().filter(move |it| it.side.is_some() == on_wall);
            devices.filter_map(|device| device.image())
        };
        match (shelf, &site.feature) {
            (Shelf::Doors, Some(Feature::Door(door))) => names.extend([&*door.style]),
            (Shelf::Ground | Shelf::MapGround, _) => {
                names.extend(site.overlays.iter().map(|name| &**name).chain(devices(false)));
            }
            (Shelf::Ornaments | Shelf::MapOrnaments, _) => names.extend(devices(true)),
            _ => {}
        }
    }
    names
}
