//! Creatures' steps.

use super::{Bank, synth::*};

const STRIDE: f64 = 0.25;

pub fn add_to(bank: &mut Bank) {
    bank.once("feet_skitter", STRIDE, |dice| {
        let claws = [0.0, 0.022, 0.055, 0.073, 0.108, 0.127, 0.16, 0.184];
        mix(claws.map(|start| {
            let pitch = dice.between(1900, 3000);
            (start, dice.between(0.5, 1), stone(dice, pitch, 0.022))
        }))
    });
    bank.once("feet_flap", STRIDE, |dice| {
        series(dice, &[(0.0, 1.0), (0.11, 0.8)], |dice| {
            let air = whoosh(dice, 0.09, [800, 420, 250]);
            mix([(0.0, 1.0, air), (0.035, 0.4, burst(dice, 1300, 0.04))])
        })
    });
    bank.once("feet_shuffle", STRIDE, |dice| {
        let drag = rustle(dice, 0.21, 950).shaped([0.0, 0.7, 1.0, 0.5, 0.6, 0.0]).low_pass(3200);
        mix([(0.0, 1.0, drag), (0.13, 0.9, thud(dice, 140, 0.1))])
    });
    bank.once("feet_bones", STRIDE, |dice| {
        let heel = series(dice, &[(0.0, 1.0), (0.1, 0.6)], |dice| wood(dice, 480, 0.06));
        mix([(0.0, 1.0, heel), (0.01, 0.6, scatter(dice, 0.16, 45, bone))])
    });
    bank.once("feet_squelch", STRIDE, |dice| {
        mix([(0.0, 1.0, squelch(dice, 0.2, [900, 420, 1500])), (0.01, 0.6, bubble(220.0))])
    });
    bank.once("feet_stomp", STRIDE, |dice| {
        let weight = thud(dice, 70, 0.36).driven(1.2);
        let dust = pebbles(dice, 0.13, 50);
        mix([(0.0, 1.0, weight), (0.0, 0.7, stone(dice, 300, 0.16)), (0.03, 0.12, dust)])
    });
    bank.once("feet_paws", STRIDE, |dice| {
        series(dice, &[(0.0, 1.0), (0.05, 0.6), (0.125, 0.85), (0.165, 0.45)], |dice| {
            let pad = thud(dice, 190, 0.06).faded(0.006, 0.01);
            mix([(0.0, 1.0, pad), (0.008, 0.2, burst(dice, 3200, 0.012))])
        })
    });
}
