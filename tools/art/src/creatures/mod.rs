//! The creatures, one to a file. Each is a function from a pose to a model that faces the viewer.

mod anatomy;
mod bone_sentry;
mod cap_walker;
mod cave_spider;
mod cellar_rat;
mod cistern_slime;
mod crypt_hound;
mod gloom_bat;
mod lantern_wisp;
mod moss_toad;
mod old_hermit;
mod pale_wraith;
mod pilferer;
mod pose;
mod stone_warden;
mod tomb_beetle;

use crate::Picture;
use crate::billboard::{self, Frame};
use crate::sdf::{Model, Place, Vec3, sin_cos};
use pose::{Motion, Pose};

/// Short of a right angle, so that the side view keeps some of the face and the far legs.
const SIDE_TURN: f64 = 68.0;

const CREATURES: [Creature; 14] = [
    bone_sentry::CREATURE,
    cap_walker::CREATURE,
    cave_spider::CREATURE,
    cellar_rat::CREATURE,
    cistern_slime::CREATURE,
    crypt_hound::CREATURE,
    gloom_bat::CREATURE,
    lantern_wisp::CREATURE,
    moss_toad::CREATURE,
    old_hermit::CREATURE,
    pale_wraith::CREATURE,
    pilferer::CREATURE,
    stone_warden::CREATURE,
    tomb_beetle::CREATURE,
];

pub fn pictures() -> Vec<Picture> {
    CREATURES.iter().flat_map(Creature::pictures).collect()
}

struct Creature {
    name: &'static str,
    model: fn(Pose) -> Model,
    motion: Motion,
    /// Half the width and half the length of its shadow.
    footprint: (f64, f64),
    /// How far the front and back views are turned. A long body seen end on is only a lump.
    slant: f64,
    /// Whether the back view has a glow layer, as the others do.
    shines_behind: bool,
}

impl Creature {
    fn pictures(&self) -> Vec<Picture> {
        let poses = self.motion.poses();
        let models: Vec<_> = poses.iter().map(|(_, pose)| (self.model)(*pose)).collect();
        let view = |(view, turn, glows): (&str, f64, bool)| {
            let frame = |((ending, _), model): (&(String, Pose), &Model)| Frame {
                path: format!("3DView/creatures/{}/{view}{ending}", self.name),
                model: model.clone().turn_y(turn),
                glows,
            };
            let ((sin, cos), (width, length)) = (sin_cos(turn), self.footprint);
            let extent = |a: f64, b: f64| Vec3::from((width * a, length * b)).length();
            let frames = poses.iter().zip(&models).map(frame).collect();
            billboard::pictures(frames, (extent(cos, sin), extent(sin, cos)))
        };
        let back = ("back", 180.0 + self.slant, self.shines_behind);
        let views = [("front", self.slant, true), ("side", SIDE_TURN, true), back];
        views.into_iter().flat_map(view).collect()
    }
}

/// What every creature's file uses.
mod kit {
    pub(super) use super::Creature;
    pub use super::anatomy::*;
    pub use super::pose::{Motion, Pose};
    pub use crate::billboard::kit::*;
}
