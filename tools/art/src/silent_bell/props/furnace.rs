//! The foundry's furnace, which has a face: two spy-holes and a barred grate.

use crate::props::kit::*;
use crate::silent_bell::motifs::*;

const FIREBRICK: Material = matte(0x987858);
const OLD_COPPER: Material =
    Material::with_ramp([0x1c1014, 0x44241c, 0x744028, 0xa8683c, 0xe0a468], Finish::Metal);

pub fn props() -> Vec<Prop> {
    vec![running("furnace", (60, 42), 4, furnace)]
}

fn furnace(phase: Option<f64>) -> Model {
    stack() + air_pipe().mirrored() + grate(phase) + eye(phase).mirrored() + vents(phase)
}

fn stack() -> Model {
    let belly = curve(&[(44, 0), (46, 26), (42, 54), (30, 70)]);
    let profile = [&[xyz(0, 0, 0)], &belly[..], &[xyz(0, 70, 0)]].concat();
    let soot = wherever(|p| p.x.abs() - 12.0 + (p.y - 36.0).abs() * 0.4 + 7.0 * noise(p * 0.2));
    let smoke = wherever(|p| 96.0 - p.y + 12.0 * noise(xyz(p.x * 0.3, 0, 0)));
    let hood = lathe(&[(0, 66), (36, 66), (34, 71), (20, 83), (15, 90), (15, 108), (0, 108)]);
    let strap = |y: f64, radius: f64| {
        drum(radius, y - 2.2, y + 2.2).of(SOOTY_IRON)
            + around(ball(1.4).at((0, y, radius)).of(BRONZE), 22)
    };
    coursed(lathe(&profile), FIREBRICK, 6.5, 20).stained(soot.of(restepped(FIREBRICK, DARKER)))
        + coursed(drum(50, 0, 6), matte(0x706860), 7.0, 14)
        + fluted(hood, 16, 0.45)
            .of(OLD_COPPER)
            .stained(gleam(0.0, OLD_COPPER).at((0, 90)) + smoke.of(restepped(SOOTY_IRON, DARKER)))
        + strap(66.0, 36.5)
        + strap(90.0, 16.0)
}

fn air_pipe() -> Model {
    let path = curve(&[(38, 36, 6), (60, 38, 6), (61, 22, 6), (61, 0, 6)]);
    let flange = |y: i32| hoop(y, 5.6, 1.7).at((61, 0, 6)).of(BRONZE);
    tube(&path, 5, 5).of(OLD_COPPER)
        + flange(3)
        + flange(19)
        + collar(0, 6, BRONZE).at((47, 36.5, 6))
}

/// The mouth, with bars like teeth.
fn grate(phase: Option<f64>) -> Model {
    let opening = |grown: f64, depth: f64| {
        disc(20.0 + grown, depth).stretched((1.15, 1, 1)).clip(band(-4.0 - grown, 40))
    };
    let inside = match phase {
        Some(phase) => {
            let tongue = |x: i32| flame(phase + f64::from(x * 29 + 720)).scaled(0.6).at((x, -5, 1));
            let blaze: Model = [-15, -7, 1, 8, 15].map(tongue).into_iter().sum();
            opening(0.0, 1.0)
                .of(flat_glow(HEAT[2]))
                .stained(ball(19).at((0, -4)).of(flat_glow(HEAT[3])))
                + blaze
        }
        None => {
            opening(0.0, 1.0).of(VOID)
                + egg((17, 4, 3))
                    .rough(1, 3)
                    .at((0, -3, 1))
                    .of(matte(0x383038))
                    .stained(ball(2.6).at((-4, -1, 3)).of(shining(HEAT[3])))
        }
    };
    let bar = |x: i32| taper((x, -5, 6), (x, 19 - x * x / 52, 6), 1.7, 1.2).of(SOOTY_IRON);
    let stud =
        |i: i32| ball(1.4).at(xyz(0, 22.5, 6).turn_z(i * 22).zip(xyz(1.15, 1, 1), |a, b| a * b));
    let mouth = opening(5.0, 8.0).cut(opening(0.0, 20.0)).at((0, 0, -2)).of(SOOTY_IRON)
        + (-4..5).map(|i| stud(i).of(BRONZE)).sum()
        + [-16, -8, 0, 8, 16].map(bar).into_iter().sum()
        + inside;
    mouth.at((0, 19, 47))
}

fn eye(phase: Option<f64>) -> Model {
    let glare = match phase {
        Some(phase) => disc(6, 1)
            .of(flat_glow(HEAT[4]))
            .stained(ball(3.6 + 0.8 * sin_cos(phase).0).of(flat_glow(HEAT[6]))),
        None => disc(6, 1).of(VOID),
    };
    let shutter = disc(6.5, 1).clip(band(1.5, 9)).turn_z(18).at((0, 0, 1.5)).of(SOOTY_IRON);
    let bolts = ball(1.1).at((0, 7.2, 2)).of(BRONZE).wheel(6);
    (glare + ring(7.2, 2.2).of(SOOTY_IRON) + shutter + bolts).turn_y(14).at((17, 55, 40))
}

/// Slots round the hood, and the sparks that escape by them.
fn vents(phase: Option<f64>) -> Model {
    let slot = rod((0, 74, 30), (0, 79, 24.5), 1.9);
    let Some(phase) = phase else { return around(slot.of(VOID), 12) };
    let spark = |i: i32| {
        let risen = (phase + f64::from(i * 133)) % 360.0 / 360.0;
        let out = f64::from(i % 2 * 2 - 1) * (22.0 + f64::from(i * 7 % 12) + 9.0 * risen);
        ball(1.1 - 0.4 * risen).at((out, 80.0 + 22.0 * risen, 14)).of(FIRE)
    };
    around(slot.of(FIRE), 12) + (0..8).map(spark).sum()
}
