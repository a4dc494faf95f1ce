//! Carved figures.

use super::kit::*;

pub fn props() -> Vec<Prop> {
    vec![
        worked("statue", (24, 22), knight),
        still("statue_owl", (22, 20), owl()),
        worked("idol", (30, 26), idol),
    ]
}

fn plinth(half: i32, height: i32) -> Model {
    let slab = |y: i32| block((half + 2, 2, half), 0.8).at((0, y)).of(SLATE);
    slab(2)
        + block((half, height / 2, half - 2), 0).at((0, height / 2)).of(SLATE)
        + slab(height - 2)
        + block((half / 2, 2, 1), 0.4).at((0, height / 2 - 1, half - 2)).of(BRONZE)
}

/// He rests both hands on a great sword.
fn knight(awake: bool) -> Model {
    let armour = MARBLE.grained(Grain::Plain).finished(Finish::Glossy);
    let half = taper((5, 30), (6, 4), 4.4, 3).of(armour)
        + ball(3.6).at((5.6, 15, 1.5)).of(armour)
        + egg((3.6, 3, 6.5)).at((6.4, 1.5, 3)).of(armour)
        + egg((6.5, 5, 6)).turn_z(-25).at((12, 52)).of(armour)
        + tube(&[(13, 49, 0), (15, 40, 4), (3, 40, 11)], 3.6, 2.8).of(armour)
        + plate(&[(0, 0), (5, 2), (8, 12), (4, 8), (0, 5)], 1.4, 2).at((5, 63)).of(armour);
    let cloak =
        fluted(lathe(&[(0, 0), (16, 0), (12, 52), (0, 55)]), 11, 1.0).stretched((1, 1, 0.45));
    let visor = patch((0, 63), 5, 1.2).and(patch((0, 60), 0.9, 3)).of(VOID);
    let helm =
        lathe(&[(0, 55), (6, 56), (6, 66), (4, 69), (0, 71)]).grown(0.3).of(armour).stained(visor);
    let sword = plate(&symmetric(&[(0, 0), (3, 6), (3, 33)]), 1.6, 3).of(STEEL)
        + rod((-8, 34), (8, 34), 1.4)
            .and(rod((0, 34), (0, 44), 1.3))
            .and(ball(2.2).at((0, 45)))
            .of(BRONZE);
    let gaze = block((2, 1.4, 1.2), 0.4).at((3, 63, 5.6)).of(shining(0x48d8ff)).mirrored();
    let figure = half.mirrored()
        + cloak.at((0, 0, -5)).of(restepped(MARBLE, DARKER))
        + egg((10.5, 11, 7.5)).at((0, 46)).of(armour)
        + fluted(lathe(&[(0, 24), (11, 24), (8, 37), (0, 37)]), 9, 0.5)
            .stretched((1, 1, 0.75))
            .of(MARBLE)
        + helm
        + sword.at((0, 0, 12));
    plinth(17, 16) + (if awake { figure + gaze } else { figure }).at((0, 16))
}

/// Green bronze, perched on a book.
fn owl() -> Model {
    let patina =
        Material::with_ramp([0x10302c, 0x246858, 0x48a084, 0x88ccac, 0xd0f4d8], Finish::Matte);
    let pale = restepped(patina, [1, 2, 3, 4, 4]);
    let scales = |p: Vec3| sin_cos(p.y * 75.0 - 130.0 * sin_cos(p.x * 36.0).0.abs()).0;
    let eye =
        disc(6.4, 1.4).of(pale) + ball(3.8).of(GOLD).stained(ball(2).at((0, 0, 3.6)).of(VOID));
    let wing = egg((5, 16, 10)).embossed(0.5, |p| sin_cos(p.z * 90.0 + p.x * 60.0).0);
    let half = eye.turn_y(16).at((5.8, 35, 9.6))
        + tube(&[(1, 38, 12), (8, 42, 9), (13, 49, 4)], 2, 0.8)
            .and(taper((8, 40, 2), (13, 49, 4), 4, 0.6))
            .of(patina)
        + wing.turn_z(6).at((12.5, 16, -1)).of(patina)
        + taper((0, 3, 7), (0, -1, 12), 1.6, 1).of(BRONZE).row(3, (2.8, 0)).at((2.6, 0));
    let bird = egg((12.5, 16, 11)).at((0, 16)).embossed(0.5, scales).of(pale)
        + egg((13.5, 10.5, 11)).at((0, 35)).of(patina)
        + taper((0, 34, 12), (0, 28, 13), 2.2, 0.6).of(BRONZE)
        + half.mirrored();
    let book = block((15, 3.4, 11), 0.8)
        .of(matte(0x8c3828))
        .stained(block((14, 1.8, 14), 0).at((2, 0)).of(BONE));
    plinth(15, 22) + book.at((0, 25)) + bird.at((0, 29))
}

fn idol(speaking: bool) -> Model {
    let stone = matte(0x84a088).grained(Grain::Mottled);
    let paint = matte(0xc04828);
    let inside = if speaking { shining(0xff7018) } else { VOID };
    let gape = if speaking { 4.5 } else { 1.5 };
    let mouth = block((10, gape, 8), 1).at((0, 16.0 - gape, 19));
    let sockets = egg((6, 4, 5)).at((10, 33, 18)).and(egg((6, 4, 5)).at((-10, 33, 18)));
    let head =
        block((21, 23, 18), 9).at((0, 24)).rough(0.5, 6).cut(mouth.clone()).cut(sockets.clone());
    let lip = |y: f64| {
        tube(&[(-11.0, y - 1.0, 17.0), (0.0, y, 19.5), (11.0, y - 1.0, 17.0)], 2.3, 2.3).of(stone)
    };
    let half = tube(&[(2, 37, 18), (10, 40, 18), (18, 38, 14)], 2.8, 2.2).of(stone)
        + egg((3.8, 2.4, 2)).at((10, 32.5, 15.6)).of(if speaking {
            shining(0xffd840)
        } else {
            paint
        })
        + block((3, 9, 4), 2.5).at((23, 30)).of(stone)
        + ring(4, 1.7).at((24, 18, 3)).of(GOLD)
        + ball(3.2).at((4, 24, 19.5)).of(stone);
    let plume = |i: i32| {
        block((3.6, 7 - i.abs(), 3), 1.5).at((0, 30)).turn_z(i * 16).at((0, 22, 9)).of(paint)
    };
    head.of(stone).stained(
        mouth.grown(0.6).of(VOID)
            + egg((8, gape, 9)).at((0, 14.0 - gape, 14)).of(inside)
            + sockets.grown(0.4).of(restepped(stone, [0; 5])),
    ) + half.mirrored()
        + taper((0, 36, 17), (0, 25, 21), 2.4, 4).of(stone)
        + block((1.5, 2, 1), 0.5).of(BONE).row(4, (4.4, 0)).at((-6.6, 15, 17.5))
        + lip(19.0)
        + lip(14.5 - 2.0 * gape)
        + block((20.5, 2.4, 17.5), 2).at((0, 45)).of(GOLD.finished(Finish::Matte))
        + (-2..=2).map(plume).sum()
        + block((25, 2, 20), 1).at((0, 2)).of(SLATE)
}
