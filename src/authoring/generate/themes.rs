//! What levels and rooms are made of. Items are given by their number in the built-in pack.

use crate::engine::world::Item;

pub fn item(number: u8) -> Item {
    Item::new(format!("ITEM{number:03}"))
}

pub const TORCH: u8 = 3;
pub const AXE: u8 = 19;
pub const ROCK: u8 = 31;
pub const PRIZE: u8 = 71;
pub const SCROLL: u8 = 105;
pub const CHEST: u8 = 127;
pub const COIN: u8 = 136;
pub const BLUE_GEM: u8 = 154;
pub const GREEN_GEM: u8 = 156;
/// Rings, the Firestaff, gems and amulets.
pub const TREASURE: &[u8] = &[1, 2, 8, 130, 131, 154, 155, 156, 165, 168, 169];

/// A key, its word, and its keyhole if that is not the plain one.
pub const KEYS: [(u8, &str, Option<&str>); 5] = [
    (137, "iron", None),
    (145, "gold", Some("keyhole_gold")),
    (149, "emerald", Some("keyhole_emerald")),
    (150, "ruby", Some("keyhole_ruby")),
    (144, "skeleton", Some("keyhole_skull")),
];

pub const WRITINGS: &[&str] = &[
    "A coin at the foot of a bare wall is never there by chance. Walk on.",
    "We kept each key in the furthest room on this side of its door.",
    "Some gates open only from behind. You will be glad of them on the way back.",
    "Take a torch from its sconce before you go into the dark.",
    "The crown went down with the last of us. The runes know it, and nothing else.",
    "Ninth day. Bread is gone. I keep passing the same fountain.",
];

pub struct Style {
    pub walls: &'static str,
    pub light: u8,
    pub has_pools: bool,
    /// None for the usual picture.
    pub alcove: Option<&'static str>,
    /// The two halves of a level's name.
    pub moods: &'static [&'static str],
    pub places: &'static [&'static str],
    /// What age has done to its walls and its ground.
    pub wear: &'static [&'static str],
    pub litter: &'static [&'static str],
    /// The ids of those that live there, each with how many at most go together.
    pub creatures: &'static [(&'static str, i32)],
}

/// Levels take these in turn.
pub const STYLES: [Style; 3] = [
    Style {
        walls: "stone",
        light: 100,
        has_pools: false,
        alcove: None,
        moods: &["Old", "Empty", "Broken", "Forgotten", "Grey"],
        places: &["Halls", "Keep", "Barracks", "Cellars"],
        wear: &["crack", "cobweb", "ring", "scratches"],
        litter: &["crack", "rubble", "grate"],
        creatures: &[
            ("CELLAR_RAT", 3),
            ("CELLAR_RAT", 2),
            ("TOMB_BEETLE", 2),
            ("PILFERER", 1),
            ("CAVE_SPIDER", 1),
            ("CRYPT_HOUND", 1),
        ],
    },
    Style {
        walls: "cistern",
        light: 100,
        has_pools: true,
        alcove: None,
        moods: &["Drowned", "Dripping", "Green", "Cold", "Sunken"],
        places: &["Cistern", "Drains", "Baths", "Wells"],
        wear: &["moss", "slime", "drain", "grate"],
        litter: &["moss", "puddle", "grate_round"],
        creatures: &[
            ("CISTERN_SLIME", 1),
            ("MOSS_TOAD", 1),
            ("CAP_WALKER", 1),
            ("CELLAR_RAT", 2),
            ("GLOOM_BAT", 3),
        ],
    },
    Style {
        walls: "crypt",
        light: 15,
        has_pools: false,
        alcove: Some("alcove_arched"),
        moods: &["Silent", "Black", "Nameless", "Whispering", "Sealed"],
        places: &["Crypt", "Tombs", "Vaults", "Ossuary"],
        wear: &["cobweb", "skull", "crack", "scratches"],
        litter: &["crack", "rubble"],
        creatures: &[
            ("BONE_SENTRY", 1),
            ("PALE_WRAITH", 1),
            ("GLOOM_BAT", 3),
            ("TOMB_BEETLE", 3),
            ("LANTERN_WISP", 1),
            ("STONE_WARDEN", 1),
        ],
    },
];

pub struct Theme {
    pub ornaments: &'static [&'static str],
    pub overlays: &'static [&'static str],
    /// What lies about the floor.
    pub strewn: &'static [u8],
    /// What is put away in a chest or an alcove.
    pub kept: &'static [u8],
    pub props: &'static [&'static str],
}

pub const THEMES: [Theme; 7] = [
    // An armoury.
    Theme {
        ornaments: &["banner", "hook", "ring"],
        overlays: &["rug", "grate"],
        strewn: &[10, 11, 19, 21, 23, 26, 27, 28, 73, 77, 78, 86],
        kept: &[9, 28, 33, 74, 75, 85],
        props: &["statue", "table", "crate", "barrel", "brazier"],
    },
    // A kitchen.
    Theme {
        ornaments: &["hook", "fountain", "drain"],
        overlays: &["fire_pit"],
        strewn: &[129, 157, 158, 159, 163, 180],
        kept: &[121, 159, 160, 164],
        props: &["table", "barrels", "barrel", "cauldron", "stool"],
    },
    // A study.
    Theme {
        ornaments: &["mirror", "banner", "cobweb"],
        overlays: &["rug"],
        strewn: &[35, 36, SCROLL, SCROLL, 126],
        kept: &[SCROLL, 128, 170, 178],
        props: &["table", "stool", "candelabra", "statue_owl", "pedestal"],
    },
    // A laboratory.
    Theme {
        ornaments: &["slime", "drain", "grate"],
        overlays: &["puddle", "fire_pit"],
        strewn: &[109, 112, 120, 126, 126, 132],
        kept: &[106, 113, 116, 122, 125, 175],
        props: &["cauldron", "table", "crystals", "urn", "mushrooms"],
    },
    // A prison.
    Theme {
        ornaments: &["manacles", "manacles", "scratches", "ring"],
        overlays: &["grate_round", "rubble"],
        strewn: &[50, 52, 133, 173, 180],
        kept: &[SCROLL, 134, 174, 177],
        props: &["stool", "rubble", "pillar_broken", "boulder"],
    },
    // A tomb.
    Theme {
        ornaments: &["skull", "cobweb", "banner"],
        overlays: &["crack", "rubble"],
        strewn: &[17, 72, 132, 133, 180],
        kept: &[135, COIN, 166, 176],
        props: &["sarcophagus", "urn", "statue", "pillar", "candelabra"],
    },
    // Living quarters.
    Theme {
        ornaments: &["mirror", "hook", "banner"],
        overlays: &["rug"],
        strewn: &[47, 51, 57, 63, 65, 67],
        kept: &[SCROLL, 134, 135, COIN, 157],
        props: &["table", "stool", "barrel", "candelabra", "crate"],
    },
];
