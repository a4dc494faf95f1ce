//! Where ornaments sit, and which pictures items and creatures have. An Atari file holds these
//! tables, and fan files change them. The PC keeps them in its program, so they are given here.

use super::container::{ArtFile, Edition, damaged};
use crate::authoring::import::bestiary::{self, Beast};
use crate::authoring::import::numbering::ICONS;
use crate::engine::pixels::Rect;
use anyhow::{Result, ensure};

pub const LOOKS_COUNT: u8 = 85;

/// The floor picture of each item, in the order of our ids.
#[rustfmt::skip]
const LOOKS: [u8; 180] = [
    38, 38, 35, 37, 11, 12, 12, 39, 17, 12, 12, 12, 12, 12, 12, 12, 42, 12, 13, 13, 21, 21, 33, 43,
    44, 14, 45, 16, 46, 11, 47, 48, 49, 50, 11, 31, 31, 11, 11, 11, 51, 32, 30, 65, 45, 82, 23, 23,
    23, 55, 8, 24, 24, 24, 24, 69, 24, 24, 69, 7, 7, 57, 23, 23, 29, 69, 69, 24, 24, 53, 53, 9,
    9, 9, 54, 54, 10, 54, 19, 19, 19, 19, 9, 19, 52, 20, 22, 56, 10, 52, 20, 22, 56, 10, 52, 20,
    22, 56, 10, 52, 19, 22, 81, 84, 1, 67, 67, 67, 67, 67, 67, 2, 2, 2, 2, 2, 2, 2, 2, 2,
    2, 68, 68, 68, 68, 80, 0, 34, 6, 15, 15, 40, 41, 4, 83, 4, 18, 18, 18, 18, 18, 18, 18, 18,
    62, 62, 62, 62, 62, 62, 62, 62, 76, 3, 60, 61, 27, 28, 25, 26, 71, 70, 5, 66, 15, 15, 58, 59,
    59, 79, 63, 64, 72, 73, 74, 75, 77, 78, 74, 41,
];

pub struct Layout {
    /// For each ornament, its box in the viewport, or on the leaf of a door.
    pub(super) walls: Vec<Rect>,
    pub(super) floors: Vec<Rect>,
    pub(super) doors: Vec<Rect>,
    /// In the order of our ids: each item's icon and floor picture.
    pub(super) items: Vec<(u8, u8)>,
    /// What a creature may have in place of a colour, from 1.
    pub(super) replacements: [u16; 13],
    pub beasts: Vec<Beast>,
}

/// The box of the ornaments that stand on the floor.
pub const AT_FOOT: Rect = Rect::new(96, 92, 32, 28);

impl Layout {
    pub fn read(art: &ArtFile<'_>) -> Result<Self> {
        if art.edition == Edition::Pc {
            return Ok(Self::of_pc());
        }
        let (drawing, play) = (art.entry(558)?, art.entry(559)?);
        ensure!(drawing.len() >= 3206, damaged(558, "is too short for its tables"));
        ensure!(play.len() >= 3038, damaged(559, "is too short for its tables"));
        let word = |table: &[u8], at: usize| Edition::Atari.word(&table[at..]);
        let boxes = |places: usize, count: usize, first: usize, stride: usize, kinds: u8| {
            let area = |&place: &u8| {
                let at = first + stride * usize::from(place.min(kinds - 1));
                let [left, right, top, bottom] = [0, 1, 2, 3].map(|it| i32::from(drawing[at + it]));
                Rect::new(left, top, (right + 1 - left).max(1), (bottom + 1 - top).max(1))
            };
            drawing[places..][..count].iter().map(area).collect()
        };
        // The file has scrolls, chests and potions first.
        let order = (23..127).chain([0]).chain(2..23).chain([1]).chain(127..180);
        let item = |index: usize| {
            (
                word(&play, 1958 + 6 * index).min(198) as u8,
                play[1960 + 6 * index].min(LOOKS_COUNT - 1),
            )
        };
        let beast = |(kind, usual): (usize, &Beast)| {
            let (looks, traits) = (&drawing[832 + 12 * kind..], &play[676 + 26 * kind..]);
            let has = |at, bit: u16| word(traits, at) >> bit & 1 == 1;
            Beast {
                first_picture: looks[1],
                has_views: [3, 4, 5].map(|bit| has(4, bit)),
                clear: looks[10] & 15,
                replaced: [looks[11] & 15, looks[11] >> 4],
                hovers: looks[10] >> 4 == 2,
                is_full_size: word(traits, 2) & 3 == 2,
                flies: has(2, 5),
                is_immaterial: has(2, 6),
                pace: traits[6],
                sight: word(traits, 14) as u8 & 15,
                ..*usual
            }
        };
        Ok(Self {
            walls: boxes(3146, 60, 2482, 78, 8),
            floors: boxes(3136, 9, 2290, 54, 3),
            doors: boxes(3124, 12, 2188, 18, 4),
            items: order.map(item).collect(),
            replacements: std::array::from_fn(|index| word(&drawing, 650 + 14 * index)),
            beasts: bestiary::BEASTS.iter().enumerate().map(beast).collect(),
        })
    }

    fn of_pc() -> Self {
        let wall = |ornament| match ornament {
            0..=3 | 35..=39 | 46 => Rect::new(64, 36, 96, 56),
            11 | 12 | 33 | 34 | 50 | 55 => AT_FOOT,
            40..=42 => Rect::new(64, 41, 96, 12),
            43 => Rect::new(80, 29, 64, 43),
            56..=58 => Rect::new(64, 9, 96, 111),
            59 => Rect::new(32, 9, 160, 111),
            7 | 9 => Rect::new(95, 63, 32, 28),
            _ => Rect::new(96, 36, 32, 28),
        };
        let floor = |ornament| match ornament {
            4 | 7 => Rect::new(96, 97, 32, 12),
            _ => Rect::new(80, 92, 64, 25),
        };
        let door = |ornament| match ornament {
            0 | 4 => Rect::new(32, 13, 32, 19),
            5 | 8 | 9 => Rect::new(32, 31, 32, 19),
            6 => Rect::new(44, 61, 32, 19),
            _ => Rect::new(0, 0, 96, 88),
        };
        Self {
            walls: (0..60).map(wall).collect(),
            floors: (0..9).map(floor).collect(),
            doors: (0..12).map(door).collect(),
            items: ICONS.into_iter().zip(LOOKS).collect(),
            replacements: [
                0x650, 0x030, 0x430, 0x320, 0x005, 0x004, 0x404, 0x505, 0x750, 0x740, 0x400, 0x300,
                0x643,
            ],
            beasts: bestiary::BEASTS.into(),
        }
    }
}
