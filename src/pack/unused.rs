//! Warns of a mod's pictures that nothing shows.

use super::load::Layers;
use super::pictures::is_png;
use crate::art::{Art, Font, Series, Shelf};
use crate::diagnostic::{Report, Severity};
use crate::world::{Dungeon, Feature};
use rustc_hash::FxHashSet;

/// `used` starts as the keys of the items' sprites.
pub fn warn(
    layers: &Layers,
    art: &Art,
    mut used: FxHashSet<String>,
    dungeon: &Dungeon,
    report: &mut Report,
) {
    // A picture that replaces a built-in one is there for any dungeon.
    used.extend(layers.base().art().map(|(_, below_gfx, _)| Art::key(below_gfx)));
    let mut add = |series: &Series| {
        let looks = series.looks().iter().chain(series.when(true).looks());
        let pictures = looks.flat_map(|look| look.relief.iter().chain([&look.picture]));
        used.extend(pictures.map(|picture| Art::key(picture.path())));
    };
    for shelf in Shelf::ALL {
        let mut names = named_in(dungeon, shelf);
        let is_built_in = |name: &&str| {
            layers.base().find(&format!("gfx/{}/{name}.png", shelf.folder())).is_some()
        };
        names.extend(art.names(shelf).into_iter().filter(is_built_in));
        names.into_iter().filter_map(|name| art.series(shelf, name)).for_each(&mut add);
    }
    let sets: FxHashSet<_> = dungeon.levels.iter().map(|level| &*level.walls).collect();
    for set in sets.into_iter().filter_map(|name| art.wall_set(name)) {
        set.parts().into_iter().for_each(&mut add);
    }
    for layer in layers.mods() {
        for (path, below_gfx, _) in layer.art().filter(|(path, ..)| is_png(path)) {
            let key = Art::key(below_gfx);
            if !used.contains(&key) && Font::page_of(&key).is_none() {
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
            let devices = site.devices.iter().filter(move |it| it.kind.is_on_wall() == on_wall);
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
