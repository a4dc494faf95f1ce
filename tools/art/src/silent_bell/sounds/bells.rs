//! Everything that rings.

use crate::sounds::{Bank, synth::*};

/// C4, G4 and E5. They make a chord in any order, and none is the octave of another.
const LOW: f64 = 261.63;
const MIDDLE: f64 = 392.0;
const HIGH: f64 = 659.26;

/// A partial: its ratio to the note, its level, its share of the decay, and the hertz by which it
/// beats against its twin, since no casting is quite round.
type Partial = (f64, f64, f64, f64);

/// Near enough to harmonic that the note is never in doubt, even on a speaker with no bass.
const CHIME: [Partial; 6] = [
    (1.0, 1.0, 1.0, 1.6),
    (2.0, 0.5, 0.7, 2.3),
    (3.0, 0.3, 0.45, 3.1),
    (4.07, 0.16, 0.25, 4.0),
    (5.42, 0.12, 0.12, 5.0),
    (6.8, 0.08, 0.07, 6.0),
];

/// A tuned church bell: hum, prime, minor tierce, quint, nominal, deciem, undeciem, superquint,
/// octave nominal and the rim's upper modes. The nominal gives the note, and the hum outlasts it.
const CHURCH_BELL: [Partial; 13] = [
    (0.5, 0.6, 1.0, 0.6),
    (1.0, 0.65, 0.7, 1.1),
    (1.2, 0.85, 0.62, 1.5),
    (1.5, 0.3, 0.4, 0.9),
    (2.0, 1.0, 0.55, 1.9),
    (2.51, 0.3, 0.25, 2.7),
    (2.66, 0.26, 0.22, 2.2),
    (3.0, 0.75, 0.42, 2.9),
    (4.15, 0.65, 0.3, 3.4),
    (5.43, 0.5, 0.2, 4.1),
    (6.8, 0.38, 0.14, 4.7),
    (8.2, 0.28, 0.1, 5.3),
    (9.65, 0.2, 0.07, 6.1),
];

const SMALL_BELL: [Partial; 4] =
    [(1.0, 1.0, 1.0, 7.0), (1.51, 0.3, 0.5, 9.0), (2.38, 0.6, 0.55, 11.0), (3.9, 0.35, 0.3, 13.0)];

pub fn add_to(bank: &mut Bank) {
    // The larger the chime, the longer it rings and the softer its hammer.
    bank.once("chime_low", 1.4, |dice| struck_chime(dice, LOW, 3.6)).dull();
    bank.once("chime_mid", 1.05, |dice| struck_chime(dice, MIDDLE, 2.6));
    bank.once("chime_high", 0.85, |dice| struck_chime(dice, HIGH, 2.0));
    // Quick, and above all three, so that it is not taken for more of the tune.
    bank.once("chime_right", 0.95, |_| {
        let notes =
            [(0.0, 0.7, 784.0), (0.09, 0.8, 1046.5), (0.18, 0.85, 1318.5), (0.27, 1.0, 1568.0)];
        mix(notes.map(|(start, level, pitch)| (start, level, chime(pitch, 1.5))))
    });
    // A cracked bell, choked twice and falling. It has no note to be mistaken for a chime's.
    bank.once("chime_wrong", 0.55, |dice| {
        mix([(0.0, 0.9, 207.0, 0.3), (0.17, 1.0, 146.0, 0.55)].map(
            |(start, level, pitch, decay)| {
                let crack =
                    pulses(dice, decay, 0.3 * pitch, 0.2).formants([620, 1130], 7).struck(0.002);
                let body = clatter(dice, pitch, decay);
                let clank =
                    mix([(0.0, 1.0, body), (0.0, 0.5, crack), (0.0, 0.5, thud(dice, 110, 0.12))]);
                (start, level, clank.low_pass(1900))
            },
        ))
    })
    .dull();
    bank.once("hand_bell", 0.85, |dice| {
        // The clapper hits one side hard and falls back on the other.
        let swings = [(0.0, 1.0), (0.085, 0.55), (0.21, 0.95), (0.295, 0.5), (0.42, 0.8)];
        series(dice, &swings, |dice| {
            let bell = ringing(&SMALL_BELL, 1865.0, 0.9, 0.0006);
            mix([(0.0, 1.0, bell), (0.0, 0.35, burst(dice, 5200, 0.02))])
        })
    });
    // Two octaves under the high chime, whose note the tuning fork sounds.
    bank.once("great_bell", 5.2, |dice| {
        mix([
            (0.0, 1.0, ringing(&CHURCH_BELL, HIGH / 4.0, 19.0, 0.002)),
            (0.0, 0.4, clatter(dice, 470.0, 0.3)),
            (0.0, 0.45, thud(dice, 75, 0.4)),
        ])
    })
    .dull();
}

fn struck_chime(dice: &mut Dice, pitch: f64, decay: f64) -> Wave {
    let note = ringing(&CHIME, pitch, decay, 1.0 / pitch);
    mix([(0.0, 1.0, note), (0.0, 0.22, burst(dice, 5.0 * pitch, 0.03))])
}

fn ringing(partials: &[Partial], pitch: f64, decay: f64, attack: f64) -> Wave {
    let mut sum = Wave::default();
    for &(ratio, level, share, beat) in partials {
        for (gain, pitch) in [(level, ratio * pitch), (0.3 * level, ratio * pitch + beat)] {
            sum.add(0, gain, &tone(share * decay, pitch).struck(attack));
        }
    }
    sum
}
