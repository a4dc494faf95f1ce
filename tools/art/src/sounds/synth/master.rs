//! Puts every sound in the same room, at the same loudness.

use super::{Dice, Wave, samples_in};

/// The weighted RMS of a sound's loudest 100 ms: -20 dB, which leaves a click room for its peak.
const LOUDNESS: f64 = 0.1;
/// Peaks are rounded off from here up to the ceiling, which is -1 dB.
const KNEE: f64 = 0.55;
const CEILING: f64 = 0.89;
const ROOM_DECAY: f64 = 0.28;
/// The room's level against the dry sound's. It is low because the game adds the distance.
const ROOM_LEVEL: f64 = 0.28;

pub fn one_shot(dry: Wave, dice: &mut Dice, seconds: f64) -> Wave {
    // Fading twice flattens the foot of the fade, so that a ringing tail is not heard to stop.
    let fade = |wave: Wave| wave.faded(0.001, seconds / 4.0);
    levelled(fade(fade(in_room(dry, dice).lasting(seconds))))
}

/// Adds all that sounds after `seconds` to the start, as the previous round would have.
pub fn seamless(dry: Wave, dice: &mut Dice, seconds: f64) -> Wave {
    let mut folded = Wave::default();
    for round in in_room(dry, dice).0.chunks(samples_in(seconds)) {
        folded.add(0, 1.0, &Wave(round.to_vec()));
    }
    levelled(folded)
}

/// Removes what would alias if every other sample were dropped.
pub fn dulled(dry: Wave) -> Wave {
    // The filters ring on a little, and a loop needs that to join.
    let seconds = dry.seconds() + 0.01;
    (0..4).fold(dry.lasting(seconds), |wave, _| wave.low_pass(4200))
}

/// Adds a dull tail of scattered echoes, and removes the DC and the harsh top.
fn in_room(dry: Wave, dice: &mut Dice) -> Wave {
    const ECHOES: u16 = 240;
    let dull = dry.clone().lasting(dry.seconds() + 0.01).low_pass(3200).high_pass(180);
    // The squares of the decaying gains add up to a 13.8th of their number.
    let first_gain = ROOM_LEVEL * (13.8 / f64::from(ECHOES)).sqrt();
    let mut wet = dry;
    for echo in 0..ECHOES {
        let progress = (f64::from(echo) + dice.between(0, 1)) / f64::from(ECHOES);
        let gain = if dice.chance(0.5) { first_gain } else { -first_gain };
        let delay = samples_in(0.009 + progress * ROOM_DECAY);
        wet.add(delay, gain * libm::pow(0.001, progress), &dull);
    }
    wet.high_pass(55).low_pass(8500)
}

fn levelled(wave: Wave) -> Wave {
    // Bass counts for less and treble for more, as they do to an ear at a small speaker.
    let mut weighted = wave.clone().high_pass(140);
    weighted.add(0, 0.5, &wave.clone().high_pass(1500));
    let gain = LOUDNESS / weighted.loudest(0.1);
    wave.map(|_, sample| {
        let (size, room) = ((sample * gain).abs(), CEILING - KNEE);
        let rounded = size.min(KNEE) + room * libm::tanh((size - KNEE).max(0.0) / room);
        rounded.copysign(sample)
    })
}
