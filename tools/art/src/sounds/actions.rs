//! What the party and the creatures do to items and to each other.

use super::{Bank, synth::*};

pub fn add_to(bank: &mut Bank) {
    bank.once("take", 0.15, |dice| {
        rustle(dice, 0.13, 1900).shaped([0.0, 0.8, 0.35, 1.0, 0.4, 0.0]).low_pass([2500, 6000])
    });
    // A bare fifth is neither glad nor sad.
    bank.once("use", 0.35, |_| mix([(0.0, 1.0, chime(587.3, 0.55)), (0.0, 0.5, chime(880, 0.5))]));
    bank.once("throw", 0.22, |dice| whoosh(dice, 0.21, [450, 1000, 1700, 800, 500]));
    bank.once("strike", 0.2, |dice| {
        let smack = burst(dice, 1500, 0.07);
        let crunch = grit(dice, 0.05, 300, 1500);
        mix([(0.0, 1.0, thud(dice, 120, 0.2)), (0.0, 0.9, smack), (0.008, 0.3, crunch)]).driven(0.6)
    });
    bank.once("steal", 0.2, |dice| {
        let zip = pulses(dice, 0.1, [180, 700], 0.15).band_pass([1200, 3200], 3).faded(0.05, 0.01);
        let swipe = whoosh(dice, 0.13, [900, 4200]);
        mix([(0.0, 0.8, swipe), (0.01, 1.0, zip), (0.1, 0.6, metal(dice, 2600, 0.13))])
    });
    bank.once("defeat", 0.5, |dice| {
        let sag = noise(dice, 0.3).only([1100, 450, 220], 1.5).faded(0.02, 0.2);
        let body =
            series(dice, &[(0.0, 0.55), (0.12, 1.0), (0.21, 0.45)], |dice| thud(dice, 100, 0.24));
        let debris = pebbles(dice, 0.22, [70, 20]).shaped([1.0, 0.3]);
        mix([(0.0, 0.4, sag), (0.05, 1.0, body.driven(0.7)), (0.18, 0.22, debris)])
    });
    bank.once("appear", 0.5, |dice| {
        let bells = sparkle(dice, 0.34, 12, [520, 1100, 2500]).shaped([0.35, 1.0, 1.0]);
        mix([(0.0, 1.0, bells), (0.0, 0.3, whoosh(dice, 0.48, [900, 2500, 6000]))])
    });
    bank.once("talk", 0.3, |dice| {
        let lift = rustle(dice, 0.12, 3600).faded(0.03, 0.06);
        let turn = whoosh(dice, 0.18, [1400, 3200, 1800]).rough(dice, 60, 0.5);
        mix([(0.0, 0.6, lift), (0.05, 0.8, turn), (0.19, 0.9, burst(dice, 1200, 0.07))])
    });
}
