//! What a whole cell can be: a door, stairs, a pit, a teleporter or a false wall.

use super::Name;
use crate::engine::grid::{Axis, Facing, Place};
use crate::engine::keyword::keywords;

/// A cell has at most one.
#[derive(Clone, Debug, PartialEq)]
pub enum Feature {
    Door(Door),
    Stairs(Stairs),
    Pit(Pit),
    Teleporter(Teleporter),
    FalseWall(FalseWall),
}

impl Feature {
    /// Its element in dungeon.xml.
    pub fn tag(&self) -> &'static str {
        match self {
            Self::Door(_) => "door",
            Self::Stairs(_) => "stairs",
            Self::Pit(_) => "pit",
            Self::Teleporter(_) => "teleporter",
            Self::FalseWall(_) => "false_wall",
        }
    }

    /// The state that mechanisms open and close. None for stairs.
    pub fn is_open(&self) -> Option<bool> {
        match self {
            Self::Door(door) => Some(door.open),
            Self::Pit(pit) => Some(pit.open),
            Self::Teleporter(teleporter) => Some(teleporter.on),
            Self::FalseWall(wall) => Some(wall.open),
            Self::Stairs(_) => None,
        }
    }

    /// Whether it hides what is beyond it, as a closed door does.
    pub fn is_opaque_door(&self) -> bool {
        matches!(self, Self::Door(door) if !door.open && !door.style.is_see_through)
    }

    pub fn open_mut(&mut self) -> Option<&mut bool> {
        match self {
            Self::Door(Door { open, .. })
            | Self::Pit(Pit { open, .. })
            | Self::Teleporter(Teleporter { on: open, .. })
            | Self::FalseWall(FalseWall { open, .. }) => Some(open),
            Self::Stairs(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Door {
    pub open: bool,
    pub style: DoorStyle,
    /// None to stand between the walls that flank it.
    pub axis: Option<Axis>,
    pub opens: Opens,
    /// The force that breaks it, if any does.
    pub strength: Option<u8>,
    /// It is open, and stays so.
    pub is_broken: bool,
}

impl Default for Door {
    fn default() -> Self {
        Self {
            open: false,
            style: "wood".into(),
            axis: None,
            opens: Opens::Hand,
            strength: None,
            is_broken: false,
        }
    }
}

/// A picture in the folder of doors, and what its name says of the door.
#[derive(Clone, Debug, PartialEq)]
pub struct DoorStyle {
    pub name: Name,
    /// Whether the party sees what is behind the door when it is closed.
    pub is_see_through: bool,
}

impl std::ops::Deref for DoorStyle {
    type Target = str;

    fn deref(&self) -> &str {
        &self.name
    }
}

impl From<&str> for DoorStyle {
    fn from(name: &str) -> Self {
        Self { is_see_through: name.starts_with("portcullis"), name: name.into() }
    }
}

keywords! {
    pub enum Opens("way of opening") {
        Hand = "hand",
        /// By hand too, with a button on its frame to show it.
        Button = "button",
        /// Only when a mechanism says so.
        Remote = "remote",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stairs {
    pub direction: Direction,
    /// The side on which one steps off them; None for the first side that is open.
    pub facing: Option<Facing>,
    /// None for the same cell of the next level up or down.
    pub to: Option<Place>,
}

keywords! {
    pub enum Direction("direction") { Up = "up", Down = "down" }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pit {
    pub open: bool,
    /// Shows only as a faint seam.
    pub hidden: bool,
    /// Looks open, but nothing falls.
    pub illusion: bool,
    /// None for the same cell of the next level.
    pub to: Option<Place>,
}

impl Default for Pit {
    fn default() -> Self {
        Self { open: true, hidden: false, illusion: false, to: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Teleporter {
    pub on: bool,
    pub to: Place,
    /// The facing on arrival, before `turn`; None to keep it.
    pub facing: Option<Facing>,
    pub turn: Turn,
    /// Shows no haze.
    pub hidden: bool,
    pub carries: Carries,
}

impl Teleporter {
    /// `is_found_out` if the party knows of hidden things here. One that is only for creatures is
    /// stage machinery, and no secret.
    pub fn shows(&self, is_found_out: bool) -> bool {
        self.on && (!self.hidden || is_found_out && self.carries != Carries::Creatures)
    }

    pub fn new(to: Place) -> Self {
        Self { on: true, to, facing: None, turn: Turn::None, hidden: false, carries: Carries::All }
    }

    /// The facing on arrival of something that came in facing `from`.
    pub fn arrival_facing(&self, from: Facing) -> Facing {
        self.facing.unwrap_or(from).turned(self.turn as i32)
    }
}

keywords! {
    /// In quarter turns clockwise.
    pub enum Turn("turn") { None = "none", Right = "right", Back = "back", Left = "left" }
}

keywords! {
    pub enum Carries("load") { All = "all", Party = "party", Items = "items", Creatures = "creatures", Nothing = "nothing" }
}

/// Looks like a wall until it is open.
#[derive(Clone, Debug, PartialEq)]
pub struct FalseWall {
    pub kind: WallKind,
    pub open: bool,
}

keywords! {
    pub enum WallKind("kind of false wall") {
        /// Can be walked through.
        Illusion = "illusion" | "illusory",
        /// Solid until a mechanism opens it.
        Sliding = "sliding",
    }
}
