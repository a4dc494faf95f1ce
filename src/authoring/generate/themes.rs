//! What levels and rooms are made of. Items are given by their number in the built-in pack.

use crate::engine::world::Item;

pub fn item(number: u8) -> Item {
    Item::new(format!("ITEM{number:03}"))
}

pub const TORCH: u8 = 3;
pub const ROCK: u8 = 31;
pub const PRIZE: u8 = 71;
pub const SCROLL: u8 = 105;
pub const CHEST: u8 = 127;
pub const COIN: u8 = 136;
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
    },
];

pub struct Theme {
    pub ornaments: &'static [&'static str],
    pub overlays: &'static [&'static str],
    /// What lies about the floor.
    pub strewn: &'static [u8],
    /// What is put away in a chest or an alcove.
    pub kept: &'static [u8],
}

pub const THEMES: [Theme; 7] = [
    // An armoury.
    Theme {
        ornaments: &["banner", "hook", "ring"],
        overlays: &["rug", "grate"],
        strewn: &[10, 11, 19, 21, 23, 26, 27, 28, 73, 77, 78, 86],
        kept: &[9, 28, 33, 74, 75, 85],
    },
    // A kitchen.
    Theme {
        ornaments: &["hook", "fountain", "drain"],
        overlays: &["fire_pit"],
        strewn: &[129, 157, 158, 159, 163, 180],
        kept: &[121, 159, 160, 164],
    },
    // A study.
    Theme {
        ornaments: &["mirror", "banner", "cobweb"],
        overlays: &["rug"],
        strewn: &[35, 36, SCROLL, SCROLL, 126],
        kept: &[SCROLL, 128, 170, 178],
    },
    // A laboratory.
    Theme {
        ornaments: &["slime", "drain", "grate"],
        overlays: &["puddle", "fire_pit"],
        strewn: &[109, 112, 120, 126, 126, 132],
        kept: &[106, 113, 116, 122, 125, 175],
    },
    // A prison.
    Theme {
        ornaments: &["manacles", "manacles", "scratches", "ring"],
        overlays: &["grate_round", "rubble"],
        strewn: &[50, 52, 133, 173, 180],
        kept: &[SCROLL, 134, 174, 177],
    },
    // A tomb.
    Theme {
        ornaments: &["skull", "cobweb", "banner"],
        overlays: &["crack", "rubble"],
        strewn: &[17, 72, 132, 133, 180],
        kept: &[135, COIN, 166, 176],
    },
    // Living quarters.
    Theme {
        ornaments: &["mirror", "hook", "banner"],
        overlays: &["rug"],
        strewn: &[47, 51, 57, 63, 65, 67],
        kept: &[SCROLL, 134, 135, COIN, 157],
    },
];
