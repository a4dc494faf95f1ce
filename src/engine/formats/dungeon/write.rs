//! Writes a dungeon, leaving out whatever a reader assumes.

use super::{DoorState, Openness, Power, VERSION};
use crate::engine::formats::xml::{DECLARATION, Tag};
use crate::engine::grid::{Cell, Corner, Place, Pose};
use crate::engine::keyword::Keyword;
use crate::engine::world::{
    Attribute, Carries, Device, DeviceForm, DeviceKind, Door, Dungeon, Feature, Item, Level, Link,
    Name, Site, Turn, TypedValue,
};
use std::ops::RangeInclusive;

pub fn write(dungeon: &Dungeon) -> String {
    let mut out = DECLARATION.to_string();
    dungeon_tag(dungeon).write_opening(&mut out);
    out += ">\n";
    start_tag(dungeon.start).write(1, &mut out);
    for (index, level) in dungeon.levels.iter().enumerate() {
        let things = level
            .sites()
            .into_iter()
            .flat_map(|(cell, site)| site_tags(Place::new(index, cell), site));
        level_tag(level).children([grid_tag(level)]).children(things).write(1, &mut out);
    }
    out + "</dungeon>\n"
}

/// Without its children.
pub fn dungeon_tag(dungeon: &Dungeon) -> Tag {
    Tag::new("dungeon")
        .with("version", VERSION)
        .with_unless("name", &*dungeon.name, "")
        .with_unless("active_items", dungeon.active_items, false)
}

pub fn start_tag(start: Pose) -> Tag {
    at(Tag::new("start").with("level", start.level), start.cell).with("facing", start.facing)
}

/// Without its children.
pub fn level_tag(level: &Level) -> Tag {
    Tag::new("level")
        .with_unless("name", &*level.name, "")
        .with_unless("walls", &*level.walls, Level::DEFAULT_WALLS)
        .with_unless("light", level.light, 100)
        .with_unless("ambient", &*level.ambient.map(|it| it.to_string()).unwrap_or_default(), "")
}

pub fn grid_tag(level: &Level) -> Tag {
    Tag::new("grid").children((0..level.height() as i32).map(|y| {
        let row: String =
            (0..level.width() as i32).map(|x| level.terrain(Cell::new(x, y)).symbol()).collect();
        Tag::new("row").text(&row)
    }))
}

/// The elements for everything on one cell.
pub fn site_tags(place: Place, site: &Site) -> Vec<Tag> {
    let cell = place.cell;
    let mut tags: Vec<Tag> =
        site.feature.iter().map(|feature| feature_tag(cell, feature)).collect();
    tags.extend(site.hole.then(|| at(Tag::new("hole"), cell)));
    tags.extend(
        site.overlays.iter().map(|image| at(Tag::new("overlay"), cell).with("image", image)),
    );
    tags.extend(site.devices.iter().map(|device| device_tag(place, device)));
    for corner in Corner::ALL.into_iter().filter(|&corner| !site.stack(corner).is_empty()) {
        tags.push(
            at(Tag::new("stack"), cell)
                .with("corner", corner)
                .children(site.stack(corner).iter().map(item_tag)),
        );
    }
    tags
}

fn at(tag: Tag, cell: Cell) -> Tag {
    tag.with("x", cell.x).with("y", cell.y)
}

fn openness(open: bool) -> Openness {
    if open { Openness::Open } else { Openness::Closed }
}

fn power(on: bool) -> Power {
    if on { Power::On } else { Power::Off }
}

fn feature_tag(cell: Cell, feature: &Feature) -> Tag {
    let tag = at(Tag::new(feature.tag()), cell);
    match feature {
        Feature::Door(door) => tag
            .with("state", DoorState::of(door))
            .with_unless("style", &door.style.name, &Door::default().style.name)
            .with_unless("opens", door.opens, Door::default().opens)
            .with_some("axis", door.axis)
            .with_some("strength", door.strength),
        Feature::Stairs(stairs) => tag
            .with("direction", stairs.direction)
            .with_some("facing", stairs.facing)
            .with_some("to", stairs.to),
        Feature::Pit(pit) => tag
            .with_unless("state", openness(pit.open), Openness::Open)
            .with_unless("hidden", pit.hidden, false)
            .with_unless("illusion", pit.illusion, false)
            .with_some("to", pit.to),
        Feature::Teleporter(teleporter) => tag
            .with("to", teleporter.to)
            .with_some("facing", teleporter.facing)
            .with_unless("turn", teleporter.turn, Turn::None)
            .with_unless("state", power(teleporter.on), Power::On)
            .with_unless("hidden", teleporter.hidden, false)
            .with_unless("carries", teleporter.carries, Carries::All),
        Feature::FalseWall(wall) => {
            tag.with("kind", wall.kind).with_unless("state", openness(wall.open), Openness::Closed)
        }
    }
}

fn item_tag(item: &Item) -> Tag {
    Tag::new("item")
        .with("ref", &item.id)
        .with_unless("born", item.born, 0)
        .with_unless("used", item.used, 0)
        .children(item.text.iter().map(|text| Tag::new("text").text(text)))
        .children(item.contents.iter().map(item_tag))
}

fn device_tag(place: Place, device: &Device) -> Tag {
    let default = Device::new(device.kind.clone(), device.side);
    let mut tag = at(Tag::new(device.kind.tag()), place.cell).with_some("side", device.side);
    device.clone().fill(&mut tag);
    // An ornament or a prop has no usual picture as far as a reader is concerned.
    let image = device.image.word().or(device.image().filter(|_| device.kind.needs_image()));
    tag.with_some("image", image)
        .with_some("sound", device.sound.as_ref())
        .with_unless("state", power(device.state.on), power(default.state.on))
        .with_unless("once", device.once, default.once)
        .with_unless("spent", device.state.spent, false)
        .with_unless("secret", device.secret, false)
        .with_unless("when_shown", device.when_shown, false)
        .with_unless("after", device.after, default.after)
        .children(device.state.items.iter().map(item_tag))
        .children(device.links.iter().map(|link| link_tag(place, &device.kind, link)))
}

impl DeviceForm for Tag {
    fn text(&mut self, text: &mut String) {
        self.text = std::mem::take(text);
    }

    fn item(&mut self, (name, _): Attribute, item: &mut Option<Name>, _: &str) {
        self.attributes.extend(item.as_ref().map(|item| (name, item.to_string())));
    }

    fn required_item(&mut self, (name, _): Attribute, item: &mut Name) {
        self.attributes.push((name, item.to_string()));
    }

    fn flag(&mut self, (name, _): Attribute, flag: &mut bool, default: bool) {
        self.attributes.extend((*flag != default).then(|| (name, flag.to_string())));
    }

    fn word<K: Keyword>(&mut self, (name, _): Attribute, word: &mut K, default: K) {
        self.attributes.extend((*word != default).then(|| (name, word.word().into())));
    }

    fn optional_word<K: Keyword>(&mut self, (name, _): Attribute, word: &mut Option<K>, _: &str) {
        self.attributes.extend(word.map(|word| (name, word.word().into())));
    }

    fn number(
        &mut self,
        (name, _): Attribute,
        number: &mut u32,
        _: RangeInclusive<u32>,
        default: Option<u32>,
    ) {
        self.attributes.extend((Some(*number) != default).then(|| (name, number.to_string())));
    }

    fn value<T: TypedValue>(&mut self, (name, _): Attribute, value: &mut Option<T>, _: &str) {
        self.attributes.extend(value.as_ref().map(|value| (name, value.to_string())));
    }

    fn creature(&mut self, attribute: Attribute, id: &mut Name) {
        self.required_item(attribute, id);
    }

    fn inputs(&mut self, wants: &mut u8, has: &mut u8) {
        let inputs = (8 - (*has | *wants).leading_zeros()).max(1);
        let bits = |value: u8| (0..inputs).map(|bit| (value >> bit & 1).to_string()).collect();
        self.attributes.push(("wants", bits(*wants)));
        self.attributes.extend((*has != 0).then(|| ("has", bits(*has))));
    }
}

fn link_tag(from: Place, owner: &DeviceKind, link: &Link) -> Tag {
    at(
        Tag::new(link.effect.word()).with_unless("level", link.target.level, from.level),
        link.target.cell,
    )
    .with_some("side", link.side)
    .with_unless("input", link.input, 1)
    .with_unless("when", link.when, owner.facts().default_when)
    .with_unless("delay", link.delay, 0)
}
