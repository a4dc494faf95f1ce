//! Things: the linked lists of records that hang from squares, chests and creatures.

use super::bytes::{Words, bit, bits};
use super::extended::Extensions;
use super::sections::Sections;
use super::text;
use crate::authoring::import::notes::{LeftOut, Notes};
use crate::authoring::import::{facing, numbering};
use crate::engine::grid::{Cell, Corner, Facing, Place};
use crate::engine::keyword::Keyword;
use crate::engine::world::{Carries, Effect, Item, Teleporter, Turn};
use rustc_hash::FxHashSet;

const END: u16 = 0xFFFE;
const NOTHING: u16 = 0xFFFF;
/// Chests in chests are followed this deep.
const DEEPEST: usize = 8;
/// Records may share a text, so a small file could otherwise ask for more than dungeon.xml can hold.
const MOST_TEXT_BYTES: usize = 4 << 20;

const DOOR: usize = 0;
const TELEPORTER: usize = 1;
const TEXT: usize = 2;
const SENSOR: usize = 3;
const CREATURE: usize = 4;
const WEAPON: usize = 5;
const ARMOUR: usize = 6;
const SCROLL: usize = 7;
const POTION: usize = 8;
const CONTAINER: usize = 9;
const MISC: usize = 10;

pub struct DatThing {
    /// A quarter of an open square, from north-west, or a face of a wall, from north; clockwise.
    pub cell: u8,
    pub record: Record,
}

pub enum Record {
    Door {
        style: usize,
        has_button: bool,
        /// Its place in the map's list.
        ornament: Option<usize>,
        is_burnable: bool,
        is_choppable: bool,
    },
    /// Its square says whether it is on and shows.
    Teleporter(Teleporter),
    Text {
        is_visible: bool,
        text: String,
    },
    Sensor(Sensor),
    Item(Item),
    Group(Group),
}

/// Creatures of one kind that share a square.
pub struct Group {
    pub kind: usize,
    /// The quarter of each member. None for one in the middle.
    pub members: Vec<Option<Corner>>,
    pub facing: Facing,
    pub carried: Vec<Item>,
}

pub struct Sensor {
    pub kind: u16,
    pub data: u16,
    pub once: bool,
    pub effect: Effect,
    pub invert: bool,
    /// In the original's ticks.
    pub delay: u16,
    /// Its place in the map's list.
    pub ornament: Option<usize>,
    /// None if it acts on its own square.
    pub target: Option<(Cell, Facing)>,
    pub rotates: bool,
}

struct Reference {
    table: usize,
    index: usize,
    cell: u8,
}

pub struct Lists<'a> {
    sections: &'a Sections<'a>,
    extensions: &'a Extensions,
    /// A record is in one list only, which ends loops and bounds the whole by the file's size.
    used: FxHashSet<(usize, usize)>,
    depth: usize,
    text_bytes: usize,
    /// Items of unknown kinds, and texts with no end.
    pub foreign: usize,
}

impl<'a> Lists<'a> {
    pub fn new(sections: &'a Sections<'a>, extensions: &'a Extensions) -> Self {
        Self {
            sections,
            extensions,
            used: FxHashSet::default(),
            depth: 0,
            text_bytes: 0,
            foreign: 0,
        }
    }

    /// The list that starts at `next`, which is somewhere on the square at `place`.
    pub fn walk(&mut self, mut next: u16, place: Place, notes: &mut Notes) -> Vec<DatThing> {
        let mut things = Vec::new();
        while next != END && next != NOTHING {
            let found = self.reference(next).and_then(|to| Some((self.record(&to)?, to)));
            let Some((record, to)) = found.filter(|(record, _)| record.word(0) != NOTHING) else {
                notes.warn(place, "a list of things leads to a record that does not exist");
                break;
            };
            if !self.used.insert((to.table, to.index)) {
                notes.warn(place, "a list of things loops, or runs into another list");
                break;
            }
            let read = self.read(to.table, record, place, notes);
            things.extend(read.map(|record| DatThing { cell: to.cell, record }));
            next = record.word(0);
        }
        things
    }

    fn reference(&self, word: u16) -> Option<Reference> {
        let (table, cell, index) = if self.extensions.references.is_empty() {
            (bits(word, 10..=13), bits(word, 14..=15), bits(word, 0..=9))
        } else {
            let &(byte, index) = self.extensions.references.get(usize::from(word))?;
            (bits(byte.into(), 0..=3), bits(byte.into(), 4..=5), index)
        };
        Some(Reference { table: table.into(), index: index.into(), cell: cell as u8 })
    }

    fn record(&self, to: &Reference) -> Option<Words<'a>> {
        let (records, size) = self.sections.tables[to.table];
        records.record(to.index, size)
    }

    /// None for what is left out.
    fn read(
        &mut self,
        table: usize,
        record: Words<'_>,
        place: Place,
        notes: &mut Notes,
    ) -> Option<Record> {
        let word = record.word(2);
        match table {
            DOOR => Some(Record::Door {
                style: bits(word, 0..=0).into(),
                ornament: usize::from(bits(word, 1..=4)).checked_sub(1),
                has_button: bit(word, 6),
                is_burnable: bit(word, 7),
                is_choppable: bit(word, 8),
            }),
            TELEPORTER => Some(Record::Teleporter(teleporter(record))),
            TEXT => Some(Record::Text {
                is_visible: bit(word, 0),
                text: self.text(word, place, notes)?,
            }),
            SENSOR => Some(Record::Sensor(sensor(record))),
            CREATURE => {
                let (cells, last) = (record.byte(5), bits(record.word(14), 5..=6));
                let quarter = |member| {
                    (cells != 255).then(|| Corner::ALL[usize::from(cells >> (2 * member) & 3)])
                };
                Some(Record::Group(Group {
                    kind: record.byte(4).into(),
                    members: (0..=last).map(quarter).collect(),
                    facing: facing(bits(record.word(14), 8..=9)),
                    carried: self.items_inside(word, place, notes),
                }))
            }
            WEAPON..=MISC => self.item(table, record, place, notes).map(Record::Item),
            _ => {
                notes.leave_out(LeftOut::Projectile, 1);
                None
            }
        }
    }

    fn item(
        &mut self,
        table: usize,
        record: Words<'_>,
        place: Place,
        notes: &mut Notes,
    ) -> Option<Item> {
        let word = record.word(2);
        let kind = match table {
            WEAPON | ARMOUR | MISC => bits(word, 0..=6),
            POTION => bits(word, 8..=14),
            CONTAINER => bits(record.word(4), 1..=2),
            _ => 0,
        };
        let Some(mut item) = numbering::item(table, kind).map(Item::new) else {
            self.foreign += 1;
            notes.warn(place, format!("an item of the unknown kind {kind} is left out"));
            return None;
        };
        match table {
            CONTAINER => item.contents = self.items_inside(word, place, notes),
            SCROLL => item.text = self.scroll_text(word, place, notes).map(Into::into),
            _ => {}
        }
        Some(item)
    }

    fn items_inside(&mut self, first: u16, place: Place, notes: &mut Notes) -> Vec<Item> {
        if self.depth == DEEPEST {
            notes.warn(place, format!("chests are nested over {DEEPEST} deep: the last is empty"));
            return Vec::new();
        }
        self.depth += 1;
        let things = self.walk(first, place, notes);
        self.depth -= 1;
        let items = things.into_iter().filter_map(|thing| match thing.record {
            Record::Item(item) => Some(item),
            _ => {
                notes.warn(place, "a chest or a creature holds something that is not an item");
                None
            }
        });
        items.collect()
    }

    fn scroll_text(&mut self, word: u16, place: Place, notes: &mut Notes) -> Option<String> {
        let to = match self.extensions.big_scrolls {
            true => self.reference(word).filter(|to| to.table == TEXT),
            false => Some(Reference { table: TEXT, index: bits(word, 0..=9).into(), cell: 0 }),
        };
        let Some(record) = to.and_then(|to| self.record(&to)) else {
            notes.warn(place, "a scroll's text does not exist, so it is blank");
            return None;
        };
        self.text(record.word(2), place, notes).filter(|text| !text.is_empty())
    }

    /// `word` is the second of a text's record.
    fn text(&mut self, word: u16, place: Place, notes: &mut Notes) -> Option<String> {
        if self.text_bytes > MOST_TEXT_BYTES {
            notes.warn(place, "a text is left out, since there are megabytes of them already");
            return None;
        }
        let number = usize::from(bits(word, 3..=15));
        let offset = match self.sections.text_offsets {
            Some(offsets) => offsets.record(number, 4).and_then(|mut entry| entry.take_long()),
            None => Some(number),
        };
        let mut unknown = Vec::new();
        let text =
            offset.and_then(|offset| text::decode(self.sections.text_pool, offset, &mut unknown));
        if let (Some(_), Some(code)) = (&text, unknown.first()) {
            notes
                .warn(place, format!("a text has the unknown escape 30,{code}, which is left out"));
        }
        self.text_bytes += text.as_ref().map_or(0, String::len);
        if text.is_none() {
            self.foreign += 1;
            notes.warn(place, "a text with no end is left out");
        }
        text
    }
}

fn teleporter(record: Words<'_>) -> Teleporter {
    let word = record.word(2);
    let cell = Cell::new(bits(word, 0..=4).into(), bits(word, 5..=9).into());
    let (quarters, is_absolute) = (usize::from(bits(word, 10..=11)), bit(word, 12));
    let scopes = [Carries::Items, Carries::Creatures, Carries::All, Carries::All];
    Teleporter {
        facing: is_absolute.then(|| facing(quarters)),
        turn: if is_absolute { Turn::None } else { Turn::ALL[quarters] },
        carries: scopes[usize::from(bits(word, 13..=14))],
        ..Teleporter::new(Place::new(bits(record.word(4), 8..=15).into(), cell))
    }
}

fn sensor(record: Words<'_>) -> Sensor {
    let [what, how, aim] = [2, 4, 6].map(|at| record.word(at));
    let is_local = bit(how, 11);
    let cell = Cell::new(bits(aim, 6..=10).into(), bits(aim, 11..=15).into());
    Sensor {
        kind: bits(what, 0..=6),
        data: bits(what, 7..=15),
        once: bit(how, 2),
        effect: Effect::ALL[usize::from(bits(how, 3..=4))],
        invert: bit(how, 5),
        delay: bits(how, 7..=10),
        ornament: usize::from(bits(how, 12..=15)).checked_sub(1),
        target: (!is_local).then(|| (cell, facing(bits(aim, 4..=5)))),
        rotates: is_local && matches!(bits(aim, 4..=15), 1 | 2),
    }
}
