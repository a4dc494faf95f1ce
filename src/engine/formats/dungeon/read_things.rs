//! Reads what stands on a level's cells: features, devices, overlays and stacks.

use super::{DoorState, FEATURE_TAGS, Openness, Power};
use crate::engine::diagnostic::Report;
use crate::engine::formats::names::{picture_name, sound_name};
use crate::engine::formats::xml::{Element, Fields, Value};
use crate::engine::grid::{Cell, Corner, Facing, Place};
use crate::engine::keyword::Keyword;
use crate::engine::limits;
use crate::engine::world::{
    Attribute, Device, DeviceForm, DeviceImage, DeviceKind, Direction, Door, Effect, FalseWall,
    Feature, Item, Level, Link, Name, Pit, Stairs, Teleporter, TypedValue, WallKind,
};
use std::ops::RangeInclusive;
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;

/// Puts one child of a `<level>`, other than its grid, on the level. Returns its cell.
pub fn read_onto(
    element: Element<'_>,
    level_index: usize,
    level: &mut Level,
    report: &mut Report,
) -> Option<Cell> {
    static KINDS: LazyLock<Vec<DeviceKind>> = LazyLock::new(DeviceKind::all);
    let tag = element.name();
    let kind = KINDS.iter().find(|kind| kind.tag() == tag).cloned();
    let others = FEATURE_TAGS.into_iter().chain(["stack", "overlay", "hole", "grid"]);
    if kind.is_none() && others.clone().all(|known| known != tag) {
        element
            .warn_unknown(&Vec::from_iter(others.chain(KINDS.iter().map(DeviceKind::tag))), report);
        return None;
    }
    let fields = &mut Fields::new(element, report);
    let cell = cell(fields);
    // A thing with no cell is still read, for the faults in the rest of it.
    let mut nowhere = Level::new("", 0, 0);
    let level = if cell.is_some() { level } else { &mut nowhere };
    level.edit_site(cell.unwrap_or_default(), |site| match (kind, tag) {
        (Some(kind), _) => push(&mut site.devices, read_device(kind, level_index, fields)),
        (_, "stack") => {
            fields.require(&["corner"]);
            let stack = site.stack_mut(fields.keyword("corner").unwrap_or(Corner::Nw));
            for child in element.children() {
                match child.name() {
                    "item" => read_item(child, fields.report)
                        .into_iter()
                        .for_each(|item| push(stack, item)),
                    _ => child.warn_unknown(&["item"], fields.report),
                }
            }
        }
        _ => {
            element.leaf_text(fields.report);
            match tag {
                "hole" => site.hole = true,
                "overlay" => {
                    fields.require(&["image"]);
                    picture(fields, "image")
                        .into_iter()
                        .for_each(|it| push(&mut site.overlays, it));
                }
                _ => match (read_feature(fields), &site.feature) {
                    (_, Some(first)) => {
                        let message = format!(
                            "this cell already has a <{}>, and can have only one such thing",
                            first.tag()
                        );
                        fields.error(element.name_span(), message);
                    }
                    (feature, None) => site.feature = feature,
                },
            }
        }
    });
    cell
}

/// Most lists hold one thing, and a level may have a million of them: `Vec` would make room for four.
fn push<T>(list: &mut Vec<T>, thing: T) {
    list.reserve_exact(usize::from(list.is_empty()));
    list.push(thing);
}

fn cell(fields: &mut Fields<'_, '_>) -> Option<Cell> {
    fields.require(&["x", "y"]);
    let [x, y] = ["x", "y"].map(|name| {
        fields.parsed(name, |text| {
            text.parse::<i32>().map_err(|_| format!("{name} must be a whole number, not '{text}'"))
        })
    });
    Some(Cell::new(x?, y?))
}

/// The `x`, `y` and optional `level` of an element.
pub fn place(fields: &mut Fields<'_, '_>, default_level: usize) -> Option<Place> {
    let level = fields.number("level", 0..=limits::LEVELS - 1).unwrap_or(default_level);
    Some(Place::new(level, cell(fields)?))
}

/// The name of a picture or a wall set, as the pack's art is indexed.
pub fn picture(fields: &mut Fields<'_, '_>, attribute: &'static str) -> Option<Name> {
    Some(picture_name(&fields.value(attribute)?.text))
}

/// Text for the font, which has "é" and not "e" followed by an accent.
pub fn words(value: &Value<'_>) -> String {
    value.text.nfc().collect()
}

fn is_open(fields: &mut Fields<'_, '_>) -> Option<bool> {
    fields.keyword("state").map(|state: Openness| state == Openness::Open)
}

fn is_on(fields: &mut Fields<'_, '_>) -> Option<bool> {
    fields.keyword("state").map(|state: Power| state == Power::On)
}

fn read_feature(fields: &mut Fields<'_, '_>) -> Option<Feature> {
    Some(match fields.element.name() {
        "door" => {
            let (default, state) =
                (Door::default(), fields.keyword("state").unwrap_or(DoorState::Closed));
            Feature::Door(Door {
                open: state != DoorState::Closed,
                is_broken: state == DoorState::Broken,
                strength: fields.number("strength", 1..=100),
                style: picture(fields, "style").map_or(default.style, |name| (*name).into()),
                axis: fields.keyword("axis"),
                opens: fields.keyword("opens").unwrap_or(default.opens),
            })
        }
        "stairs" => {
            fields.require(&["direction"]);
            Feature::Stairs(Stairs {
                direction: fields.keyword("direction").unwrap_or(Direction::Down),
                facing: fields.keyword("facing"),
                to: fields.parsed("to", str::parse),
            })
        }
        "pit" => Feature::Pit(Pit {
            open: is_open(fields).unwrap_or(true),
            hidden: fields.flag("hidden").unwrap_or(false),
            illusion: fields.flag("illusion").unwrap_or(false),
            to: fields.parsed("to", str::parse),
        }),
        "teleporter" => {
            fields.require(&["to"]);
            let default = Teleporter::new(Place::default());
            Feature::Teleporter(Teleporter {
                on: is_on(fields).unwrap_or(default.on),
                facing: fields.keyword("facing"),
                turn: fields.keyword("turn").unwrap_or(default.turn),
                hidden: fields.flag("hidden").unwrap_or(default.hidden),
                carries: fields.keyword("carries").unwrap_or(default.carries),
                to: fields.parsed("to", str::parse)?,
            })
        }
        _ => Feature::FalseWall(FalseWall {
            kind: fields.keyword("kind").unwrap_or(WallKind::Illusion),
            open: is_open(fields).unwrap_or(false),
        }),
    })
}

fn read_item(element: Element<'_>, report: &mut Report) -> Option<Item> {
    let mut fields = Fields::new(element, report);
    fields.require(&["ref"]);
    let mut item = Item::new(fields.value("ref")?.text);
    item.born = fields.number("born", 0..=u64::MAX / 2).unwrap_or(0);
    item.used = fields.number("used", 0..=1_000_000).unwrap_or(0);
    for child in element.children() {
        match child.name() {
            "item" => item.contents.extend(read_item(child, fields.report)),
            "text" => item.text = Some(words(&child.leaf_text(fields.report)).into()),
            _ => child.warn_unknown(&["item", "text"], fields.report),
        }
    }
    Some(item)
}

fn read_device(kind: DeviceKind, level: usize, fields: &mut Fields<'_, '_>) -> Device {
    let mut device = Device::new(kind, None);
    device.fill(fields);
    if device.kind.is_on_wall() {
        fields.require(&["side"]);
        device.side = Some(Facing::South);
    }
    if device.kind.may_be_on_wall() {
        device.side = fields.keyword("side").or(device.side);
        device.when_shown = fields.flag("when_shown").unwrap_or(false);
        device.after = fields.keyword("after").unwrap_or(device.after);
    }
    if device.kind.needs_image() {
        fields.require(&["image"]);
    }
    device.image = picture(fields, "image").map_or(DeviceImage::Default, DeviceImage::from_word);
    device.sound = fields.value("sound").map(|name| sound_name(&name.text));
    let state = is_on(fields);
    device.state.on = state.unwrap_or(device.state.on);
    // These start off and work all the same, so the device cannot show that this was asked for.
    if state == Some(false)
        && matches!(
            device.kind,
            DeviceKind::Torch { .. } | DeviceKind::Ending { .. } | DeviceKind::Talk { .. }
        )
    {
        let (element, tag) = (fields.element, device.kind.tag());
        let message = format!("'state' has no effect on this <{tag}>: it cannot be switched off");
        fields.report.warning(element.source(), element.name_span(), message);
    }
    device.once = fields.flag("once").unwrap_or(device.once);
    device.state.spent = fields.flag("spent").unwrap_or(false);
    device.secret = fields.flag("secret").unwrap_or(false);

    let mut known: Vec<_> = Effect::ALL
        .iter()
        .map(|effect| effect.word())
        .filter(|_| device.kind.has_links())
        .collect();
    known.extend(device.kind.facts().holds_items.then_some("item"));
    for child in fields.element.children() {
        match Effect::from_word(child.name()) {
            _ if !known.contains(&child.name()) => child.warn_unknown(&known, fields.report),
            Some(effect) => device.links.extend(read_link(
                effect,
                &device.kind,
                level,
                Fields::new(child, fields.report),
            )),
            None => device.state.items.extend(read_item(child, fields.report)),
        }
    }
    device.shelve_items();
    device
}

impl DeviceForm for Fields<'_, '_> {
    fn text(&mut self, text: &mut String) {
        *text = words(&self.element.text());
    }

    fn item(&mut self, (name, _): Attribute, item: &mut Option<Name>, _: &str) {
        *item = self.value(name).map(|value| value.text.into());
    }

    fn required_item(&mut self, (name, _): Attribute, item: &mut Name) {
        self.require(&[name]);
        self.value(name).into_iter().for_each(|value| *item = value.text.into());
    }

    fn flag(&mut self, (name, _): Attribute, flag: &mut bool, default: bool) {
        *flag = Fields::flag(self, name).unwrap_or(default);
    }

    fn word<K: Keyword>(&mut self, (name, _): Attribute, word: &mut K, default: K) {
        *word = self.keyword(name).unwrap_or(default);
    }

    fn optional_word<K: Keyword>(&mut self, (name, _): Attribute, word: &mut Option<K>, _: &str) {
        *word = self.keyword(name);
    }

    fn number(
        &mut self,
        (name, _): Attribute,
        number: &mut u32,
        range: RangeInclusive<u32>,
        default: Option<u32>,
    ) {
        if default.is_none() {
            self.require(&[name]);
        }
        *number = Fields::number(self, name, range).or(default).unwrap_or(*number);
    }

    fn value<T: TypedValue>(&mut self, (name, _): Attribute, value: &mut Option<T>, _: &str) {
        *value = self.parsed(name, str::parse);
    }

    fn creature(&mut self, attribute: Attribute, id: &mut Name) {
        self.required_item(attribute, id);
    }

    fn inputs(&mut self, wants: &mut u8, has: &mut u8) {
        self.require(&["wants"]);
        *has = self.parsed("has", bits).unwrap_or(0);
        *wants = self.parsed("wants", bits).unwrap_or(*wants);
    }
}

/// A gate's inputs, from input 1 on.
fn bits(text: &str) -> Result<u8, String> {
    let reversed: String = text.chars().rev().collect();
    u8::from_str_radix(&reversed, 2)
        .map_err(|_| format!("'{text}' should be a 0 or a 1 for each of up to 8 inputs, as in 101"))
}

fn read_link(
    effect: Effect,
    owner: &DeviceKind,
    level: usize,
    mut fields: Fields<'_, '_>,
) -> Option<Link> {
    fields.element.leaf_text(fields.report);
    Some(Link {
        effect,
        when: fields.keyword("when").unwrap_or(owner.facts().default_when),
        side: fields.keyword("side"),
        input: fields.number("input", 1..=8).unwrap_or(1),
        delay: fields.number("delay", 0..=limits::TICKS).unwrap_or(0),
        target: place(&mut fields, level)?,
    })
}
