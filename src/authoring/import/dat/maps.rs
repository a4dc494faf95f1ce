//! Maps: their records, their squares and the things on each.

use super::bytes::{Words, bits};
use super::sections::{self, Sections};
use super::things::{DatThing, Lists, Record, Sensor};
use crate::authoring::import::notes::Notes;
use crate::engine::grid::{Cell, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareKind {
    Wall,
    Floor,
    Pit,
    Stairs,
    Door,
    Teleporter,
    FalseWall,
}

pub struct Square {
    pub kind: SquareKind,
    /// Four bits, whose meaning depends on the kind.
    pub flags: u8,
    pub things: Vec<DatThing>,
}

static OUTSIDE: Square = Square { kind: SquareKind::Wall, flags: 0, things: Vec::new() };

impl Square {
    pub fn flag(&self, bit: u8) -> bool {
        self.flags >> bit & 1 == 1
    }

    pub fn records(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.things.iter().map(|thing| &thing.record)
    }

    pub fn sensors(&self) -> impl DoubleEndedIterator<Item = &Sensor> {
        self.records().filter_map(|record| match record {
            Record::Sensor(sensor) => Some(sensor),
            _ => None,
        })
    }
}

/// The game-wide numbers of the ornaments that a map uses.
pub struct Ornaments {
    pub list: Vec<u8>,
    /// How many at the front of the list may appear at random.
    pub random: u16,
}

pub struct DatMap {
    /// Depth, which need not be the map's index.
    pub level: i32,
    /// Where its first square lies on the grid that all maps share.
    pub origin: Cell,
    pub width: usize,
    pub height: usize,
    pub wall_ornaments: Ornaments,
    pub floor_ornaments: Ornaments,
    pub door_ornaments: Vec<u8>,
    pub is_lit: bool,
    pub wall_set: u8,
    pub door_styles: [u8; 2],
    /// Column by column.
    squares: Vec<Square>,
}

impl DatMap {
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.x as usize) < self.width && (cell.y as usize) < self.height
    }

    /// Outside the map is wall.
    pub fn square(&self, cell: Cell) -> &Square {
        let index = || cell.x as usize * self.height + cell.y as usize;
        if self.contains(cell) { &self.squares[index()] } else { &OUTSIDE }
    }
}

pub fn read(sections: &Sections<'_>, lists: &mut Lists<'_>, notes: &mut Notes) -> Vec<DatMap> {
    let mut reader = Reader { sections, lists, notes, column: 0, first_thing: 0 };
    let mut offset = 0;
    let maps = sections::records(sections.map_records).enumerate().map(|(index, record)| {
        // Where the data is longer than a word can count, the offsets wrap.
        offset = match sections.map_data.len() > usize::from(u16::MAX) {
            true => offset + usize::from(record.word(0).wrapping_sub(offset as u16)),
            false => record.word(0).into(),
        };
        reader.map(index, record, sections.map_data.get(offset..).unwrap_or_default())
    });
    maps.collect()
}

struct Reader<'a, 'b> {
    sections: &'a Sections<'a>,
    lists: &'a mut Lists<'b>,
    notes: &'a mut Notes,
    /// Counted across all maps.
    column: usize,
    /// The next entry of the list of first things.
    first_thing: usize,
}

impl Reader<'_, '_> {
    fn map(&mut self, index: usize, record: Words<'_>, data: &[u8]) -> DatMap {
        let (width, height) = sections::map_size(record);
        if data.len() < width * height {
            let message = format!("level {index}: the map's data ends early, so the rest is wall");
            self.notes.warnings.push(message);
        }
        let mut data = data.iter().copied();
        let mut squares = Vec::new();
        for x in 0..width as i32 {
            let place = |y: usize| Place::new(index, Cell::new(x, y as i32));
            self.start_column(place(0));
            squares.extend((0..height).map(|y| self.square(place(y), data.next().unwrap_or(0))));
        }
        let nibble = |at, number: u32| bits(record.word(at), 4 * number..=4 * number + 3);
        let mut lists = data.skip(nibble(12, 1).into());
        let mut ornaments = |count: u16, random| Ornaments {
            list: lists.by_ref().take(count.into()).collect(),
            random,
        };
        DatMap {
            level: bits(record.word(8), 0..=5).into(),
            origin: Cell::new(record.byte(6).into(), record.byte(7).into()),
            width,
            height,
            wall_ornaments: ornaments(nibble(10, 0), nibble(10, 1)),
            floor_ornaments: ornaments(nibble(10, 2), nibble(10, 3)),
            door_ornaments: ornaments(nibble(12, 0), 0).list,
            is_lit: nibble(12, 3) == 0,
            wall_set: nibble(14, 1) as u8,
            door_styles: [2, 3].map(|number| nibble(14, number) as u8),
            squares,
        }
    }

    /// The game goes by the column index, so that is believed over the count so far.
    fn start_column(&mut self, top: Place) {
        let indexed = usize::from(self.sections.column_index.word(2 * self.column));
        if indexed != self.first_thing {
            self.notes.warn(top, "the column index disagrees with the squares before this column");
        }
        (self.column, self.first_thing) = (self.column + 1, indexed);
    }

    fn square(&mut self, place: Place, byte: u8) -> Square {
        use SquareKind::{Door, FalseWall, Floor, Pit, Stairs, Teleporter, Wall};
        let kinds = [Wall, Floor, Pit, Stairs, Door, Teleporter, FalseWall];
        let kind = kinds.get(usize::from(byte >> 5)).copied().unwrap_or_else(|| {
            self.notes.warn(place, "the square is of no known kind, so it is floor");
            Floor
        });
        let mut things = Vec::new();
        if byte & 0x10 != 0 {
            match self.sections.first_things.get(self.first_thing) {
                Some(first) => things = self.lists.walk(first, place, self.notes),
                None => self.notes.warn(place, "the square's list of things is missing"),
            }
            self.first_thing += 1;
        }
        Square { kind, flags: byte & 0x0F, things }
    }
}
