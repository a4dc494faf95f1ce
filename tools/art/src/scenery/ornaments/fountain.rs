//! A bronze lion that spouts into a stone basin.

use super::{Gallery, MIDDLE, Ornament, seated};
use crate::canvas::*;
use crate::scenery::motifs::{DRESSED, arch};
use crate::sdf::palette::{BRONZE, VOID, glass};
use crate::sdf::*;

const FRAMES: u32 = 4;
const MARBLE: Material =
    Material::with_ramp([0x3c3a44, 0x6c6a70, 0x96928e, 0xb8b4a8, 0xd8d4c4], Finish::Matte)
        .grained(Grain::Mottled);
const FOAM: Material =
    Material::with_ramp([0x58a8e0, 0x84ccf4, 0xb0e4fc, 0xd8f4ff, 0xffffff], Finish::Glow);

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.moving_ornament("fountain", FRAMES, |frame| {
        let flow = f64::from(frame) / f64::from(FRAMES);
        Ornament::carved(niche()).with(lion(), 47).with(basin(flow) + stream(flow), 87)
    });
}

fn niche() -> Canvas {
    let outer = arch(MIDDLE, 18, 32, 74);
    let mut canvas = seated(&outer);
    DRESSED.lay(&mut canvas, outer, Vec3::default(), 3);
    canvas.lay(&arch(MIDDLE, 24, 26, 68), 0.4, 0.1, |p: Vec3| {
        let tile = ((p.x / 5.0).floor(), (p.y / 5.0).floor());
        let grout = p.x % 5.0 < 1.0 || p.y % 5.0 < 1.0;
        rgb(0x28566c).lit(if grout { 0.7 } else { 1.0 + 0.25 * grain(tile.into(), 1.0, 2) })
    });
    canvas
}

fn lion() -> Model {
    let brass = BRONZE.finished(Finish::Matte);
    let shaded = Material { ramp: [0, 0, 1, 1, 2].map(|step| BRONZE.ramp[step]), ..brass };
    let bright = Material { ramp: [1, 2, 3, 4, 4].map(|step| BRONZE.ramp[step]), ..brass };
    let mane = tube(&curve(&[(0, 11, 2), (2, 16, 3), (0, 20, 1)]), 5, 1.6).of(shaded).wheel(11);
    let face = egg((12.5, 12, 5)).at((0, 1, 6)).blend(egg((7, 7, 5)).at((0, -7, 7)), 3);
    let through = |outline: &[(f64, f64)]| plate(outline, 30, 0).of(VOID);
    let eye = through(&[(2.5, 2.0), (3.5, 5.0), (8.5, 6.0), (7.0, 2.5)]);
    let nose =
        through(&[(-3.5, -0.5), (3.5, -0.5), (0.5, -4.0), (0.5, -8.0), (-0.5, -8.0), (-0.5, -4.0)]);
    let mouth = disc(4, 30).at((0, -10)).of(VOID);
    let cheek = egg((4.2, 3.2, 2)).at((3.8, -4.8, 11)).of(bright).stained(nose.clone());
    let ear = ball(3.6).at((10, 11, 6)).of(brass);
    mane + face.of(brass).stained(eye.mirrored() + nose + mouth) + (cheek + ear).mirrored()
}

/// Tipped toward the viewer, who looks down on it, so that the water shows.
fn basin(flow: f64) -> Model {
    let profile = [(0, -17), (12, -16), (28, -10), (35, -2), (37, 1), (31, 1), (29, -3), (0, -4)];
    let flutes = |p: Vec3| if p.y < -3.0 { sin_cos(p.x * 44.0).1 } else { 0.0 };
    let squashed = |shape: Shape| shape.stretched((1, 1, 0.7));
    let bowl = squashed(lathe(&profile).embossed(0.6, flutes));
    let lip = squashed(ring(34, 2.8).turn_x(90));
    let ripple = |i: i32| ring((f64::from(i) + flow) * 9.0 + 2.0, 0.9).turn_x(90).at((0, 0, 15));
    let ripples = (0..3).map(|i| squashed(ripple(i)).of(FOAM)).sum();
    let pool = squashed(disc(32, 0.5).turn_x(90)).of(glass(0x2878c0)).stained(ripples);
    let foot = lathe(&[(0, -41), (17, -41), (17, -37), (9, -33), (7, -26), (11, -14), (0, -14)]);
    (bowl.and(lip).of(MARBLE) + pool).turn_x(24).at((0, 0, 4)) + foot.of(MARBLE)
}

fn stream(flow: f64) -> Model {
    let jet = tube(&curve(&[(0, 31, 11), (0, 29, 16), (0, 16, 17), (0, -4, 16)]), 2.2, 1.7);
    let glints = rod((-1, 0, 17), (-1, 4, 17), 2.2).and(rod((2, 7, 17), (2, 9, 17), 2));
    let drop = |side: f64, lag: f64| {
        let flown = (flow + lag) % 1.0;
        let height = 26.0 * flown * (1.0 - flown) - 4.0;
        ball(1).at((side * (3.0 + 8.0 * flown), height, 18)).of(FOAM)
    };
    jet.of(glass(0x48a0e4)).stained(glints.of(FOAM).row(4, (0, 12)).at((0, -12.0 * flow)))
        + egg((4.5, 2, 3)).at((0, -4, 16)).of(FOAM)
        + drop(1.0, 0.0)
        + drop(-1.0, 0.4)
        + drop(-0.6, 0.85)
}
