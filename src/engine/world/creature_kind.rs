//! One entry of creatures.xml.

use super::{HexColour, Name};
use crate::engine::keyword::keywords;

#[derive(Clone, Debug, PartialEq)]
pub struct CreatureKind {
    pub id: Name,
    /// Its folder of pictures.
    pub image: Option<Name>,
    pub behaviour: Behaviour,
    /// It stands on a spot, so four can share a cell.
    pub small: bool,
    pub moves: Locomotion,
    /// Whether it is in the way of the party and of others.
    pub solid: bool,
    /// How long it takes from one cell to the next.
    pub step_ticks: u32,
    /// In cells.
    pub sight: u8,
    pub catch: Catch,
    /// The force that drives it off, and the force that defeats it. None if no force does.
    pub nerve: Option<u8>,
    pub strength: Option<u8>,
    /// By items' ids or `<key>` words.
    pub likes: Vec<Name>,
    pub fears: Vec<Name>,
    /// The items that it leaves when it is defeated, besides those that it carries.
    pub drops: Vec<Name>,
    /// In grams.
    pub weight: u32,
    pub light: u8,
    pub light_colour: Option<HexColour>,
    /// What it says where the dungeon gives it no words: a text's id or the words themselves.
    pub say: Option<Name>,
    pub sound: Option<Name>,
    pub step_sound: Option<Name>,
}

impl Default for CreatureKind {
    fn default() -> Self {
        Self {
            id: Name::default(),
            image: None,
            behaviour: Behaviour::Still,
            small: false,
            moves: Locomotion::Walk,
            solid: true,
            step_ticks: 40,
            sight: 5,
            catch: Catch::Nothing,
            nerve: Some(1),
            strength: None,
            likes: Vec::new(),
            fears: Vec::new(),
            drops: Vec::new(),
            weight: 50_000,
            light: 0,
            light_colour: None,
            say: None,
            sound: None,
            step_sound: None,
        }
    }
}

keywords! {
    pub enum Behaviour("behaviour") {
        Still = "still" | "stand",
        Wander = "wander",
        Patrol = "patrol",
        Chase = "chase",
        Flee = "flee",
        Follow = "follow",
    }
}

keywords! {
    pub enum Locomotion("way of moving") {
        Walk = "walk",
        /// Over pits and plates.
        Fly = "fly",
        /// Through doors and teleporters too.
        Pass = "pass",
    }
}

keywords! {
    /// What a creature does when it catches the party.
    pub enum Catch("catch") {
        Nothing = "nothing" | "none",
        Push = "push",
        Steal = "steal",
        /// It sends the party to the last stairs that it took.
        Banish = "banish" | "stairs",
    }
}
