//! Doors, switches and traps.

use super::{Bank, synth::*};

/// The length of the loop that plays while a thing moves.
const TRAVEL: f64 = 0.5;

pub fn add_to(bank: &mut Bank) {
    add_travel(bank);
    add_crashes(bank);
    add_switches(bank);
    bank.once("launcher", 0.3, |dice| {
        let string = twang(dice, 165.0, 0.75).tremolo(27, 0.45);
        let bolt = whoosh(dice, 0.16, [3000, 1400]);
        mix([(0.0, 0.7, wood(dice, 520, 0.05)), (0.006, 1.0, string), (0.02, 0.22, bolt)])
    });
    bank.once("push", 0.4, |dice| {
        let drag = grinding(dice, 0.34).shaped([0.6, 1.0, 0.7, 0.9, 0.5]).faded(0.03, 0.05);
        mix([(0.0, 1.0, drag), (0.28, 0.6, thud(dice, 110, 0.14))])
    });
    bank.once("ending", 2.0, |dice| {
        // C major, rolled upwards over a held root and fifth.
        let notes = [261.63, 392.0, 523.25, 659.26, 783.99, 1046.5];
        let bells = mix((0..).zip(notes).map(|(n, p)| (0.06 * f64::from(n), 1.0, chime(p, 3.2))));
        let horns = mix([130.81, 196.0, 261.63, 329.63].map(|pitch| {
            (
                0.0,
                1.0,
                pulses(dice, 1.9, pitch, 0.002).high_pass(100).low_pass([700, 1600, 900, 400]),
            )
        }));
        mix([(0.0, 1.0, bells), (0.0, 0.5, horns.shaped([0.0, 1.0, 0.8, 0.5, 0.25, 0.1, 0.0]))])
    });
}

fn add_travel(bank: &mut Bank) {
    bank.looped("door_wood", TRAVEL, |dice| {
        let hinge =
            steady(TRAVEL, |seconds| creak(dice, seconds, [38, 55, 150, 190, 75, 44, 38], 470.0));
        mix([(0.0, 1.0, hinge), (0.0, 0.4, rumble(dice))])
    });
    bank.looped("door_iron", TRAVEL, |dice| {
        let plate = steady(TRAVEL, |seconds| {
            let rub = throat(dice, seconds, 58, 0.35, 0.6);
            let boom = rub.clone().formants([233, 371, 643], 35);
            let screech = rub.formants([1043, 1270, 1790, 2610, 3380], 70);
            mix([(0.0, 0.75, boom), (0.0, 1.0, screech)])
        });
        let rust = steady(TRAVEL, |seconds| rustle(dice, seconds, 1900));
        mix([(0.0, 1.0, plate), (0.0, 0.25, rust), (0.0, 0.4, rumble(dice))])
    });
    bank.looped("door_portcullis", TRAVEL, |dice| {
        let teeth = [(0.03, 1.0), (0.155, 0.75), (0.28, 0.9), (0.405, 0.7)];
        let ratchet = series(dice, &teeth, |dice| metal(dice, 410, 0.14));
        let links = scatter(dice, TRAVEL, 60, |dice| {
            let pitch = dice.between(1000, 2500);
            metal(dice, pitch, 0.09)
        });
        mix([(0.0, 1.0, ratchet), (0.0, 0.8, links), (0.0, 0.35, rumble(dice))])
    });
    bank.looped("door_magic", TRAVEL, |dice| {
        let voices = [(440.0, 4), (660.0, 6), (990.0, 10), (1482.0, 8), (2220.0, 14), (3330.0, 12)];
        let chord = mix(voices.map(|(pitch, rate)| {
            (0.0, libm::sqrt(440.0 / pitch), drone(TRAVEL, pitch).tremolo(rate, 0.8))
        }));
        let air = steady(TRAVEL, |seconds| noise(dice, seconds).only(4800, 2));
        mix([(0.0, 1.0, chord), (0.0, 0.5, sparkle(dice, TRAVEL, 9, 2100)), (0.0, 0.14, air)])
    });
    bank.looped("wall_slide", TRAVEL, |dice| {
        let slab = steady(TRAVEL, |seconds| grinding(dice, seconds).low_pass(2400));
        mix([(0.0, 1.0, slab), (0.0, 0.5, rumble(dice))])
    });
}

fn add_crashes(bank: &mut Bank) {
    bank.once("door_stop", 0.65, |dice| {
        // Most of it lies under 800 Hz, which is what gets through other doors.
        let slam = bouncing(dice, 2, 0.085, |dice| stone(dice, 290, 0.55));
        mix([
            (0.0, 1.0, thud(dice, 72, 1.3).driven(1.0)),
            (0.0, 1.0, slam),
            (0.0, 0.45, clatter(dice, 172.0, 1.2)),
            (0.06, 0.08, pebbles(dice, 0.35, [45, 10])),
        ])
    });
    bank.once("door_break", 0.6, |dice| {
        let splinters = grit(dice, 0.3, [500, 120, 30], 2400).shaped([1.0, 0.45, 0.15]);
        let planks =
            series(dice, &[(0.0, 1.0), (0.05, 0.8), (0.2, 0.5), (0.3, 0.4), (0.39, 0.2)], |dice| {
                let pitch = dice.between(190, 420);
                wood(dice, pitch, 0.16)
            });
        let tear = creak(dice, 0.14, [260, 70], 800.0).faded(0.005, 0.08);
        let blow = thud(dice, 85, 0.4);
        mix([(0.0, 0.9, blow), (0.0, 1.0, planks), (0.0, 0.9, splinters), (0.04, 0.45, tear)])
    });
    bank.once("pit", 0.42, |dice| {
        let flap = bouncing(dice, 3, 0.1, |dice| wood(dice, 165, 0.22));
        let shaft = noise(dice, 0.6).formants([115, 240, 370], 9).struck(0.006);
        mix([(0.0, 0.35, latch(dice, 900)), (0.05, 1.0, flap), (0.05, 0.6, shaft)])
    });
}

fn add_switches(bank: &mut Bank) {
    bank.once("lever", 0.3, |dice| {
        let swing = creak(dice, 0.14, [50, 120], 950.0).faded(0.02, 0.02);
        let home = mix([(0.0, 1.0, metal(dice, 340, 0.17)), (0.0, 0.9, thud(dice, 140, 0.12))]);
        mix([(0.0, 0.4, latch(dice, 1200)), (0.01, 0.35, swing), (0.14, 1.0, home)])
    });
    bank.once("button", 0.15, |dice| {
        let slide = rustle(dice, 0.045, 1500).faded(0.01, 0.01);
        mix([
            (0.0, 0.25, slide),
            (0.035, 1.0, stone(dice, 950, 0.05)),
            (0.04, 0.5, latch(dice, 1500)),
        ])
    });
    bank.once("lock", 0.42, |dice| {
        let wards =
            series(dice, &[(0.0, 0.8), (0.055, 0.6), (0.095, 1.0)], |dice| latch(dice, 2000));
        let bolt =
            noise(dice, 0.14).formants([[1300, 1700], [2700, 3200]], 9).rough(dice, 150, 0.7);
        let home = mix([(0.0, 1.0, metal(dice, 560, 0.14)), (0.0, 0.7, thud(dice, 170, 0.09))]);
        mix([(0.0, 0.5, wards), (0.13, 0.3, bolt.faded(0.05, 0.01)), (0.26, 1.0, home)])
    });
    bank.once("lock_refuse", 0.3, |dice| {
        series(dice, &[(0.0, 1.0), (0.04, 0.5), (0.125, 0.9), (0.16, 0.55), (0.2, 0.35)], |dice| {
            let pitch = dice.between(820, 980);
            mix([(0.0, 1.0, latch(dice, pitch)), (0.0, 0.5, wood(dice, 300, 0.05))])
        })
    });
    // The pair falls in pitch going down and rises coming up.
    bank.once("plate", 0.16, |dice| {
        let seat = mix([(0.0, 1.0, stone(dice, 400, 0.1)), (0.0, 0.8, thud(dice, 130, 0.12))]);
        mix([(0.0, 0.6, latch(dice, 1100)), (0.04, 1.0, seat)])
    });
    bank.once("plate_off", 0.15, |dice| {
        mix([(0.0, 0.6, stone(dice, 560, 0.07)), (0.045, 1.0, latch(dice, 1450))])
    });
}

/// The weight of a door in its track.
fn rumble(dice: &mut Dice) -> Wave {
    steady(TRAVEL, |seconds| noise(dice, seconds).only(130, 0.8).rough(dice, 30, 0.4))
}
