//! Pillars and tombs.

use super::kit::*;

const ALABASTER: Material = restepped(BONE, [0, 1, 2, 3, 3]);

pub fn props() -> Vec<Prop> {
    vec![
        still("pillar", (25, 23), pillar()),
        still("pillar_broken", (31, 24), broken_pillar()),
        worked("sarcophagus", (52, 28), sarcophagus),
    ]
}

fn base() -> Model {
    block((20, 3.5, 18), 1).at((0, 3.5)).of(MARBLE)
        + hoop(9.5, 15, 3).of(MARBLE)
        + hoop(14, 13.6, 1.6).of(MARBLE)
}

/// Fluted drums, with moss that climbs from the floor.
fn shaft(top: i32, broken: bool) -> Model {
    let joints = [36, 60].map(|y| band(y, y + 1).of(restepped(MARBLE, DARKER)));
    let moss =
        Shape::new(Vec3::all(50.0), |p| p.y - 2.0 + 20.0 * noise(p * 0.16) + 4.0 * noise(p * 0.6));
    let mut shaft = fluted(drum(13, 8, top), 13, 1.0);
    if broken {
        shaft =
            shaft.cut(block((30, 12, 30), 0).turn_z(-28).turn_x(15).rough(3, 5).at((0, top + 2)));
    }
    (base() + shaft.of(MARBLE.grained(Grain::Plain)))
        .stained(joints.into_iter().sum::<Model>() + moss.of(MOSS))
}

fn pillar() -> Model {
    let bell = fluted(lathe(&[(0, -16), (13, -16), (15, -10), (19, -6), (0, -6)]), 10, 0.9);
    let capital = bell.of(MARBLE)
        + hoop(-16, 13.6, 1.7).of(MARBLE)
        + block((21, 3.5, 18), 1).at((0, -3.5)).of(MARBLE);
    // The capital is above the eye, so it is tipped back until its top is hidden.
    shaft(93, false) + capital.turn_x(-16).at((0, 104))
}

fn broken_pillar() -> Model {
    let fallen = fluted(drum(8, -7, 7), 10, 0.6).turn_z(80).turn_y(-40).at((21, 8, 17));
    shaft(58, true)
        + fallen.of(MARBLE)
        + hewn((5, 4, 4), 0.25, 1).at((-23, 3, 16)).of(MARBLE)
        + hewn((3, 3, 3), 0.25, 2).at((-12, 2, 22)).of(MARBLE)
}

fn sarcophagus(open: bool) -> Model {
    let niche = |x: i32| rod((x, 9, 18), (x, 17, 18), 5).clip(band(8, 30));
    let niches = [-30, -15, 15, 30].map(niche).into_iter().fold(niche(30), Shape::and);
    let hollow = block((38, 12, 13), 1).at((0, 22));
    let chest = block((42, 13, 17), 1).at((0, 15)).cut(hollow.clone()).cut(niches.clone());
    let chest = chest
        .of(SLATE)
        .stained(hollow.grown(0.4).of(VOID) + niches.grown(0.4).of(restepped(SLATE, DARKER)))
        + block((46, 2.5, 20), 1).at((0, 2.5)).of(MARBLE)
        + skull(BONE).scaled(0.6).at((0, 17, 16))
        + block((2.4, 11, 2.4), 1).at((41, 16, 16)).of(MARBLE).mirrored();
    if !open {
        return chest + lid().at((0, 30));
    }
    let arm = tube(&[(-20, 24, 8), (-24, 31, 17), (-25, 22, 20)], 1.5, 1.3)
        .and(ball(2.4).at((-25, 20, 20)));
    chest
        + lid().turn_y(-20).turn_z(-3).at((11, 31, -9))
        + arm.of(BONE)
        + skull(BONE).scaled(0.6).turn_z(15).at((-33, 30, 5))
}

/// A slab with the likeness of a crowned sleeper.
fn lid() -> Model {
    let body = taper((-20, 4), (29, 3), 7.5, 5)
        .stretched((1, 1, 1.3))
        .embossed(0.4, |p| sin_cos(p.z * 80.0 + p.y * 80.0).0);
    let head = ball(5.6).at((-31, 9)).and(taper((-31, 13), (-30, 15), 1.6, 1));
    block((45, 2.4, 19), 1.2).of(SLATE).stained(band(-0.8, 0.6).of(GOLD))
        + block((6, 2, 9), 2).at((-32, 4)).of(matte(0x982034))
        + body.of(ALABASTER)
        + head.of(ALABASTER).stained(ball(1.2).at((-32, 13, 3)).of(VOID))
        + (ring(5, 1.3).of(GOLD) + taper((0, 5), (0, 6.5, -5), 1.4, 0.5).of(GOLD).wheel(7))
            .turn_y(90)
            .at((-35, 9))
        + tube(&[(-19, 8, 9), (-7, 7, 10), (-11, 14, 1), (-14, 17, 0)], 3, 1.8).of(ALABASTER)
        + egg((2.6, 5, 6)).at((33, 8)).of(ALABASTER)
        + rod((-5, 12, 3), (26, 8.5, 3), 1.1).and(rod((1, 15, 0), (0, 8, 9), 1.1)).of(GOLD)
}
