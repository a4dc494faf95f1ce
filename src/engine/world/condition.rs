//! What must hold for a message to show.

use super::item::Name;
use crate::engine::grid::Cell;
use crate::engine::keyword::{Keyword, keywords};
use std::{fmt, str::FromStr};

keywords! {
    enum ConditionWord("condition") {
        Carrying = "carrying", Lacking = "lacking",
        Open = "open", Closed = "closed",
        On = "on", Off = "off",
    }
}

/// Each has whether it asks for that to be so. Cells are on the message's own level.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// By an item's id or a `<key>` word.
    Carrying(Name, bool),
    /// Of a door, a pit, a teleporter or a false wall.
    Open(Cell, bool),
    /// Of any device on a cell that can work others.
    On(Cell, bool),
}

impl Condition {
    pub fn item(&self) -> Option<&Name> {
        if let Self::Carrying(item, _) = self { Some(item) } else { None }
    }

    pub fn cell_mut(&mut self) -> Option<&mut Cell> {
        if let Self::Open(cell, _) | Self::On(cell, _) = self { Some(cell) } else { None }
    }
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        use ConditionWord::{Carrying, Closed, Lacking, Off, On, Open};
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (word, rest) = (ConditionWord::parse_word(word)?, rest.trim());
        let cell = || {
            let number = |text: &str| text.trim().parse::<i16>().ok().map(i32::from);
            let cell =
                rest.split_once(',').and_then(|(x, y)| Some(Cell::new(number(x)?, number(y)?)));
            cell.ok_or(format!("'{word}' needs a cell of this level after it, as in '{word} 4,2'"))
        };
        Ok(match word {
            Carrying | Lacking if rest.is_empty() => {
                return Err(format!("'{word}' needs an item's id after it"));
            }
            Carrying | Lacking => Self::Carrying(rest.into(), word == Carrying),
            Open | Closed => Self::Open(cell()?, word == Open),
            On | Off => Self::On(cell()?, word == On),
        })
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ConditionWord::{Carrying, Closed, Lacking, Off, On, Open};
        match self {
            Self::Carrying(item, is) => {
                write!(f, "{} {item}", if *is { Carrying } else { Lacking })
            }
            Self::Open(cell, is) => write!(f, "{} {cell}", if *is { Open } else { Closed }),
            Self::On(cell, is) => write!(f, "{} {cell}", if *is { On } else { Off }),
        }
    }
}
