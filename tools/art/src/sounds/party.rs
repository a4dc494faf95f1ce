//! The party's own movement.

use super::{Bank, synth::*};

pub fn add_to(bank: &mut Bank) {
    // A step must be over before the next, 0.2 s later.
    bank.varied("step", 0.16, boot);
    bank.varied("step_water", 0.19, |dice| slosh(dice, 0.15).low_pass(4200));
    bank.varied("step_soft", 0.15, |dice| {
        let pile = rustle(dice, 0.18, 1300).struck(0.03);
        let weight = heel_and_toe(dice, |dice| thud(dice, 125, 0.13).faded(0.014, 0.01));
        mix([(0.0, 1.0, weight.low_pass(600)), (0.005, 0.2, pile)])
    });
    bank.varied("step_metal", 0.19, |dice| {
        let pitch = dice.between(370, 450);
        let grate = heel_and_toe(dice, |dice| clatter(dice, pitch, 0.2)).low_pass(3200);
        mix([(0.0, 0.8, boot(dice)), (0.002, 1.0, grate)])
    });
    bank.varied("step_rubble", 0.18, |dice| {
        let crunch = grit(dice, 0.14, [700, 400, 80], 1900).shaped([0.4, 1.0, 0.7, 0.3, 0.1]);
        let stones = pebbles(dice, 0.1, 55);
        mix([(0.0, 0.8, thud(dice, 135, 0.1)), (0.0, 0.8, crunch), (0.01, 0.5, stones)])
            .low_pass(4800)
    });
    bank.varied("bump", 0.19, |dice| {
        let body = thud(dice, 95, 0.24).driven(0.8);
        mix([(0.0, 1.0, body), (0.0, 0.3, burst(dice, 600, 0.07)), (0.02, 0.16, gear(dice, 0.08))])
    });
    bank.once("stairs", 0.5, |dice| {
        series(dice, &[(0.0, 1.0), (0.115, 0.8), (0.225, 0.85), (0.34, 0.65)], boot)
    });
    bank.once("fall", 0.35, |dice| {
        let air = noise(dice, 0.35).only([350, 600, 1300], 0.9).rough(dice, 35, 0.4);
        let buffet = noise(dice, 0.35).only(170, 1);
        mix([(0.0, 1.0, air), (0.0, 0.5, buffet)]).shaped([0.05, 0.4, 0.8, 1.0, 0.9])
    });
    bank.once("land", 0.3, |dice| {
        let body = series(dice, &[(0.0, 1.0), (0.07, 0.55)], |dice| thud(dice, 80, 0.3));
        mix([(0.0, 1.0, body.driven(0.9)), (0.0, 0.6, boot(dice)), (0.03, 0.22, gear(dice, 0.16))])
    });
    bank.once("rope", 0.4, |dice| {
        let taut = creak(dice, 0.22, [45, 95, 130, 80], 620.0).faded(0.04, 0.05);
        let slack = creak(dice, 0.14, [90, 60, 35], 540.0).faded(0.02, 0.06);
        let fibres = rustle(dice, 0.36, 2200).faded(0.1, 0.15);
        mix([(0.0, 1.0, taut), (0.23, 0.65, slack), (0.0, 0.14, fibres)])
    });
    bank.once("teleport", 0.55, |dice| {
        let warp = mix([1.0, 1.02, 1.5, 2.01].map(|ratio| {
            (0.0, 1.0 / ratio, tone(0.45, [220.0, 480.0, 1400.0, 700.0, 330.0].map(|p| p * ratio)))
        }));
        let warp = warp.tremolo([18, 40], 0.6).shaped([0.0, 0.7, 1.0, 0.5, 0.0]);
        let air = whoosh(dice, 0.45, [500, 3500, 700]);
        mix([(0.0, 1.0, warp), (0.0, 0.6, air), (0.2, 0.35, sparkle(dice, 0.2, 6, [2400, 1300]))])
    });
}

/// Leather on a dusty flagstone.
fn boot(dice: &mut Dice) -> Wave {
    let tap = heel_and_toe(dice, |dice| {
        let pitch = dice.between(520, 720);
        mix([(0.0, 1.0, thud(dice, 150, 0.1)), (0.0, 0.8, stone(dice, pitch, 0.075))])
            .faded(0.007, 0.01)
    });
    let scuff = rustle(dice, 0.14, 2300).struck(0.025);
    mix([(0.0, 1.0, tap), (0.015, 0.19, scuff)]).low_pass(4200)
}

fn heel_and_toe(dice: &mut Dice, contact: impl Fn(&mut Dice) -> Wave) -> Wave {
    let toe = (dice.between(0.03, 0.05), dice.between(0.35, 0.55));
    series(dice, &[(0.0, 1.0), toe], contact)
}

/// Packs and buckles, shaken.
fn gear(dice: &mut Dice, seconds: f64) -> Wave {
    let buckles = scatter(dice, seconds, 35, |dice| {
        let pitch = dice.between(1700, 2800);
        metal(dice, pitch, 0.09)
    });
    mix([(0.0, 1.0, rustle(dice, 2.0 * seconds, 1600).struck(0.02)), (0.0, 0.7, buckles)])
}
