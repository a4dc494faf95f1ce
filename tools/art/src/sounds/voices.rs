//! A call for each creature. Each has a register and a rhythm of its own, to be known unseen.

use super::{Bank, synth::*};

pub fn add_to(bank: &mut Bank) {
    bank.once("cellar_rat", 0.38, cellar_rat);
    bank.once("tomb_beetle", 0.45, tomb_beetle);
    bank.once("gloom_bat", 0.4, gloom_bat);
    bank.once("lantern_wisp", 0.6, lantern_wisp);
    bank.once("cave_spider", 0.5, cave_spider);
    bank.once("bone_sentry", 0.55, bone_sentry);
    bank.once("pale_wraith", 0.9, pale_wraith);
    bank.once("pilferer", 0.58, pilferer);
    bank.once("cistern_slime", 0.55, cistern_slime);
    bank.once("stone_warden", 0.9, stone_warden);
    bank.once("old_hermit", 0.48, old_hermit);
    bank.once("cap_walker", 0.38, cap_walker);
    bank.once("crypt_hound", 0.68, crypt_hound);
    bank.once("moss_toad", 0.5, moss_toad);
}

/// Two short squeaks and a longer one.
fn cellar_rat(dice: &mut Dice) -> Wave {
    mix([(0.0, 0.06, 2300.0), (0.09, 0.05, 2550.0), (0.18, 0.14, 2400.0)].map(
        |(start, seconds, pitch)| {
            let arch = [0.8, 1.08, 1.15, 1.05, 0.85].map(|bend| bend * pitch);
            (
                start,
                1.0,
                throat(dice, seconds, arch, 0.025, 0.1).high_pass(1500).faded(0.012, 0.025),
            )
        },
    ))
}

/// Wing cases rasping, then jaws.
fn tomb_beetle(dice: &mut Dice) -> Wave {
    let rasp = series(dice, &[(0.0, 0.8), (0.16, 1.0)], |dice| {
        pulses(dice, 0.13, [70, 125, 95], 0.03).formants([1500, 2350, 3700], 14).faded(0.03, 0.03)
    });
    let jaws = series(dice, &[(0.0, 1.0), (0.045, 0.8)], |dice| wood(dice, 1300, 0.025));
    mix([(0.0, 1.0, rasp), (0.32, 0.8, jaws)])
}

/// Falling chirps that quicken, as when a bat closes in.
fn gloom_bat(dice: &mut Dice) -> Wave {
    let beats = [0.0, 0.085, 0.155, 0.21, 0.25, 0.28, 0.305].map(|start| (start, 1.0 - start));
    let chirps = series(dice, &beats, |dice| {
        let top = dice.between(6200, 7000);
        // A clean sweep would be a bird's.
        tone(0.024, [top, 0.68 * top, 0.55 * top]).rough(dice, 1100, 1.0).faded(0.002, 0.012)
    });
    let wings =
        series(dice, &[(0.0, 1.0), (0.11, 1.0), (0.22, 0.8)], |dice| whoosh(dice, 0.08, 500));
    mix([(0.0, 1.0, chirps), (0.02, 0.35, wings)])
}

/// A wavering glass note.
fn lantern_wisp(dice: &mut Dice) -> Wave {
    let tune = [990.0, 1010.0, 1320.0, 1335.0, 1305.0, 1180.0, 1170.0, 1480.0, 1500.0];
    let song = mix([(1.0, 1.0), (1.008, 0.5), (1.5, 0.3), (2.0, 0.15)]
        .map(|(ratio, level)| (0.0, level, tone(0.52, tune.map(|pitch| pitch * ratio)))));
    let song = song.tremolo(17, 0.5).faded(0.12, 0.2);
    mix([(0.0, 1.0, song), (0.05, 0.2, sparkle(dice, 0.35, 5, 2400))])
}

/// A spitting hiss.
fn cave_spider(dice: &mut Dice) -> Wave {
    let hiss = noise(dice, 0.4).formants([[3100, 4100], [5200, 6200]], 4).high_pass(2000);
    let hiss = hiss.tremolo([48, 26], 0.55).shaped([0.0, 0.9, 1.0, 0.7, 0.35, 0.0]);
    mix([(0.0, 0.6, grit(dice, 0.07, 70, 2200)), (0.05, 1.0, hiss)])
}

/// Two shakes of loose bones over a chattering jaw.
fn bone_sentry(dice: &mut Dice) -> Wave {
    let rattle = scatter(dice, 0.44, [90, 60, 15, 90, 50, 15], bone);
    let beats = [0.0, 0.07, 0.14, 0.24, 0.31, 0.38].map(|start| (start, 1.0 - start));
    mix([(0.0, 1.0, rattle), (0.0, 0.7, series(dice, &beats, |dice| wood(dice, 560, 0.05)))])
}

/// "Oo-aa-oo", from two throats that are not quite in tune.
fn pale_wraith(dice: &mut Dice) -> Wave {
    let tune = [370.0, 470.0, 590.0, 640.0, 610.0, 625.0, 560.0, 530.0, 440.0, 380.0];
    let wail = mix([1.0, 1.03]
        .map(|ratio| (0.0, 1.0, throat(dice, 0.86, tune.map(|pitch| pitch * ratio), 0.004, 0.45))));
    let wail = wail.formants([[400, 680, 640, 400], [850, 1250, 1150, 800], [2600; 4]], 7);
    wail.low_pass(2600).tremolo(6.5, 0.25).faded(0.2, 0.3)
}

/// "Heh-heh-heh-heh-heh", through the nose and falling.
fn pilferer(dice: &mut Dice) -> Wave {
    mix([0.0, 0.105, 0.205, 0.305, 0.41].map(|start| {
        let pitch = 470.0 - 330.0 * start;
        let voiced = throat(dice, 0.06, [pitch, 1.1 * pitch, 0.85 * pitch], 0.025, 0.25);
        let breath = noise(dice, 0.04).faded(0.02, 0.015);
        let heh = mix([(0.0, 0.35, breath), (0.022, 1.0, voiced.faded(0.008, 0.03))]);
        (start, 1.0 - start, heh.formants([2200, 640, 3100], 7))
    }))
}

/// A thick gurgle that ends in a pop.
fn cistern_slime(dice: &mut Dice) -> Wave {
    let gurgle = bubbles(dice, 0.36, 42, 170, 520);
    let ooze = squelch(dice, 0.42, [350, 900, 450, 1300]);
    mix([(0.0, 1.0, gurgle), (0.0, 0.7, ooze), (0.39, 0.8, bubble(430.0))])
}

/// The fundamental is too low for a small speaker, so the formants carry the voice.
fn stone_warden(dice: &mut Dice) -> Wave {
    let buzz = throat(dice, 0.86, [48, 66, 74, 68, 56, 42], 0.045, 0.15);
    let groan = buzz.formants([[300, 480, 450, 280], [620, 860, 780, 560], [1500; 4]], 8);
    let chest = tone(0.86, [96, 132, 148, 136, 112, 84]);
    mix([(0.0, 1.0, groan.driven(1.1)), (0.0, 0.35, chest), (0.0, 0.5, grinding(dice, 0.86))])
        .low_pass(3000)
        .faded(0.12, 0.25)
}

/// "Hm?", rising as a question does. Closed lips leave little but the lowest formant.
fn old_hermit(dice: &mut Dice) -> Wave {
    let hum = throat(dice, 0.38, [138, 128, 122, 130, 158, 186], 0.012, 0.05);
    let murmur = hum.clone().low_pass(400).low_pass(650).high_pass(170);
    let nose = hum.formants([1050, 2200], 9).low_pass(2400);
    let voiced = mix([(0.0, 1.0, murmur), (0.0, 0.2, nose)]).faded(0.05, 0.09);
    mix([(0.0, 0.06, whoosh(dice, 0.09, 1400)), (0.035, 1.0, voiced)])
}

/// A soft pop and a cloud of spores.
fn cap_walker(dice: &mut Dice) -> Wave {
    let pop = tone(0.11, [260, 130]).struck(0.006);
    let puff = noise(dice, 0.55).only([1300, 650, 450, 400], 0.9).struck(0.035);
    let spores = noise(dice, 0.3).only(4500, 1).rough(dice, 120, 0.8).faded(0.06, 0.22);
    mix([(0.0, 0.7, pop), (0.005, 1.0, puff), (0.04, 0.1, spores)])
}

/// A growl that breaks into a bark.
fn crypt_hound(dice: &mut Dice) -> Wave {
    let growl = throat(dice, 0.4, [82, 96, 90, 112], 0.16, 0.25).tremolo([24, 31], 0.7);
    let growl = growl.formants([380, 900, 2100], 5).low_pass(2600).faded(0.07, 0.05);
    let bark = throat(dice, 0.17, [200, 330, 290, 215, 150], 0.035, 0.35);
    let bark = bark.formants([[450, 760, 620, 380], [1000, 1450, 1200, 850], [2500; 4]], 5);
    let bark = bark.driven(1.0).low_pass(3400).faded(0.01, 0.11);
    mix([(0.0, 0.7, growl), (0.39, 1.0, bark)])
}

/// Pulses slow enough to be heard one by one, ringing in a throat sac.
fn moss_toad(dice: &mut Dice) -> Wave {
    let first = pulses(dice, 0.13, [55, 70], 0.02).formants([[430, 500], [1100, 1250]], 15);
    let second = pulses(dice, 0.24, [48, 44, 32], 0.02).formants([[560, 420], [1350, 1050]], 15);
    mix([(0.0, 0.8, first.faded(0.02, 0.03)), (0.18, 1.0, second.faded(0.02, 0.08))]).low_pass(2400)
}
