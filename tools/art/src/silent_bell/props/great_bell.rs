//! The great bell in her oak frame. Once rung she swings, and her inscription shines.

use crate::props::kit::*;
use crate::silent_bell::motifs::*;

const HEIGHT: f64 = 74.0;
const BELL_METAL: Material =
    Material::with_ramp([0x38241c, 0x7c5424, 0xb88838, 0xe8c068, 0xfff4c0], Finish::Metal);

pub fn props() -> Vec<Prop> {
    vec![running("great_bell", (66, 30), 12, |phase| frame() + hung(phase).at((0, 94)))]
}

fn frame() -> Model {
    let bolt = |x: i32, y: i32| ball(1.6).at((x, y, 5.5)).of(SOOTY_IRON);
    let post = beam((65, 6), (62, 100), 5.0)
        + beam((62, 70), (38, 97), 3.2)
        + block((8, 5, 13), 1.5).at((65, 4)).of(SANDSTONE)
        + block((5.8, 2.2, 5.8), 0.5).at((64.5, 20)).of(SOOTY_IRON)
        + bolt(62, 72)
        + bolt(62, 100).at((0, 0, 1));
    let strap = block((2.6, 6.8, 6.8), 0.6).at((9, 100)).of(SOOTY_IRON);
    beam((-72, 100), (72, 100), 6.0) + (post + strap).mirrored()
}

/// What swings, about the origin.
fn hung(phase: Option<f64>) -> Model {
    let swing = |lag: f64| phase.map_or(0.0, |phase| sin_cos(phase - lag).0);
    let wire = |(y, radius): (f64, f64)| hoop(y, radius, 1.1).of(BELL_METAL);
    let wires = [(-12.0, 22.2), (-25.0, 23.8), (-58.0, 32.2), (-62.0, 35.2), (-72.0, 42.4)];
    let streaks = wherever(|p| {
        noise(xyz(p.x * 0.2, p.y * 0.03, p.z * 0.2)) + 0.3 * noise(p * 0.4) + 0.05 - 0.03 * p.x
    });
    let gilt = shining(if phase.is_some() { 0xfff0a0 } else { 0xe0b048 });
    let letter = |i: i32| {
        let front = block((9, 9, 15), 0).at((0, 0, 25));
        rune_mark((i + 3) as u32, 3.6).clip(front).at((0, -18.5)).turn_y(i * 23).of(gilt)
    };
    let ground = drum(40, -24, -13).of(restepped(VERDIGRIS, DARKER));
    let sun = plate(&star(8, 11, 5.5), 1.6, 2).of(gilt) + ring(5.4, 1).at((0, 0, 2)).of(BRONZE);
    let body = bell(HEIGHT).of(BELL_METAL).stained(
        gleam(HEIGHT, BELL_METAL) + streaks.of(VERDIGRIS) + ground + (-3..4).map(letter).sum(),
    ) + wires.map(wire).into_iter().sum()
        + sun.turn_x(-10).at((0, -41, 27))
        + ring(5, 2.2).at((5.5, 1)).of(BELL_METAL).mirrored();
    let tongue =
        phase.map(|_| clapper().scaled(80).turn_z(15.0 * swing(40.0)).at((0, -9)).of(GOLD));
    // She leans back as far as the camera looks down, so that she seems to tower.
    body.turn_x(-9).at((0, -4)).turn_z(10.0 * swing(0.0)) + tongue.unwrap_or_default()
}
