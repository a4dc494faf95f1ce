//! Loops that belong to a place, and the bed of each wall set.

use super::{Bank, synth::*};

const PLACE: f64 = 1.6;
const BED: f64 = 4.6;

pub fn add_to(bank: &mut Bank) {
    bank.looped("water", PLACE, |dice| {
        let laps = series(dice, &[(0.0, 1.0), (0.72, 0.8)], |dice| {
            let wash = whoosh(dice, 1.5, [280, 700, 380]).rough(dice, 28, 0.7);
            mix([(0.0, 1.0, wash), (0.35, 0.9, bubbles(dice, 0.7, [35, 25, 10], 260, 950))])
        });
        mix([(0.0, 1.0, laps), (0.0, 0.7, bubbles(dice, PLACE, 4, 1100, 2300))])
    });
    bank.looped("flame", PLACE, |dice| {
        let roar =
            steady(PLACE, |seconds| noise(dice, seconds).only(210, 0.6).rough(dice, 13, 0.6));
        let hiss = steady(PLACE, |seconds| rustle(dice, seconds, 3400));
        let (snaps, pops) = (grit(dice, PLACE, 26, 3000), grit(dice, PLACE, 6, 1200));
        mix([(0.0, 1.0, roar), (0.0, 0.13, hiss), (0.0, 0.6, snaps), (0.0, 0.6, pops)])
    });
    bank.looped("fountain", PLACE, |dice| {
        let spray = steady(PLACE, |seconds| rustle(dice, seconds, 3200));
        let trickle = bubbles(dice, PLACE, 190, 850, 4200);
        mix([
            (0.0, 1.0, trickle),
            (0.0, 0.6, bubbles(dice, PLACE, 28, 420, 950)),
            (0.0, 0.25, spray),
        ])
    });
    bank.looped("haze", PLACE, |dice| {
        // Each harmonic beats against a twin, a whole number of times to the loop.
        let harmonics = [
            (1.0, 0.8, 2.0),
            (2.0, 1.0, 3.0),
            (3.0, 0.7, 5.0),
            (5.0, 0.35, 7.0),
            (8.0, 0.14, 11.0),
        ];
        let hum = mix(harmonics.into_iter().flat_map(|(number, level, beats)| {
            let pitch = 147.0 * number;
            [
                (0.0, level, drone(PLACE, pitch)),
                (0.0, 0.4 * level, drone(PLACE, pitch + beats / PLACE)),
            ]
        }));
        let fizz = steady(PLACE, |seconds| noise(dice, seconds).only(2400, 3).tremolo(15, 0.7));
        mix([(0.0, 1.0, hum), (0.0, 0.09, fizz)])
    });

    bank.looped("bed_stone", BED, |dice| {
        mix([
            (0.0, 1.0, draught(dice, 130, 0.7)),
            (0.0, 0.42, draught(dice, [380, 470, 350, 380], 1.0)),
        ])
    });
    bank.looped("bed_cistern", BED, |dice| {
        let vault = mix([(147, 0.8), (233, 1.0), (352, 0.8), (521, 0.5)]
            .map(|(pitch, level)| (0.0, level, draught(dice, pitch, 11.0))));
        // Many faint drips, because one clear one would give the loop away.
        let drip = |dice: &mut Dice| {
            let drip = bubble(dice.between(800, 2000));
            series(dice, &[(0.0, 1.0), (0.11, 0.4), (0.19, 0.25), (0.31, 0.12)], |_| drip.clone())
        };
        let (drips, seep) = (scatter(dice, BED, 6, drip), bubbles(dice, BED, 70, 450, 2400));
        mix([
            (0.0, 1.0, vault),
            (0.0, 0.3, draught(dice, 240, 0.6)),
            (0.0, 0.38, drips),
            (0.0, 0.16, seep),
        ])
    });
    bank.looped("bed_crypt", BED, |dice| {
        // Two winds about a tritone apart, each sinking as the other climbs.
        mix([
            (0.0, 1.0, draught(dice, [310, 345, 362, 326, 296, 310], 26.0)),
            (0.0, 0.65, draught(dice, [465, 441, 427, 457, 486, 465], 30.0)),
            (0.0, 0.22, draught(dice, [620, 690, 724, 652, 592, 620], 20.0)),
            (0.0, 0.5, draught(dice, 115, 1.0)),
            (0.0, 0.07, draught(dice, 1900, 1.0)),
        ])
    })
    .dull();
    bank.looped("bed_vault", BED, |dice| {
        // A hall of hard, smooth stone rings with an open chord.
        let chord = mix([(110, 1.0), (165, 0.8), (220, 0.6), (330, 0.4), (495, 0.18)]
            .map(|(pitch, level)| (0.0, level, draught(dice, pitch, 40.0))));
        mix([
            (0.0, 1.0, chord),
            (0.0, 0.25, draught(dice, 180, 0.7)),
            (0.0, 0.05, draught(dice, 1320, 45.0)),
        ])
    })
    .dull();
}

fn draught(dice: &mut Dice, pitch: impl Curve, q: f64) -> Wave {
    air(dice, BED, pitch, q)
}
