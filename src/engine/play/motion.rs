//! Where the eye is while the party moves. The party itself is already at the far end.

use crate::engine::grid::{Facing, Pose};

/// The eye's place and direction, anywhere between poses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// What a turn swings about, in cells: at rest, the middle of the party's cell.
    pub position: [f64; 2],
    /// In quarter turns clockwise from north.
    pub heading: f64,
    /// How far the eye is raised, in wall heights.
    pub lift: f64,
    /// From 0 to 1, where all is black.
    pub fade: f64,
}

impl From<Pose> for Viewpoint {
    fn from(pose: Pose) -> Self {
        Self {
            position: pose.cell.middle(),
            heading: f64::from(pose.facing as u8),
            lift: 0.0,
            fade: 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Move {
    Step(Facing),
    /// By this many quarter turns clockwise.
    Turn(i32),
    Bump(Facing),
    /// A step onto stairs that ends in darkness; `rise` is 1 going up and -1 going down.
    Climb {
        along: Option<Facing>,
        rise: f64,
    },
    /// Down a pit and into darkness.
    Fall,
    /// Into a teleporter's darkness.
    Vanish,
    /// Out of darkness, from a height.
    Appear {
        lift: f64,
    },
}

impl Move {
    pub fn ticks(self) -> u32 {
        match self {
            Self::Step(_) | Self::Turn(_) | Self::Appear { .. } => 12,
            Self::Bump(_) | Self::Vanish => 8,
            Self::Fall => 16,
            Self::Climb { .. } => 24,
        }
    }

    /// The eye when `done`, from 0 to 1, of the move to `pose` has passed.
    pub fn viewpoint(self, pose: Pose, done: f64) -> Viewpoint {
        let mut eye = Viewpoint::from(pose);
        // Half eased, so that a run of steps does not stop dead at each cell.
        let eased = (done + done * done * (3.0 - 2.0 * done)) / 2.0;
        let mut slide = |way: Facing, cells: f64| {
            let (dx, dy) = way.offset();
            eye.position =
                [eye.position[0] + f64::from(dx) * cells, eye.position[1] + f64::from(dy) * cells];
        };
        match self {
            Self::Step(way) => slide(way, eased - 1.0),
            // Sideways, the near plane has little room before it touches the wall.
            Self::Bump(way) => {
                let depth = if way.axis() == pose.facing.axis() { 0.09 } else { 0.045 };
                slide(way, depth * 4.0 * done * (1.0 - done));
            }
            Self::Turn(quarters) => eye.heading -= f64::from(quarters) * (1.0 - eased),
            Self::Climb { along, rise } => {
                // The eye stops short of the stairway's mouth, which is drawn from outside.
                along.inspect(|&way| slide(way, 0.49 * done - 1.0));
                (eye.lift, eye.fade) = (rise * 0.17 * done * done, done * done);
            }
            Self::Fall => (eye.lift, eye.fade) = (-0.7 * done * done, done * done),
            Self::Vanish => eye.fade = done,
            Self::Appear { lift } => {
                (eye.lift, eye.fade) = (lift * (1.0 - eased), (1.0 - done) * (1.0 - done))
            }
        }
        eye
    }
}
