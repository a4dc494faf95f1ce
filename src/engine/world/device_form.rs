//! The attributes that are particular to each kind of device, listed once for all who need them.

use super::device::{Device, DeviceState};
use super::device_kind::{DeviceKind, Hand, PressedBy};
use super::item::Name;
use super::placed::{Creature, Light, Prop, PropUse, Wakefulness};
use crate::engine::grid::Facing;
use crate::engine::keyword::Keyword;
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// An attribute's name in dungeon.xml, and its label in the editor.
pub type Attribute = (&'static str, &'static str);

const LIGHTS_COLOUR: Attribute = ("colour", "Light's colour");

/// A value that has a form of its own as text, such as a colour.
pub trait TypedValue: FromStr<Err = String> + Display {}

impl<T: FromStr<Err = String> + Display> TypedValue for T {}

/// Something that reads, writes or edits attributes. A `default` is the value of one that is left out.
pub trait DeviceForm {
    /// The element's own text.
    fn text(&mut self, text: &mut String);
    /// An item's id or a `<key>` word. `without` says what it means to have none.
    fn item(&mut self, attribute: Attribute, item: &mut Option<Name>, without: &'static str);
    fn required_item(&mut self, attribute: Attribute, item: &mut Name);
    fn flag(&mut self, attribute: Attribute, flag: &mut bool, default: bool);
    fn word<K: Keyword>(&mut self, attribute: Attribute, word: &mut K, default: K);
    fn optional_word<K: Keyword>(
        &mut self,
        attribute: Attribute,
        word: &mut Option<K>,
        without: &'static str,
    );
    /// With no default, it is required.
    fn number(
        &mut self,
        attribute: Attribute,
        number: &mut u32,
        range: RangeInclusive<u32>,
        default: Option<u32>,
    );
    fn value<T: TypedValue>(&mut self, attribute: Attribute, value: &mut Option<T>, example: &str);
    /// The id of a kind of creature, which is required.
    fn creature(&mut self, attribute: Attribute, id: &mut Name);
    /// A bit for each of a gate's inputs: as it `wants` them, and as it `has` them.
    fn inputs(&mut self, wants: &mut u8, has: &mut u8);
}

impl Device {
    /// Gives each attribute to a form, in the order in which they are written.
    pub fn fill(&mut self, form: &mut impl DeviceForm) {
        match &mut self.kind {
            DeviceKind::Ornament
            | DeviceKind::Secret
            | DeviceKind::Lever
            | DeviceKind::IntendedTrap => {}
            DeviceKind::Torch { colour } => form.value(LIGHTS_COLOUR, colour, "#80c0ff"),
            DeviceKind::Light { light } => light.fill(form),
            DeviceKind::Inscription { text } => form.text(text),
            DeviceKind::Message { text, condition } => {
                form.text(text);
                form.value(("while", "Only while"), condition, "closed 4,2 or lacking ITEM003");
            }
            DeviceKind::Ending { text, item, picture } => {
                form.text(text);
                form.item(("item", "Enter with"), item, "Nothing: walking in ends it");
                form.value(("picture", "Picture"), picture, "stars");
            }
            DeviceKind::Alcove { item } => form.item(("item", "Goes on for"), item, "Any item"),
            DeviceKind::Holder { item } => form.item(("item", "Takes"), item, "Any light"),
            DeviceKind::Dispenser { item } => form.item(("item", "Price"), item, "Free"),
            DeviceKind::Button { hand, item } => {
                let had_item = item.is_some();
                form.item(("item", "Asks for"), item, "No item");
                let default = if item.is_some() { Hand::Full } else { Hand::Any };
                if had_item != item.is_some() {
                    *hand = default;
                }
                form.word(("hand", "Hand"), hand, default);
            }
            DeviceKind::Lock { key, uses_key } => {
                form.required_item(("key", "Key"), key);
                form.flag(("uses_key", "Uses up the key"), uses_key, true);
            }
            DeviceKind::Plate { by, item, weight, facing } => {
                form.word(("by", "Pressed by"), by, PressedBy::Anything);
                form.item(("item", "Asks for"), item, "No item");
                form.number(("weight", "Least grams"), weight, 0..=1_000_000, Some(0));
                form.optional_word(("facing", "Party faces"), facing, "Any way");
            }
            DeviceKind::Gate { wants } => form.inputs(wants, &mut self.state.inputs),
            DeviceKind::Launcher { endless } => {
                form.flag(("endless", "Never runs out"), endless, false)
            }
            DeviceKind::Prop { prop } => prop.fill(form),
            DeviceKind::Creature { creature } => creature.fill(form),
            DeviceKind::Talk { text, item, takes } => {
                form.text(text);
                form.item(("item", "Answers to"), item, "Any hand");
                form.flag(("takes", "Takes that item"), takes, false);
            }
            DeviceKind::Counter => {
                form.number(
                    ("count", "Count"),
                    &mut self.state.count,
                    0..=DeviceState::MOST_COUNT,
                    None,
                );
            }
        }
    }
}

impl Prop {
    fn fill(&mut self, form: &mut impl DeviceForm) {
        form.optional_word(("corner", "Spot"), &mut self.corner, "The middle");
        form.flag(("solid", "Solid"), &mut self.solid, false);
        form.flag(("pushable", "Can be pushed"), &mut self.pushable, false);
        form.word(("use", "Used as"), &mut self.used_as, PropUse::Nothing);
        form.item(("item", "Shelf is for"), &mut self.item, "Any item");
        form.number(("top", "Shelf height"), &mut self.top, 0..=100, Some(0));
        let grams = Some(Self::DEFAULT.weight);
        form.number(("weight", "Grams"), &mut self.weight, 0..=1_000_000, grams);
        form.number(("light", "Cells lit"), &mut self.light, 0..=4, Some(0));
        form.value(LIGHTS_COLOUR, &mut self.colour, "#80c0ff");
        form.flag(("light_when_on", "Lights only while on"), &mut self.light_when_on, false);
    }
}

impl Creature {
    fn fill(&mut self, form: &mut impl DeviceForm) {
        form.creature(("ref", "Kind"), &mut self.id);
        form.word(("facing", "Faces"), &mut self.facing, Facing::South);
        form.optional_word(("corner", "Spot, if small"), &mut self.corner, "Any");
        form.word(("state", "Starts"), &mut self.starts, Wakefulness::Awake);
        form.optional_word(("behaviour", "Behaviour"), &mut self.behaviour, "That of its kind");
        form.value(("route", "Route"), &mut self.route, "4,2 4,7");
    }
}

impl Light {
    fn fill(&mut self, form: &mut impl DeviceForm) {
        form.number(("reach", "Cells lit"), &mut self.reach, 1..=6, Some(Self::DEFAULT.reach));
        form.value(LIGHTS_COLOUR, &mut self.colour, "#80c0ff");
        form.number(("height", "Height"), &mut self.height, 0..=100, Some(Self::DEFAULT.height));
        form.flag(("flicker", "Flickers"), &mut self.flickers, false);
    }
}
