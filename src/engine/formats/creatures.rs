//! creatures.xml, and the fields of a creature, a row each.

use super::kind_entry::{self, Declared, KindEntry};
use super::kind_fields::{self, FieldForm, KindField, kind_fields, or_nothing, some_words};
use super::names::{picture_name, sound_name};
use super::texts::Ids;
use super::xml::{Fields, Tag, XmlDocument, flag, number};
use crate::engine::diagnostic::{Report, Source};
use crate::engine::keyword::Keyword;
use crate::engine::limits;
use crate::engine::world::{CreatureKind, Name, Registry};
use unicode_normalization::UnicodeNormalization;

const NO_FORCE: &str = "none";

kind_fields! {
    CREATURE_FIELDS of CreatureKind, besides id;
    image in "image": |text| Ok(Some(picture_name(text))), or_nothing;
    behaviour in "behaviour": Keyword::parse_word, ToString::to_string;
    small in "small": flag, ToString::to_string;
    moves in "moves": Keyword::parse_word, ToString::to_string;
    solid in "solid": flag, ToString::to_string;
    step_ticks in "step_ticks": |text| number("step_ticks", text, 6..=600), ToString::to_string;
    sight in "sight": |text| number("sight, in cells,", text, 0..=12), ToString::to_string;
    catch in "catch": Keyword::parse_word, ToString::to_string;
    nerve in "nerve": |text| read_force("nerve", text), written_force;
    strength in "strength": |text| read_force("strength", text), written_force;
    likes in "likes": read_list, written_list;
    fears in "fears": read_list, written_list;
    drops in "drops": read_list, written_list;
    weight in "weight": |text| number("weight, in grams,", text, 0..=1_000_000), ToString::to_string;
    light in "light": |text| number("light, in cells,", text, 0..=4), ToString::to_string;
    light_colour in "light" @ "colour": |text: &str| text.parse().map(Some), or_nothing;
    say in "say": |text: &str| some_words(&text.nfc().collect::<String>()), or_nothing;
    sound in "sound": |text| Ok(Some(sound_name(text))), or_nothing;
    step_sound in "step_sound": |text| Ok(Some(sound_name(text))), or_nothing;
    --
}

fn read_force(what: &str, text: &str) -> Result<Option<u8>, String> {
    match text.eq_ignore_ascii_case(NO_FORCE) {
        true => Ok(None),
        false => number(&format!("{what}, unless it is '{NO_FORCE}',"), text, 1..=100).map(Some),
    }
}

fn written_force(force: &Option<u8>) -> String {
    force.map_or(NO_FORCE.into(), |force| force.to_string())
}

/// Apart by commas or, if there are none, by spaces. An id that has a space needs a comma after it.
fn read_list(text: &str) -> Result<Vec<Name>, String> {
    let separators: &[char] = if text.contains(',') { &[',', '\n'] } else { &[' ', '\t', '\n'] };
    let names = text.split(separators).map(str::trim).filter(|name| !name.is_empty());
    let names: Vec<Name> = names.take(limits::USES + 1).map(Name::from).collect();
    match names.len() {
        0..=limits::USES => Ok(names),
        _ => Err(format!("this list has more items than the limit of {}", limits::USES)),
    }
}

fn written_list(names: &[Name]) -> String {
    let is_one_with_space = matches!(names, [only] if only.contains([' ', '\t']));
    names.join(", ") + if is_one_with_space { "," } else { "" }
}

pub type CreatureEntry = KindEntry<CreatureKind>;

impl Declared for CreatureKind {
    const NOUN: &'static str = "creature";
    const FIELDS: &'static [KindField<Self>] = CREATURE_FIELDS;

    fn id(&self) -> &Name {
        &self.id
    }

    fn set_id(&mut self, id: Name) {
        self.id = id;
    }
}

/// None if the file is not well-formed or has too many creatures.
pub fn read(source: &Source, report: &mut Report) -> Option<Vec<CreatureEntry>> {
    let document =
        XmlDocument::parse(source, "creatures").map_err(|fault| report.push(fault)).ok()?;
    let (mut entries, mut ids) = (Vec::new(), Ids::default());
    for element in document.root().children() {
        if element.name() != "creature" {
            element.warn_unknown(&["creature"], report);
        } else if entries.len() == limits::CREATURES {
            report.error(source, element.name_span(), too_many_creatures());
            return None;
        } else {
            let fields = &mut Fields::new(element, report);
            fields.require(&["name"]);
            entries.extend(kind_entry::read(fields, &mut ids));
        }
    }
    Some(entries)
}

pub fn too_many_creatures() -> String {
    format!("the registry has more creatures than the limit of {}", limits::CREATURES)
}

/// A file that gives the registry's creatures with no pack under it.
pub fn write(registry: &Registry) -> String {
    write_over(registry, &Registry::default())
}

/// A file that gives them when it is laid over another registry.
pub fn write_over(registry: &Registry, under: &Registry) -> String {
    let blank = CreatureKind::default();
    let creatures = registry.creatures.values().filter_map(|kind| {
        let tags = match under.creatures.get(&kind.id) {
            Some(earlier) => kind_fields::changed_tags(CREATURE_FIELDS, [kind, earlier]),
            None => kind_fields::tags(CREATURE_FIELDS, [kind, &blank], &["light"]),
        };
        (!tags.is_empty()).then(|| Tag::new("creature").with("name", &kind.id).children(tags))
    });
    Tag::new("creatures").children(creatures).to_document()
}
