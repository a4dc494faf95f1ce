//! Every brush that the palette offers, and the name, picture and tip of any brush.

use super::library::Library;
use super::theme::caption;
use crate::authoring::edit::Brush;
use crate::authoring::furniture;
use crate::engine::art::{ArtFolder, Picture, Series};
use crate::engine::grid::{Corner, Place};
use crate::engine::world::{
    Creature, CreatureKind, Device, DeviceKind, Direction, Door, FalseWall, Feature, Item, Level,
    Pit, Stairs, Teleporter, Terrain, WallKind,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Build,
    Decor,
    Life,
    Items,
}

pub struct PaletteEntry {
    pub page: Page,
    pub section: String,
    pub brush: Brush,
    pub name: String,
    /// In lower case: all that a search looks in.
    pub words: String,
}

pub fn entries(library: &Library) -> Vec<PaletteEntry> {
    let names = |art_folder| library.art.names(art_folder).into_iter();
    let stairs = |direction| Feature::Stairs(Stairs { direction, facing: None, to: None });
    let false_wall = |kind| Feature::FalseWall(FalseWall { kind, open: false });
    let door = |style: &str| {
        Brush::Feature(Feature::Door(Door { style: style.into(), ..Door::default() }))
    };
    let ways = [
        stairs(Direction::Down),
        stairs(Direction::Up),
        Feature::Pit(Pit::default()),
        Feature::Teleporter(Teleporter::new(Place::default())),
        false_wall(WallKind::Illusion),
        false_wall(WallKind::Sliding),
    ];
    let devices = |is_wanted: fn(&DeviceKind) -> bool| {
        DeviceKind::all().into_iter().filter(is_wanted).map(device)
    };
    let ornament =
        |image: &str| Brush::Device(Device::new(DeviceKind::Ornament, None).showing(image));
    // The pictures of working things would only mislead as ornaments; the inspector has them all.
    let is_plain = |name: &&str| {
        let working = [
            "alcove",
            "button",
            "door_button",
            "keyhole",
            "lever",
            "torch",
            "sconce",
            "pit_",
            "plate",
            "launcher",
        ];
        *name != "water" && !working.iter().any(|start| name.starts_with(start))
    };
    let categories: Vec<_> = library.registry.categories().collect();
    let terrains = [Terrain::Floor, Terrain::Wall, Terrain::Water].map(Brush::Terrain);
    let mut sections: Vec<(_, _, Vec<_>)> = vec![
        (Page::Build, "Ground", terrains.into_iter().chain([Brush::Start]).collect()),
        (
            Page::Build,
            "Doors",
            [Brush::LockedDoor("iron".into())]
                .into_iter()
                .chain(names(ArtFolder::Doors).rev().map(door))
                .collect(),
        ),
        (Page::Build, "Ways", ways.map(Brush::Feature).into_iter().chain([Brush::Hole]).collect()),
        (
            Page::Build,
            "On a wall",
            devices(|it| it.is_on_wall() && *it != DeviceKind::Ornament).collect(),
        ),
        (
            Page::Build,
            "Triggers and logic",
            devices(|it| !(it.is_on_wall() || it.is_figure() || it.is_talk())).collect(),
        ),
        (Page::Life, "Creatures", library.registry.creatures.values().map(creature).collect()),
        (Page::Life, "Speech", devices(DeviceKind::is_talk).collect()),
        (
            Page::Life,
            "Props",
            names(ArtFolder::Props).map(|it| Brush::Device(furniture::prop(it))).collect(),
        ),
        (
            Page::Decor,
            "Wall ornaments",
            names(ArtFolder::Ornaments).filter(is_plain).map(ornament).collect(),
        ),
        (
            Page::Decor,
            "Ground overlays",
            names(ArtFolder::Ground).filter(is_plain).map(|it| Brush::Overlay(it.into())).collect(),
        ),
    ];
    for category in &categories {
        let kinds = library
            .registry
            .kinds()
            .iter()
            .filter(|kind| kind.category == *category && !kind.hidden);
        let items = kinds.map(|kind| Brush::Item(Item::new(kind.id.clone())));
        sections.push((Page::Items, &category.0, items.collect()));
    }
    let entries = sections.into_iter().flat_map(|(page, section, brushes)| {
        brushes.into_iter().map(move |brush| {
            let name = name(&brush, library);
            let id = match &brush {
                Brush::Item(item) => &item.id,
                Brush::Device(device) => device.kind.creature().map_or("", |it| &it.id),
                _ => "",
            };
            PaletteEntry {
                page,
                section: section.into(),
                words: format!("{name} {section} {id}").to_lowercase(),
                name,
                brush,
            }
        })
    });
    entries.collect()
}

/// A small one has a spot, which becomes the one that is clicked.
fn creature(kind: &CreatureKind) -> Brush {
    let creature =
        Creature { corner: kind.small.then_some(Corner::Nw), ..Creature::new(kind.id.clone()) };
    Brush::Device(Device::new(DeviceKind::Creature { creature }, None))
}

/// One with a text starts with some, so that it shows.
fn device(mut kind: DeviceKind) -> Brush {
    match &mut kind {
        DeviceKind::Inscription { text } | DeviceKind::Message { text, .. } => {
            *text = "BEWARE".into()
        }
        DeviceKind::Ending { text, .. } => *text = "THE END".into(),
        DeviceKind::Talk { text, .. } => *text = "Well met.".into(),
        _ => {}
    }
    Brush::Device(Device::new(kind, None))
}

pub fn name(brush: &Brush, library: &Library) -> String {
    caption(&match brush {
        Brush::Item(item) => return library.item_name(&item.id),
        Brush::Device(device) if let Some(it) = device.kind.creature() => {
            return library.item_name(&it.id);
        }
        Brush::Terrain(terrain) => format!("{terrain:?}"),
        Brush::Overlay(image) => image.to_string(),
        Brush::Hole => "ceiling hole".into(),
        Brush::Start => "start".into(),
        Brush::LockedDoor(_) => "locked door".into(),
        Brush::Feature(Feature::Door(door)) if door.style.is_see_through => door.style.to_string(),
        Brush::Feature(Feature::Door(door)) => format!("{} door", door.style.name),
        Brush::Feature(Feature::Stairs(stairs)) => format!("stairs {}", stairs.direction),
        Brush::Feature(Feature::FalseWall(wall)) => format!("{} wall", wall.kind),
        Brush::Feature(feature) => feature.tag().into(),
        Brush::Device(device) => {
            device.image().filter(|_| device.kind.needs_image()).unwrap_or(device.kind.tag()).into()
        }
    })
}

pub fn picture<'a>(brush: &Brush, library: &'a Library, level: &Level) -> Option<&'a Picture> {
    let (art, walls) = (&library.art, library.art.walls_of(level));
    let series = match brush {
        Brush::Item(item) => return library.item_picture(&item.id),
        Brush::Device(device) if let Some(it) = device.kind.creature() => {
            return library.creature_picture(&it.id);
        }
        Brush::Terrain(Terrain::Wall) => Some(&walls.map_wall),
        Brush::Terrain(Terrain::Floor) => Some(&walls.map_ground),
        Brush::Terrain(Terrain::Water) => art.series(ArtFolder::Ground, "water"),
        Brush::Overlay(image) => art.series(ArtFolder::Ground, image),
        Brush::Hole => art.series(ArtFolder::Map, "hole"),
        Brush::Start => art.series(ArtFolder::Map, "party"),
        Brush::LockedDoor(_) => art.series(ArtFolder::Ornaments, "keyhole_gold"),
        Brush::Feature(Feature::Door(door)) => art.series(ArtFolder::Doors, &door.style),
        Brush::Feature(Feature::Stairs(it)) => {
            art.series(ArtFolder::Map, &format!("stairs_{}", it.direction))
        }
        Brush::Feature(feature) => art.series(ArtFolder::Map, feature.tag()),
        Brush::Device(device) => {
            let symbol = |art_folder| art.series(art_folder, device.kind.tag());
            let own =
                device.image().and_then(|image| art.series(ArtFolder::of_device(device), image));
            own.or_else(|| symbol(ArtFolder::Map)).or_else(|| symbol(ArtFolder::MapOrnaments))
        }
    };
    series.map(Series::first)
}

pub fn tip(brush: &Brush) -> &'static str {
    match brush {
        Brush::Terrain(Terrain::Floor) => "Drag to dig a passage.",
        Brush::Terrain(Terrain::Wall) => "Drag to fill cells with rock.",
        Brush::Terrain(Terrain::Water) => "Shallow, and can be walked through.",
        Brush::Overlay(_) => "Lies on the floor, over any that is there.",
        Brush::Hole => "A hole in the ceiling. An open pit above makes one by itself.",
        Brush::Start => {
            "Where the party begins. It faces the edge of the cell that you click nearest."
        }
        Brush::LockedDoor(_) => "Click a passage, for a door with a lock that is wired to it.",
        Brush::Item(_) => "Click one of a cell's four spots, a table, or the wall of an alcove.",
        Brush::Feature(Feature::Door(_)) => {
            "Goes in a passage. It opens by hand until it is wired."
        }
        Brush::Feature(Feature::Stairs(_)) => {
            "Their other end is made too, on a new level if need be."
        }
        Brush::Feature(Feature::Pit(_)) => "Drops the party to the level below.",
        Brush::Feature(Feature::Teleporter(_)) => "Press to place it, and drag to where it leads.",
        Brush::Feature(Feature::FalseWall(wall)) => match wall.kind {
            WallKind::Illusion => "Looks like a wall, but can be walked through.",
            WallKind::Sliding => "A wall that a mechanism can open.",
        },
        Brush::Device(device) => match device.kind {
            DeviceKind::Ornament => "Click next to a wall to hang it there.",
            DeviceKind::Torch { .. } => {
                "Click next to a wall. It lights four cells of a level that is dark."
            }
            DeviceKind::Light { .. } => "A pool of light with no lamp. A wire can switch it.",
            DeviceKind::Secret => "Counts as a secret found when the party first stands here.",
            DeviceKind::Inscription { .. } => {
                "Click next to a wall, and type its words in the inspector."
            }
            DeviceKind::Alcove { .. } => {
                "A niche in a wall that holds items. It is on while it has any."
            }
            DeviceKind::Holder { .. } => "Takes one torch, or the item that it asks for.",
            DeviceKind::Dispenser { .. } => "Gives out its items, free or in exchange for one.",
            DeviceKind::Button { .. } | DeviceKind::Lever => {
                "Press next to a wall, and drag to what it works."
            }
            DeviceKind::Lock { .. } => {
                "Press next to a wall, and drag to the door that its key opens."
            }
            DeviceKind::Plate { .. } => {
                "Press on the floor, and drag to what stepping on it works."
            }
            DeviceKind::Message { .. } => "Shows its words when the party steps here.",
            DeviceKind::Ending { .. } => {
                "Ends the game when it is signalled, or entered with its item."
            }
            DeviceKind::Gate { .. } => "Goes on when all the wires into it are as it wants them.",
            DeviceKind::IntendedTrap => {
                "Says that players are meant to get stuck by what is on this cell."
            }
            DeviceKind::Counter => "Goes on when the wires into it have counted it down to 0.",
            DeviceKind::Launcher { .. } => {
                "Click next to a wall, put items in it, and wire a trigger to it."
            }
            DeviceKind::Prop { .. } => {
                "Stands in the room. The inspector makes it solid, pushable or a shelf."
            }
            DeviceKind::Creature { .. } => {
                "Click the floor. It faces the edge that you click near."
            }
            DeviceKind::Talk { .. } => {
                "Click a creature or a prop, and type its words in the inspector."
            }
        },
    }
}
