//! The moments at which a creature is drawn, and the names of their pictures.

use crate::scenery::numbered;
use crate::sdf::{Vec3, sin_cos};

const FRAMES: u32 = 4;
/// Starts a walk between footfalls, so that all four frames differ from the front too.
const FIRST_STEP: f64 = 30.0;

#[derive(Clone, Copy)]
pub enum Motion {
    /// Stands still, and has a walk cycle.
    Walks,
    /// Never still: its idle frames serve for moving too.
    Hovers,
    /// Has both idle frames and a walk cycle.
    Oozes,
}

impl Motion {
    /// Each pose, with what follows the view in its picture's name.
    pub fn poses(self) -> Vec<(String, Pose)> {
        let (idle, walk) = match self {
            Self::Walks => (1, 0..FRAMES),
            Self::Hovers => (FRAMES, 0..0),
            Self::Oozes => (FRAMES, 0..FRAMES),
        };
        let still = Pose { phase: 0.0, pace: 0.0, acting: false };
        let phase = |frame: u32| f64::from(frame * 360 / FRAMES);
        let idle = (0..idle).map(|i| (numbered("", i), Pose { phase: phase(i), ..still }));
        let step = |i| Pose { phase: phase(i) + FIRST_STEP, pace: 1.0, ..still };
        let walk = walk.map(|i| (numbered("_walk", i), step(i)));
        idle.chain(walk).chain([("_on".into(), Pose { acting: true, ..still })]).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Pose {
    /// Degrees through the cycle.
    pub phase: f64,
    /// 1 in a walk, else 0.
    pub pace: f64,
    /// The second pose: an attack or a gesture.
    pub acting: bool,
}

impl Pose {
    pub fn pick<T>(self, calm: T, acting: T) -> T {
        if self.acting { acting } else { calm }
    }

    /// Goes through -1..1 once in a cycle, `lead` degrees early.
    pub fn wave(self, lead: impl Into<f64>) -> f64 {
        sin_cos(self.phase + lead.into()).0
    }

    /// How far forward a leg is, in -1..1. Legs whose `beat` is -1 and 1 take turns.
    pub fn swing(self, beat: f64) -> f64 {
        self.wave(-90) * beat * self.pace
    }

    /// Where a foot is, from where it stands: lifted on its way forward, and flat on its way back.
    pub fn step(self, beat: f64, stride: impl Into<f64>, lift: impl Into<f64>) -> Vec3 {
        let lifted = (self.wave(0) * beat * self.pace).max(0.0);
        (0, lifted * lift.into(), self.swing(beat) * stride.into()).into()
    }

    /// Where the body is, from where it stands: over the planted foot, and low in a long stride.
    pub fn sway(self, amount: impl Into<f64>) -> Vec3 {
        let dip = self.swing(1.0) * self.swing(1.0);
        Vec3::from((-0.8 * self.wave(0) * self.pace, -dip)) * amount.into()
    }
}
