//! What is heard all over each level.

use crate::sounds::{Bank, synth::*};

const BED: f64 = 4.0;

pub fn add_to(bank: &mut Bank) {
    bank.looped("bed_cloister", BED, cloister).dull();
    bank.looped("bed_foundry", BED, foundry).dull();
    bank.looped("bed_cavern", BED, cavern).dull();
    bank.looped("bed_belfry", BED, belfry).dull();
}

/// The ghost of a choir, humming a fifth whose harmonics lie between the chimes' notes.
/// The singers breathe in turn.
fn cloister(dice: &mut Dice) -> Wave {
    let parts = [110.0, 164.81, 110.0, 220.0, 164.81, 110.0, 164.81, 220.0];
    let choir = mix((0..).zip(parts).map(|(turn, pitch)| {
        let waver = [(); 6].map(|()| pitch * dice.between(0.994, 1.006));
        let vowel = [[220, 320, 230], [430, 520, 440]];
        let voice =
            throat(dice, BED, waver, 0.006, 0.12).formants(vowel, 5).low_pass(420).low_pass(520);
        (f64::from(turn) * BED / 8.0, 1.0, voice.faded(1.5, 1.5))
    }));
    mix([(0.0, 1.0, choir), (0.0, 0.22, air(dice, BED, 170, 0.8))])
}

/// Flues that draw in long breaths over a deep rumble, and slag that simmers.
fn foundry(dice: &mut Dice) -> Wave {
    let rumble = air(dice, BED, 85, 2.5).driven(0.8).tremolo(7, 0.4);
    let breaths = mix([(0.0, 1.0, [190, 400, 300]), (2.0, 0.75, [330, 250, 160])]
        .map(|(start, level, pitch)| (start, level, whoosh(dice, 2.6, pitch))));
    let slag = bubbles(dice, BED, 9, 110, 300);
    mix([(0.0, 1.0, rumble), (0.0, 0.55, breaths), (0.0, 0.5, slag)])
}

/// A great hollow, in which each drip comes back from far walls.
fn cavern(dice: &mut Dice) -> Wave {
    let hollow = mix([(78, 0.6), (124, 0.9), (193, 1.0), (287, 0.45)]
        .map(|(pitch, level)| (0.0, level, air(dice, BED, pitch, 8.0))));
    // Enough of them, and faint enough, that no one drip gives the loop away.
    let drips = scatter(dice, BED, 3, |dice| {
        let (drip, gap) = (bubble(dice.between(430, 900)), dice.between(0.22, 0.34));
        let echoes = [(0.0, 1.0), (gap, 0.5), (2.1 * gap, 0.26), (3.3 * gap, 0.13)];
        series(dice, &echoes, |_| drip.clone())
    });
    mix([(0.0, 1.0, hollow), (0.0, 0.5, drips), (0.0, 0.08, air(dice, BED, 520, 0.7))])
}

/// Broad wind, too rough to whistle, and a frame of timbers that leans from it and back.
fn belfry(dice: &mut Dice) -> Wave {
    let wind = air(dice, BED, [240, 360, 420, 290, 340, 240], 1.2)
        .shaped([0.6, 0.9, 1.0, 0.65, 0.8, 0.6])
        .rough(dice, 9, 0.25);
    let leaning = creak(dice, 1.1, [14, 26, 44, 30, 16], 210.0).faded(0.4, 0.4);
    let righting = creak(dice, 0.8, [34, 24, 11], 170.0).faded(0.3, 0.3);
    let timbers = mix([(0.7, 1.0, leaning), (2.7, 0.75, righting)]).low_pass(1000);
    mix([(0.0, 1.0, wind), (0.0, 0.45, air(dice, BED, 110, 0.9)), (0.0, 0.95, timbers)])
}
