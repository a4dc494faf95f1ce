//! The moves that take time. The party is at the far end of each from its start.

use crate::engine::grid::Facing;
use crate::engine::world::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Move {
    Step(Facing),
    /// By this many quarter turns clockwise.
    Turn(i32),
    Bump(Facing),
    /// A step behind a prop.
    Push(Facing),
    /// Into darkness, and from there to the last stairs.
    Banished,
    /// A step onto stairs that ends in darkness. With no `along`, the party stood on them already.
    Climb {
        along: Option<Facing>,
        direction: Direction,
    },
    /// Down a pit and into darkness.
    Fall,
    /// Up a rope and into darkness.
    Haul,
    /// Into a teleporter's darkness.
    Vanish,
    /// Out of the darkness at the other end.
    LeaveStairs(Direction),
    Land,
    Appear,
}

impl Move {
    pub fn ticks(self) -> u32 {
        match self {
            Self::Step(_) | Self::Turn(_) | Self::LeaveStairs(_) | Self::Land | Self::Appear => 12,
            Self::Bump(_) | Self::Vanish => 8,
            Self::Fall => 16,
            Self::Climb { .. } | Self::Haul | Self::Push(_) | Self::Banished => 24,
        }
    }
}
