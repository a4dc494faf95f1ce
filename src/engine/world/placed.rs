//! What a dungeon says of each prop, creature and light that it places.

use super::creature_kind::Behaviour;
use super::item::Name;
use super::item_kind::HexColour;
use crate::engine::grid::{Cell, Corner, Facing};
use crate::engine::keyword::keywords;
use crate::engine::limits;
use std::{fmt, str::FromStr};

#[derive(Clone, Debug, PartialEq)]
pub struct Prop {
    /// None for the middle of its cell.
    pub corner: Option<Corner>,
    pub solid: bool,
    pub pushable: bool,
    pub used_as: PropUse,
    /// The item that a shelf goes on for. None for any.
    pub item: Option<Name>,
    /// How high items stand on it, in hundredths of a wall. 0 for the top of its picture.
    pub top: u32,
    /// In grams. Plates feel only a prop that is solid.
    pub weight: u32,
    /// In cells.
    pub light: u32,
    pub colour: Option<HexColour>,
    pub light_when_on: bool,
}

impl Prop {
    pub const DEFAULT: Self = Self {
        corner: None,
        solid: false,
        pushable: false,
        used_as: PropUse::Nothing,
        item: None,
        top: 0,
        weight: 50_000,
        light: 0,
        colour: None,
        light_when_on: false,
    };

    pub fn is_solid(&self) -> bool {
        self.solid || self.pushable
    }
}

keywords! {
    pub enum PropUse("use") {
        Nothing = "nothing" | "none",
        /// It goes on and off in turn, and yields the items that are inside it.
        Switch = "switch",
        /// It holds items on top, as an alcove does.
        Shelf = "shelf",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Creature {
    /// Its kind in the registry.
    pub id: Name,
    pub facing: Facing,
    /// For one that is small. None for the first spot that is free.
    pub corner: Option<Corner>,
    pub starts: Wakefulness,
    /// None for that of its kind.
    pub behaviour: Option<Behaviour>,
    pub route: Option<Route>,
}

impl Creature {
    pub fn new(id: impl Into<Name>) -> Self {
        let (facing, starts) = (Facing::South, Wakefulness::Awake);
        Self { id: id.into(), facing, corner: None, starts, behaviour: None, route: None }
    }
}

keywords! {
    pub enum Wakefulness("state") { Awake = "awake", Asleep = "asleep", Absent = "absent" }
}

/// The cells that a patrol goes to in turn before it goes home, written `X,Y X,Y`. Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Route(pub Vec<Cell>);

impl FromStr for Route {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words = text.split([',', ';', ' ', '\t', '\n']).filter(|word| !word.is_empty());
        let numbers: Option<Vec<i16>> = words.map(|word| word.parse().ok()).collect();
        match numbers.as_deref().map(<[i16]>::as_chunks) {
            Some((pairs, _)) if pairs.len() > limits::ROUTE => {
                Err(format!("the route has more cells than the limit of {}", limits::ROUTE))
            }
            Some((pairs @ [_, ..], [])) => {
                Ok(Self(pairs.iter().map(|&[x, y]| Cell::new(x.into(), y.into())).collect()))
            }
            _ => Err(format!("'{text}' is not a route: write X,Y for each cell, as in 4,2 4,7")),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Vec::from_iter(self.0.iter().map(Cell::to_string)).join(" "))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    /// In cells.
    pub reach: u32,
    /// None for that of a flame.
    pub colour: Option<HexColour>,
    /// In hundredths of a wall.
    pub height: u32,
    pub flickers: bool,
}

impl Light {
    pub const DEFAULT: Self = Self { reach: 3, colour: None, height: 50, flickers: false };
}

/// The name of a picture, as an attribute has it.
#[derive(Clone, Debug, PartialEq)]
pub struct PictureName(pub Name);

impl FromStr for PictureName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self(text.into()))
    }
}

impl fmt::Display for PictureName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
