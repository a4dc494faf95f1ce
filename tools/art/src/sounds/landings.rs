//! Items landing on the floor, by material.

use super::{Bank, synth::*};

pub fn add_to(bank: &mut Bank) {
    bank.varied("item_metal", 0.28, |dice| {
        let pitch = dice.between(620, 980);
        let clang = bouncing(dice, 4, 0.07, |dice| clatter(dice, pitch, 0.36));
        mix([(0.0, 1.0, clang), (0.0, 0.4, thud(dice, 190, 0.06))])
    });
    bank.varied("item_wood", 0.19, |dice| {
        let pitch = dice.between(340, 500);
        bouncing(dice, 3, 0.06, |dice| wood(dice, pitch, 0.09))
    });
    bank.varied("item_stone", 0.16, |dice| {
        let pitch = dice.between(900, 1400);
        let clack = bouncing(dice, 3, 0.05, |dice| stone(dice, pitch, 0.045));
        mix([(0.0, 1.0, clack), (0.0, 0.7, thud(dice, 160, 0.09))])
    });
    bank.once("item_glass", 0.26, |dice| {
        let clink = bouncing(dice, 3, 0.07, |dice| glass(dice, 2150, 0.26));
        mix([(0.0, 1.0, clink), (0.0, 0.35, stone(dice, 1200, 0.025))])
    });
    bank.once("item_cloth", 0.17, |dice| {
        let flop = noise(dice, 0.2).only([600, 250], 0.7).struck(0.025);
        mix([(0.0, 1.0, flop), (0.0, 0.45, rustle(dice, 0.26, 1500).struck(0.03))])
    });
    bank.once("item_paper", 0.17, |dice| {
        let slide = rustle(dice, 0.26, 3300).struck(0.02);
        mix([
            (0.0, 0.8, bouncing(dice, 2, 0.06, |dice| burst(dice, 1100, 0.04))),
            (0.0, 1.0, slide),
        ])
    });
    bank.once("item_soft", 0.14, |dice| {
        mix([(0.0, 1.0, thud(dice, 175, 0.11)), (0.0, 0.4, squelch(dice, 0.06, [1100, 600]))])
    });
    bank.once("item_coin", 0.33, |dice| {
        let first = bouncing(dice, 6, 0.085, |dice| metal(dice, 2850, 0.3));
        let second = bouncing(dice, 4, 0.07, |dice| metal(dice, 3420, 0.25));
        mix([(0.0, 1.0, first), (0.04, 0.7, second)])
    });
    bank.once("item_bone", 0.19, |dice| {
        series(dice, &[(0.0, 1.0), (0.022, 0.6), (0.07, 0.65), (0.1, 0.35), (0.125, 0.2)], bone)
    });
    bank.once("splash", 0.4, |dice| {
        let drops = bubbles(dice, 0.2, [70, 20], 1100, 3200);
        mix([(0.0, 1.0, slosh(dice, 0.33)), (0.025, 0.7, bubble(310.0)), (0.15, 0.25, drops)])
    });
}
