//! Writes DUNGEON.DAT files, sharing no code with the reader.

use std::collections::BTreeMap;

pub const NORTH: u16 = 0;
pub const EAST: u16 = 1;
pub const SOUTH: u16 = 2;
pub const WEST: u16 = 3;
const END: u16 = 0xFFFE;

#[derive(Clone, Debug)]
pub enum Thing {
    /// A table, and the words of a record after its link.
    Record(usize, Vec<u16>),
    Text(bool, &'static str),
    Scroll(&'static str),
    /// A table, and what its record holds.
    Holder(usize, Vec<Thing>),
}

pub fn door(word: u16) -> Thing {
    Thing::Record(0, vec![word])
}

/// `more` is the rest of the record's first word.
pub fn teleporter(map: u16, x: u16, y: u16, more: u16) -> Thing {
    Thing::Record(1, vec![x | y << 5 | more, map << 8])
}

pub fn weapon(kind: u16) -> Thing {
    Thing::Record(5, vec![kind])
}

pub fn misc(kind: u16) -> Thing {
    Thing::Record(10, vec![kind])
}

#[derive(Clone, Copy)]
pub struct Sensor([u16; 3]);

impl Sensor {
    pub const SET: u16 = 0;
    pub const CLEAR: u16 = 1;
    pub const TOGGLE: u16 = 2;
    pub const HOLD: u16 = 3;

    pub fn new(kind: u16, data: u16) -> Self {
        Self([kind | data << 7, 0, 0])
    }

    fn with(self, how: u16, aim: u16) -> Self {
        Self([self.0[0], self.0[1] | how, self.0[2] | aim])
    }

    pub fn sends(self, effect: u16, x: u16, y: u16) -> Self {
        self.with(effect << 3, x << 6 | y << 11)
    }

    pub fn target_cell(self, cell: u16) -> Self {
        self.with(0, cell << 4)
    }

    pub fn once(self) -> Self {
        self.with(1 << 2, 0)
    }

    pub fn inverted(self) -> Self {
        self.with(1 << 5, 0)
    }

    pub fn delayed(self, ticks: u16) -> Self {
        self.with(ticks << 7, 0)
    }

    pub fn rotating(self) -> Self {
        self.with(1 << 11, 1 << 4)
    }

    /// Counted from 1.
    pub fn showing(self, entry: u16) -> Self {
        self.with(entry << 12, 0)
    }
}

impl From<Sensor> for Thing {
    fn from(sensor: Sensor) -> Self {
        Self::Record(3, sensor.0.into())
    }
}

/// Its byte, and its things with their cells.
type Square = (u8, Vec<(u16, Thing)>);

#[derive(Clone, Default)]
pub struct Map {
    pub level: u16,
    pub origin: [u8; 2],
    pub difficulty: u16,
    pub wall_ornaments: Vec<u8>,
    pub floor_ornaments: Vec<u8>,
    /// How many of each list appear at random.
    pub random: u16,
    /// By x and y.
    pub squares: BTreeMap<(usize, usize), Square>,
}

impl Map {
    /// Wall, floor, a closed door, an open pit, stairs down and up, a teleporter, a false wall.
    pub fn new(level: u16, rows: &[&str]) -> Self {
        let bytes = [0, 0x20, 0x8C, 0x48, 0x68, 0x6C, 0xAC, 0xC0];
        let mut map = Self { level, ..Self::default() };
        for (y, row) in rows.iter().enumerate() {
            for (x, symbol) in row.chars().enumerate() {
                let things = Vec::from_iter((symbol == 'D').then(|| (0, door(0))));
                map.squares.insert((x, y), (bytes["#.DO><TF".find(symbol).unwrap()], things));
            }
        }
        map
    }

    pub fn put(mut self, x: usize, y: usize, cell: u16, thing: impl Into<Thing>) -> Self {
        self.squares.get_mut(&(x, y)).unwrap().1.push((cell, thing.into()));
        self
    }

    /// Sets a square's byte, and takes its things away.
    pub fn square(mut self, x: usize, y: usize, byte: u8) -> Self {
        self.squares.insert((x, y), (byte, Vec::new()));
        self
    }
}

#[derive(Clone, Default)]
pub struct File {
    pub seed: u16,
    /// X, y and direction.
    pub start: [u16; 3],
    pub maps: Vec<Map>,
    pub big_endian: bool,
    pub checksum: bool,
    /// With a script, indirect references and text, and big sensors. Must be big-endian.
    pub extended: bool,
}

impl File {
    pub fn new(start: [u16; 3], maps: impl Into<Vec<Map>>) -> Self {
        Self { start, maps: maps.into(), ..Self::default() }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut things = Tables { extended: self.extended, ..Tables::default() };
        let (mut records, mut columns, mut firsts, mut data) = (vec![], vec![], vec![], vec![]);
        for map in &self.maps {
            let (&(right, bottom), _) = map.squares.last_key_value().unwrap();
            let counts = [&map.wall_ornaments, &map.floor_ornaments].map(|list| list.len() as u16);
            let [walls, floors] = counts.map(|count| count | count.min(map.random) << 4);
            let from_bytes = if self.big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
            let size = map.level | (right as u16) << 6 | (bottom as u16) << 11;
            records.extend([data.len() as u16, 0, 0, from_bytes(map.origin), size]);
            // One kind of creature; portcullis and iron doors.
            records.extend([walls | floors << 8, 1 << 4 | map.difficulty << 12, 2 << 12]);
            for (&(_, y), (byte, list)) in &map.squares {
                columns.extend((y == 0).then_some(firsts.len() as u16));
                firsts.extend((!list.is_empty()).then(|| things.list(list.clone())));
                data.push(byte | if list.is_empty() { 0 } else { 0x10 });
            }
            data.extend([&[10], &map.wall_ornaments[..], &map.floor_ornaments].concat());
        }
        let words = |words: &[u16]| -> Vec<u8> {
            let to_bytes = if self.big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
            words.iter().copied().flat_map(to_bytes).collect()
        };
        let [x, y, direction] = self.start;
        let texts = if self.extended { things.offsets.len() } else { things.pool.len() };
        let mut body = [
            words(&[self.seed, data.len() as u16]),
            vec![self.maps.len() as u8, 0],
            words(&[texts as u16, x | y << 5 | direction << 10, firsts.len() as u16]),
            words(&things.tables.each_ref().map(|table| table.len() as u16)),
            words(&[records, columns, firsts].concat()),
        ]
        .concat();
        if self.extended {
            body.extend(longs(&things.offsets));
            body.extend(longs(&[things.pool.len()]));
        }
        body.extend(words(&[things.pool.clone(), things.tables.concat().concat()].concat()));
        body.extend(&data);
        if self.checksum {
            body.extend(words(&[body.iter().map(|&byte| u32::from(byte)).sum::<u32>() as u16]));
        }
        if self.extended { [prefix(&things.references, data.len()), body].concat() } else { body }
    }
}

fn longs(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as u32).to_le_bytes()).collect()
}

fn prefix(references: &[(u8, u16)], map_bytes: usize) -> Vec<u8> {
    let description = b"A test";
    let mut bytes = b" Extended Features \0".to_vec();
    bytes.extend(longs(&[references.len(), 0, 0, 0]));
    bytes.extend([b'B', 0x89, 1, 0]);
    bytes.extend(longs(&[0, description.len(), map_bytes]));
    bytes.resize(512, 0);
    bytes.extend(references.iter().map(|&(table_and_cell, _)| table_and_cell));
    bytes.extend(references.iter().flat_map(|(_, index)| index.to_le_bytes()));
    // A script with one state, which has one action of two words; then the scripts' checksum.
    bytes.extend([7; 96]);
    bytes.extend(longs(&[1, 7, 1, 7, 2, 7, 7]));
    bytes.extend(description);
    bytes.extend([0, 1, 1, 255, 0, 0]);
    bytes
}

/// Packs a file with tables of the bytes 0 to 3, and 32 to 47.
pub fn compressed(plain: &[u8]) -> Vec<u8> {
    let code = |&byte: &u8| match byte {
        0..4 => format!("0{byte:02b}"),
        32..48 => format!("10{:04b}", byte - 32),
        _ => format!("11{byte:08b}"),
    };
    let stream: Vec<char> = plain.iter().map(code).collect::<String>().chars().collect();
    let byte = |bits: &[char]| u8::from_str_radix(&format!("{:0<8}", String::from_iter(bits)), 2);
    let mut bytes = [&[0x81, 0x04][..], &(plain.len() as u32).to_be_bytes(), &[0, 8]].concat();
    bytes.extend((0..4).chain(32..48).chain(stream.chunks(8).map(|bits| byte(bits).unwrap())));
    bytes
}

#[derive(Default)]
struct Tables {
    extended: bool,
    tables: [Vec<Vec<u16>>; 16],
    references: Vec<(u8, u16)>,
    pool: Vec<u16>,
    offsets: Vec<usize>,
}

impl Tables {
    /// Gives the reference to its first thing.
    fn list(&mut self, things: Vec<(u16, Thing)>) -> u16 {
        things.into_iter().rev().fold(END, |next, (cell, thing)| self.add(next, cell, thing))
    }

    fn add(&mut self, next: u16, cell: u16, thing: Thing) -> u16 {
        let (table, mut words) = match thing {
            Thing::Record(table, words) => (table, words),
            Thing::Text(visible, text) => (2, vec![u16::from(visible) | self.text(text) << 3]),
            Thing::Scroll(text) => {
                let text = self.add(END, 0, Thing::Text(false, text));
                (7, if self.extended { vec![text, 0] } else { vec![text & 1023] })
            }
            Thing::Holder(table, held) => {
                let mut words = vec![self.list(held.into_iter().map(|it| (0, it)).collect())];
                words.resize(if table == 9 { 3 } else { 7 }, 0);
                (table, words)
            }
        };
        words.extend((self.extended && table == 3).then_some(0));
        let index = self.tables[table].len() as u16;
        self.tables[table].push([vec![next], words].concat());
        self.references.push((table as u8 | (cell as u8) << 4, index));
        let direct = index | (table as u16) << 10 | cell << 14;
        if self.extended { self.references.len() as u16 - 1 } else { direct }
    }

    /// `*` stands for the code of "THE ", and `~` for an escape that means nothing.
    fn text(&mut self, text: &str) -> u16 {
        let codes = text.bytes().flat_map(|letter| match letter {
            b'A'..=b'Z' => vec![letter - b'A'],
            b'a'..=b'x' => vec![29, letter - b'a'],
            b'0'..=b'7' => vec![29, 24 + letter - b'0'],
            b'*' => vec![30, 2],
            b'\'' => vec![30, 7],
            b'~' => vec![30, 9],
            other => vec![26 + " .\n".find(char::from(other)).unwrap() as u8],
        });
        let codes: Vec<_> = codes.chain([31; 3]).map(u16::from).collect();
        let offset = self.pool.len();
        self.pool.extend(codes.chunks_exact(3).map(|c| c[0] << 10 | c[1] << 5 | c[2]));
        self.offsets.push(offset);
        (if self.extended { self.offsets.len() - 1 } else { offset }) as u16
    }
}
