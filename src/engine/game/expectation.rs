//! What a replay can assert with `expect`.

use crate::engine::grid::{Facing, Place, Pose};
use crate::engine::keyword::{Keyword, keywords};
use crate::engine::rules::Situation;
use crate::engine::world::Name;
use std::fmt;
use std::str::FromStr;

keywords! {
    enum Expected("thing to expect") {
        At = "at",
        Carrying = "carrying",
        Ending = "ending",
        Open = "open",
        Closed = "closed",
        On = "on",
        Off = "off",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expectation {
    At(Pose),
    /// By an item's id or a `<key>` word.
    Carrying(Name),
    Ending,
    /// Of a door, a pit, a teleporter or a false wall.
    Open(Place, bool),
    /// Of the devices on a cell that can work others, or those on one face of it.
    On(Place, Option<Facing>, bool),
}

impl FromStr for Expectation {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (word, rest) = (Expected::parse_word(word)?, rest.trim());
        Ok(match word {
            Expected::At => Self::At(rest.parse()?),
            Expected::Carrying if rest.is_empty() => {
                return Err("'expect carrying' needs an item's id after it".into());
            }
            Expected::Carrying => Self::Carrying(rest.into()),
            Expected::Ending if rest.is_empty() => Self::Ending,
            Expected::Ending => {
                return Err(format!("'expect ending' takes nothing after it, but has '{rest}'"));
            }
            Expected::Open | Expected::Closed => Self::Open(rest.parse()?, word == Expected::Open),
            Expected::On | Expected::Off if rest.split(',').count() > 3 => {
                let face: Pose = rest.parse()?;
                Self::On(face.place(), Some(face.facing), word == Expected::On)
            }
            Expected::On | Expected::Off => Self::On(rest.parse()?, None, word == Expected::On),
        })
    }
}

fn openness(is_open: bool) -> Expected {
    if is_open { Expected::Open } else { Expected::Closed }
}

fn power(is_on: bool) -> Expected {
    if is_on { Expected::On } else { Expected::Off }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(pose) => write!(f, "at {pose}"),
            Self::Carrying(id) => write!(f, "carrying {id}"),
            Self::Ending => write!(f, "ending"),
            &Self::Open(place, is_open) => write!(f, "{} {place}", openness(is_open)),
            &Self::On(place, None, is_on) => write!(f, "{} {place}", power(is_on)),
            &Self::On(place, Some(side), is_on) => write!(f, "{} {place},{side}", power(is_on)),
        }
    }
}

impl Expectation {
    /// What is found instead, if it does not hold. No time passes.
    pub(super) fn contradiction(&self, now: Situation<'_>, has_ended: bool) -> Option<String> {
        let party = now.state.party();
        match self {
            Self::At(pose) => {
                (party.pose != *pose).then(|| format!("the party is at {}", party.pose))
            }
            Self::Carrying(wanted) if now.is_carrying(wanted) => None,
            Self::Carrying(wanted) => {
                let ids = Vec::from_iter(party.all_items().map(|item| &*item.id)).join(", ");
                let registry = &now.rules.registry;
                let is_known = registry.kinds().iter().any(|kind| kind.answers_to(wanted));
                let unknown = format!(", and there is no such item{}", registry.advice_for(wanted));
                let (ids, unknown) = (
                    if ids.is_empty() { "nothing" } else { &ids },
                    if is_known { "" } else { &unknown },
                );
                Some(format!("the party carries {ids}{unknown}"))
            }
            Self::Ending if has_ended => None,
            Self::Ending => {
                Some(format!("the game has not ended, and the party is at {}", party.pose))
            }
            &Self::Open(place, wanted) => {
                match now.is_open(place).zip(now.rules.dungeon().feature(place)) {
                    Some((is_open, _)) if is_open == wanted => None,
                    Some((is_open, feature)) => {
                        Some(format!("the {} is {}", feature.tag(), openness(is_open)))
                    }
                    None => Some("there is no door, pit, teleporter or false wall there".into()),
                }
            }
            &Self::On(place, side, wanted) => {
                let on_face = || now.devices(place).filter(|it| side.is_none() || it.side == side);
                let has_senders = on_face().any(|it| it.kind.has_links());
                let mut meant =
                    on_face().filter(|it| it.kind.has_links() == has_senders).peekable();
                if meant.peek().is_none() {
                    return Some("there is no device there".into());
                }
                let other = meant.find(|device| now.is_on(device.id) != wanted)?;
                Some(format!("the {} is {}", other.kind.tag(), power(!wanted)))
            }
        }
    }
}
