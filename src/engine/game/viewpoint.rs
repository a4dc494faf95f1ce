//! Where the eye is while the party moves. The party itself is already at the far end.

use crate::engine::grid::{Facing, Pose};
use crate::engine::rules::Move;
use crate::engine::world::Direction;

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

impl Viewpoint {
    /// The eye when `done`, from 0 to 1, of the move to `pose` has passed.
    pub fn during(motion: Move, pose: Pose, done: f64) -> Self {
        let mut eye = Self::from(pose);
        // Half eased, so that a run of steps does not stop dead at each cell.
        let eased = (done + done * done * (3.0 - 2.0 * done)) / 2.0;
        let rise = |direction| if direction == Direction::Up { 1.0 } else { -1.0 };
        let appearing = |lift: f64| (lift * (1.0 - eased), (1.0 - done) * (1.0 - done));
        let mut slide = |way: Facing, cells: f64| {
            let (dx, dy) = way.offset();
            eye.position =
                [eye.position[0] + f64::from(dx) * cells, eye.position[1] + f64::from(dy) * cells];
        };
        match motion {
            Move::Step(way) => slide(way, eased - 1.0),
            Move::Push(way) => slide(way, done - 1.0),
            // Sideways, the near plane has little room before it touches the wall.
            Move::Bump(way) => {
                let depth = if way.axis() == pose.facing.axis() { 0.09 } else { 0.045 };
                slide(way, depth * 4.0 * done * (1.0 - done));
            }
            Move::Turn(quarters) => eye.heading -= f64::from(quarters) * (1.0 - eased),
            Move::Climb { along, direction } => {
                // The eye stops short of the stairway's mouth, which is drawn from outside.
                along.inspect(|&way| slide(way, 0.49 * done - 1.0));
                (eye.lift, eye.fade) = (rise(direction) * 0.17 * done * done, done * done);
            }
            Move::Fall => (eye.lift, eye.fade) = (-0.7 * done * done, done * done),
            Move::Haul => (eye.lift, eye.fade) = (0.17 * done, done * done),
            Move::Vanish | Move::Banished => eye.fade = done,
            Move::LeaveStairs(direction) => {
                (eye.lift, eye.fade) = appearing(-0.1 * rise(direction))
            }
            Move::Land => (eye.lift, eye.fade) = appearing(0.17),
            Move::Appear => (eye.lift, eye.fade) = appearing(0.0),
        }
        eye
    }
}
