//! Warns of a mod's pictures that nothing shows.

use crate::engine::art::{Art, ArtFolder, CreatureArt, Font, FrameName, Series, WallSet};
use crate::engine::diagnostic::{Report, Severity};
use crate::engine::pack::pictures::{is_png, sprite_path};
use crate::engine::pack::{Layer, Layers, OverlaidPacks, Pack};
use crate::engine::world::{Dungeon, Feature, ItemKind, Registry};
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// The pictures that a pack may show.
struct UsedPictures(FxHashSet<String>);

impl UsedPictures {
    /// `earlier` are pictures that items were given before a later pack gave them others.
    fn new<'a>(
        base: &Layer,
        art: &Art,
        registry: &'a Registry,
        earlier: impl Iterator<Item = &'a String>,
        dungeon: &Dungeon,
    ) -> Self {
        let named = registry.kinds().iter().flat_map(ItemKind::picture_names);
        let paths = named.chain(earlier).filter_map(|name| sprite_path(name).ok());
        let mut keys: FxHashSet<_> = paths.map(|path| Art::key(&path)).collect();
        let sprites = registry.kinds().iter().filter_map(|kind| art.item_sprite(kind, registry));
        keys.extend(sprites.flat_map(|it| it.frames().skip(1)).map(|frame| Art::key(frame.path())));
        // A picture that replaces a built-in one is there for any dungeon.
        let built_in: FxHashSet<_> = base.art().map(|(_, below, _)| Art::key(below)).collect();
        let replaces = |series: &&Series| {
            let first = Art::key(series.first().path());
            built_in.contains(&format!("{}.png", FrameName::of(&first).series))
        };
        let named = ArtFolder::ALL.into_iter().flat_map(|art_folder| {
            named_in(dungeon, art_folder)
                .into_iter()
                .filter_map(move |name| art.series(art_folder, name))
        });
        let sets: FxHashSet<_> = dungeon.levels.iter().map(|level| &*level.walls).collect();
        let sets = sets.into_iter().filter_map(|name| art.wall_set(name)).flat_map(WallSet::parts);
        let creatures =
            registry.creatures.values().filter_map(|kind| art.creature(kind.image.as_ref()?));
        let series = art
            .all_series()
            .filter(replaces)
            .chain(named)
            .chain(sets)
            .chain(creatures.flat_map(CreatureArt::all_series));
        keys.extend(series.flat_map(Series::pictures).map(|picture| Art::key(picture.path())));
        keys.extend(built_in);
        Self(keys)
    }

    /// By its path below `gfx/`.
    fn contains(&self, path: &str) -> bool {
        let key = Art::key(path);
        self.0.contains(&key) || Font::page_of(&key).is_some()
    }
}

/// Without the pictures that links bring in from other folders and that nothing shows.
pub fn without_unused_outside_pictures(pack: Pack) -> Pack {
    if !pack.art.pictures().any(|picture| picture.is_outside) {
        return pack;
    }
    let used = UsedPictures::new(
        &Layer::built_in(),
        &pack.art,
        &pack.registry,
        [].into_iter(),
        &pack.dungeon,
    );
    let kept = pack.art.pictures().filter(|it| !it.is_outside || used.contains(it.path()));
    Pack { art: Arc::new(Art::new(kept.cloned())), ..pack }
}

pub fn warn(layers: &Layers, overlay: &OverlaidPacks, dungeon: &Dungeon, report: &mut Report) {
    if layers.mods().iter().all(|layer| layer.art().next().is_none()) {
        return;
    }
    let entries = overlay.items.files.iter().flat_map(|file| &file.entries);
    let sprites = entries.flat_map(|(entry, _)| entry.values.picture_names());
    let (art, used) = (
        &overlay.art,
        UsedPictures::new(layers.base(), &overlay.art, &overlay.registry, sprites, dungeon),
    );
    for layer in layers.mods() {
        for (path, below_gfx, _) in layer.art().filter(|(path, ..)| is_png(path)) {
            // One that a later pack has replaced under another name is not there to be used.
            if art.picture(below_gfx).is_some() && !used.contains(below_gfx) {
                let mut message = format!("unused image: no item or dungeon names '{below_gfx}'");
                let key = Art::key(below_gfx);
                let name = FrameName::of(&key);
                if name.number > Some(1)
                    && !name.is_dashed
                    && key.starts_with(&Art::key(Art::ITEMS))
                {
                    message += ": if it is a frame, put a dash before its number, as in gem-2.png";
                }
                if key.starts_with(&Art::key(CreatureArt::FOLDER)) {
                    message = format!(
                        "unused image: no creature shows '{below_gfx}': its folder must be a creature's <image>, and its name start with front, side or back"
                    );
                }
                report.push(layer.fault(Severity::Warning, path, message));
            }
        }
    }
}

/// The names by which a dungeon asks for a folder's pictures.
fn named_in(dungeon: &Dungeon, art_folder: ArtFolder) -> FxHashSet<&str> {
    let mut names = FxHashSet::default();
    for (_, site) in dungeon.sites() {
        let devices = |art_folder| {
            let devices =
                site.devices.iter().filter(move |it| ArtFolder::of_device(it) == art_folder);
            devices.filter_map(|device| device.image())
        };
        match (art_folder, &site.feature) {
            (ArtFolder::Doors, Some(Feature::Door(door))) => names.extend([&*door.style]),
            (ArtFolder::Ground | ArtFolder::MapGround, _) => {
                names.extend(
                    site.overlays.iter().map(|name| &**name).chain(devices(ArtFolder::Ground)),
                );
            }
            (ArtFolder::Ornaments | ArtFolder::MapOrnaments, _) => {
                names.extend(devices(ArtFolder::Ornaments))
            }
            (ArtFolder::Props, _) => names.extend(devices(art_folder)),
            (ArtFolder::Endings, _) => {
                names.extend(site.devices.iter().filter_map(|it| it.kind.ending_picture()))
            }
            _ => {}
        }
    }
    names
}
