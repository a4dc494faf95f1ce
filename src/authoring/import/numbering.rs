//! The original's numbers for items and ornaments, as our ids and our nearest pictures.

use crate::engine::world::Name;
use std::sync::LazyLock;

/// For tables 5 to 10, the number of kinds. The built-in pack numbers its items in this order.
const KINDS: [u16; 6] = [46, 58, 1, 21, 1, 53];
pub const FIRST_ITEM_TABLE: usize = 5;

/// The icon of each item, in the order of [`KINDS`].
#[rustfmt::skip]
pub const ICONS: [u8; 180] = [
    16, 18, 4, 14, 20, 23, 25, 27, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41,
    42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59,
    60, 61, 62, 63, 64, 65, 66, 135, 143, 28, 80, 81, 82, 112, 114, 67, 83, 68,
    84, 69, 70, 85, 86, 71, 87, 119, 72, 88, 113, 89, 73, 74, 90, 103, 104, 96,
    97, 98, 105, 106, 108, 107, 75, 91, 76, 92, 99, 115, 100, 77, 93, 116, 109, 101,
    78, 94, 117, 110, 102, 79, 95, 118, 111, 140, 141, 142, 194, 196, 30, 148, 149, 150,
    151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 195,
    144, 0, 8, 10, 12, 146, 147, 125, 126, 127, 176, 177, 178, 179, 180, 181, 182, 183,
    184, 185, 186, 187, 188, 189, 190, 191, 128, 129, 130, 131, 168, 169, 170, 171, 172, 173,
    174, 175, 120, 121, 122, 123, 124, 132, 133, 134, 136, 137, 138, 139, 192, 193, 197, 198,
];

pub fn id(index: usize) -> Name {
    format!("ITEM{:03}", index + 1).into()
}

/// None for a kind that the game does not have.
pub fn item(table: usize, kind: u16) -> Option<Name> {
    let category = table - FIRST_ITEM_TABLE;
    let first: u16 = KINDS[..category].iter().sum();
    (kind < KINDS[category]).then(|| id((first + kind).into()))
}

/// Whether a spell makes it: a potion, or Zokathra.
pub fn is_conjured(item: &str) -> bool {
    (105..120).chain([178]).any(|index| *id(index) == *item)
}

/// Sensors name items by icon. The icons that follow an item's own show it lit, open or charged.
pub fn item_with_icon(icon: u16) -> Option<Name> {
    const LAST: u8 = 198;
    let icon = u8::try_from(icon).ok().filter(|&icon| icon <= LAST)?;
    let candidates = ICONS.iter().enumerate().filter(|&(_, &own)| own <= icon);
    candidates.max_by_key(|&(_, own)| own).map(|(index, _)| id(index))
}

pub const EMPTY_SCONCE: &str = "sconce";
pub const FULL_SCONCE: &str = "sconce_on";
pub const LEVER_UP: &str = "lever";
pub const LEVER_DOWN: &str = "lever_on";

fn wall_ornament(number: u8) -> Option<&'static str> {
    Some(match number {
        0 | 39 => "scratches",
        1 => "alcove",
        2 => "altar",
        3 => "alcove_arched",
        4 => "hook",
        6 | 10 => "ring",
        8 | 9 | 11 | 13 => "crack",
        12 => "drain",
        17 => "coin_slot",
        // Keyholes go by the keys that usually fit them.
        5 | 18 | 19 | 21..=23 | 27 => "keyhole",
        25 => "keyhole_skull",
        20 | 24 | 26 | 30 | 31 => "keyhole_gold",
        28 => "keyhole_emerald",
        29 => "keyhole_ruby",
        32 | 56..=58 => "socket",
        33 => "slime",
        34 => "grate",
        35 => "fountain",
        36 => "manacles",
        37 => "skull",
        38 => EMPTY_SCONCE,
        46 => FULL_SCONCE,
        40..=42 => "holes",
        43 => "mirror",
        44 => LEVER_UP,
        45 => LEVER_DOWN,
        7 | 14 | 47..=50 => "button_small",
        15 | 16 | 51 | 52 => "button_gem",
        53..=55 => "button",
        59 => "banner",
        _ => return None,
    })
}

pub fn is_alcove(image: &str) -> bool {
    matches!(ours(image), "alcove" | "altar" | "alcove_arched")
}

fn floor_ornament(number: u8) -> Option<&'static str> {
    const NAMES: [&str; 9] = [
        "grate",
        "plate",
        "moss",
        "grate_round",
        "plate_round",
        "fire_pit",
        "crack",
        "plate_small",
        "puddle",
    ];
    NAMES.get(usize::from(number)).copied()
}

/// Whose pictures an import names. Each of the original's is called `dm_`, its number and the
/// nearest of ours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wardrobe {
    Ours,
    Original,
}

pub const CHAMPIONS: u8 = 24;
pub const DOOR_ORNAMENTS: u8 = 12;
/// The wall ornaments that become one picture with a worked form: the lever and the sconce.
pub const WORKED_FORMS: [(u8, u8); 2] = [(44, 45), (38, 46)];

/// The nearest of our pictures to an ornament of either wardrobe.
pub fn ours(image: &str) -> &str {
    image
        .strip_prefix("dm_")
        .and_then(|rest| rest.split_once('_'))
        .map_or(image, |(_, nearest)| nearest)
}

fn original_names(nearest: fn(u8) -> Option<&'static str>) -> Vec<String> {
    (0..).map_while(|number| Some(format!("dm_{number}_{}", nearest(number)?))).collect()
}

impl Wardrobe {
    pub fn wall_ornament(self, number: u8) -> Option<&'static str> {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| original_names(wall_ornament));
        match self {
            Self::Ours => wall_ornament(number),
            Self::Original => NAMES.get(usize::from(number)).map(String::as_str),
        }
    }

    pub fn floor_ornament(self, number: u8) -> Option<&'static str> {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| original_names(floor_ornament));
        match self {
            Self::Ours => floor_ornament(number),
            Self::Original => NAMES.get(usize::from(number)).map(String::as_str),
        }
    }

    pub fn mirror(self, champion: u8) -> String {
        match self {
            Self::Ours => "mirror".into(),
            Self::Original => format!("dm_{}_champion", champion % CHAMPIONS),
        }
    }

    /// It starts with our name, by which a portcullis is seen through.
    pub fn door_style(self, style: u8, ornament: Option<u8>) -> String {
        let style = ["portcullis", "wood", "iron", "magic"][usize::from(style % 4)];
        match (self, ornament.filter(|&it| it < DOOR_ORNAMENTS)) {
            (Self::Ours, _) => style.into(),
            (Self::Original, None) => format!("{style}_dm"),
            (Self::Original, Some(number)) => format!("{style}_{number}_dm"),
        }
    }

    pub fn wall_set(self, number: u8) -> &'static str {
        match self {
            Self::Ours => ["stone", "crypt", "cistern"][usize::from(number % 3)],
            Self::Original => "dm",
        }
    }
}
