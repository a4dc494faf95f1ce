//! Machines, fire, air and footing.

use crate::sounds::{Bank, synth::*};

const FURNACE: f64 = 1.4;
const HUM: f64 = 1.0;
const DRAUGHT: f64 = 2.0;
const DOOR: f64 = 0.5;

pub fn add_to(bank: &mut Bank) {
    add_loops(bank);
    // A pawl that drops, which counts down to something. It is higher than the clockwork's beat.
    bank.once("tick", 0.12, |dice| {
        mix([(0.0, 1.0, wood(dice, 1750, 0.11)), (0.0, 0.6, latch(dice, 2600))])
    });
    // It serves both for bellows and for steam.
    bank.once("hiss", 0.55, |dice| {
        let steam = noise(dice, 0.55).only([3200, 5600, 5000, 4200], 1.1).rough(dice, 70, 0.3);
        let puff = noise(dice, 0.4).only([700, 1100, 600], 0.9).struck(0.03);
        let spits = grit(dice, 0.4, [140, 30], 3800).shaped([1.0, 0.2]);
        let steam = steam.shaped([1.0, 0.9, 0.6, 0.3, 0.1]).faded(0.03, 0.05);
        mix([(0.0, 1.0, steam), (0.0, 0.6, puff), (0.02, 0.25, spits)])
    });
    // Boards over a drop.
    for take in ["step_belfry", "step_belfry-2", "step_belfry-3"] {
        bank.once(take, 0.17, |dice| {
            let (pitch, toe) = (dice.between(165, 235), dice.between(0.035, 0.055));
            let board = series(dice, &[(0.0, 1.0), (toe, 0.5)], |dice| wood(dice, pitch, 0.13));
            let give = creak(dice, 0.08, [70, 130], 2.6 * pitch).faded(0.02, 0.03);
            mix([(0.0, 1.0, board), (0.0, 0.6, thud(dice, 120, 0.1)), (0.04, 0.16, give)])
                .faded(0.005, 0.01)
        })
        .dull();
    }
    for take in ["step_leaves", "step_leaves-2", "step_leaves-3"] {
        bank.once(take, 0.18, |dice| {
            let crackle = rustle(dice, 0.17, 3000).shaped([0.2, 1.0, 0.5, 0.7, 0.3, 0.0]);
            mix([(0.0, 1.0, thud(dice, 135, 0.11)), (0.0, 0.55, crackle)]).faded(0.008, 0.01)
        });
    }
    // Loose grit, where the others have flagstones.
    for take in ["step_cavern", "step_cavern-2", "step_cavern-3"] {
        bank.once(take, 0.17, |dice| {
            let crunch = grit(dice, 0.14, [500, 350, 60], 1300).shaped([0.3, 1.0, 0.6, 0.1]);
            mix([(0.0, 1.0, thud(dice, 130, 0.12)), (0.004, 0.5, crunch)]).faded(0.006, 0.01)
        })
        .dull();
    }
}

fn add_loops(bank: &mut Bank) {
    // Deeper than a torch's flame, and it throbs.
    bank.looped("furnace", FURNACE, |dice| {
        let roar = steady(FURNACE, |seconds| {
            noise(dice, seconds).only(120, 0.8).driven(0.9).rough(dice, 19, 0.6)
        });
        let blast = steady(FURNACE, |seconds| {
            noise(dice, seconds).only([420, 620, 460, 580, 420], 0.9).rough(dice, 24, 0.6)
        });
        mix([(0.0, 1.0, roar), (0.0, 0.6, blast), (0.0, 0.3, grit(dice, FURNACE, 14, 1300))])
    })
    .dull();
    // A wet finger on a glass: the high chime's note and its fifth, never struck.
    bank.looped("crystal_hum", HUM, |_| {
        let voices = [(659.0, 1.0, 2.0), (988.0, 0.6, 3.0), (1319.0, 0.3, 5.0), (1661.0, 0.1, 7.0)];
        mix(voices.into_iter().flat_map(|(pitch, level, beat)| {
            [(0.0, level, drone(HUM, pitch)), (0.0, 0.35 * level, drone(HUM, pitch + beat))]
        }))
    })
    .dull();
    // It marks a secret, so it wavers widely, in a range that every bed leaves empty.
    bank.looped("draught", DRAUGHT, |dice| {
        let gust = [860.0, 930.0, 1180.0, 1290.0, 1130.0, 1020.0, 1110.0, 940.0, 860.0];
        let strength = [0.5, 0.65, 0.95, 1.0, 0.8, 0.7, 0.8, 0.6, 0.5];
        mix([(1.0, 1.0, 45.0), (1.52, 0.2, 35.0), (1.0, 0.28, 1.5)].map(|(ratio, level, q)| {
            let whistle = air(dice, DRAUGHT, gust.map(|pitch| pitch * ratio), q);
            (0.0, level, whistle.shaped(strength))
        }))
    })
    .dull();
    // Two beats a second, so that one can count how long is left.
    bank.looped("tick_tock", 1.0, |dice| {
        let mut beat = |pitch: f64| {
            mix([(0.0, 1.0, wood(dice, pitch, 0.15)), (0.0, 0.4, metal(dice, 1.7 * pitch, 0.1))])
        };
        let (tick, tock) = (beat(830.0), beat(520.0));
        let wheels = steady(1.0, |seconds| pulses(dice, seconds, 24, 0.05).formants([340, 900], 6));
        mix([(0.2, 1.0, tick), (0.7, 1.0, tock), (0.0, 0.05, wheels)])
    })
    .dull();
    // A slab of bell metal, which groans on its own low modes as it drags.
    bank.looped("door_bronze", DOOR, |dice| {
        let groan = mix([(98.0, 0.8, 4), (156.0, 1.0, 6), (234.0, 0.8, 2), (374.0, 0.5, 8)]
            .map(|(pitch, level, rate)| (0.0, level, drone(DOOR, pitch).tremolo(rate, 0.5))));
        let rub = steady(DOOR, |seconds| {
            throat(dice, seconds, 39, 0.25, 0.4).formants([312, 468, 745, 1090], 30)
        });
        let sill = steady(DOOR, |seconds| grinding(dice, seconds).low_pass(1500));
        mix([(0.0, 1.0, groan), (0.0, 0.9, rub), (0.0, 0.4, sill)])
    })
    .dull();
}
