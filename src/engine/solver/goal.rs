//! What a search is for.

use crate::engine::game::Script;
use crate::engine::grid::Place;
use crate::engine::world::Name;
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Any ending.
    Ending,
    /// To stand anywhere on a level.
    Level(usize),
    Cell(Place),
}

/// A goal, with what is played before the search and what the party must bring.
pub struct Quest {
    pub goal: Goal,
    /// Item ids, each as many times as it is wanted. An ending takes no notice of them.
    pub luggage: Vec<Name>,
    /// It must play without a fault, and leave ghost mode and instant steps off.
    pub opening: Script,
}

impl From<Goal> for Quest {
    fn from(goal: Goal) -> Self {
        Self { goal, luggage: Vec::new(), opening: Script::default() }
    }
}

impl Goal {
    pub fn is_met_at(self, place: Place) -> bool {
        self == Self::Level(place.level) || self == Self::Cell(place)
    }

    /// As the end of a sentence.
    pub fn out_of_reach(self) -> String {
        match self {
            Self::Ending => "no ending can be reached".into(),
            _ => format!("{self} cannot be reached"),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ending => write!(f, "an ending"),
            Self::Level(level) => write!(f, "level {level}"),
            Self::Cell(place) => write!(f, "cell {} of level {}", place.cell, place.level),
        }
    }
}

impl FromStr for Goal {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (level, cell) = (text.trim().parse().map(Self::Level), text.parse().map(Self::Cell));
        level.or(cell).map_err(|_| format!("'{text}' is neither LEVEL nor LEVEL,X,Y, as in 0,4,9"))
    }
}
