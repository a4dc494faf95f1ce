//! The monks' well and lectern.

use crate::props::kit::*;
use crate::silent_bell::motifs::*;

pub fn props() -> Vec<Prop> {
    vec![still("well", (38, 32), well()), worked("lectern", (19, 15), lectern)]
}

fn well() -> Model {
    let shaft = || drum(24, 4, 60);
    let damp = wherever(|p| p.y - 3.0 + 13.0 * noise(p * 0.16));
    let post = beam((29, 24), (29, 74), 2.6) + beam((29, 60), (18, 72), 1.6);
    let tile = |i: i32| {
        let course = block((39, 1.2, 4.4), 0.6)
            .embossed(0.6, move |p| sin_cos(p.x * 60.0 + f64::from(i * 180)).0);
        course
            .turn_x(36)
            .at((0, 87.0 - f64::from(i) * 4.4, i * 5))
            .of(matte(0x8c5038).grained(Grain::Mottled))
    };
    let crank = tube(&[(-30, 58), (36, 58), (36, 49), (43, 49)], 1.1, 1.1);
    let pail = lathe(&[(0, 33), (5, 33), (6, 43), (0, 43)]).of(WOOD)
        + hoop(35, 5.3, 0.7).and(hoop(41, 5.9, 0.7)).and(ring(5.6, 0.6).at((0, 43))).of(IRON);
    coursed(drum(30, 0, 24).cut(shaft()), SANDSTONE, 8.0, 11).stained(damp.of(MOSS))
        + coursed(drum(33, 24.5, 29).cut(shaft()), MARBLE, 12.0, 9)
        + drum(24.5, 0, 23).of(VOID)
        + post.mirrored()
        + (0..4).map(tile).sum::<Model>().stained(blotches(8.0, -0.3).of(MOSS))
        + rod((-22, 58), (22, 58), 3).of(OAK)
        + grip(-6, 6, 4.2, HEMP).at((0, 58))
        + rod((0, 48), (0, 58), 0.8).of(HEMP)
        + crank.of(IRON)
        + pail
}

/// A psalter on a stand. Its notes shine while it is `on`.
fn lectern(on: bool) -> Model {
    let stem =
        [(0, 0), (14, 0), (14, 3), (7, 6), (3, 11), (6, 16), (3, 21), (3, 34), (6, 40), (0, 42)];
    let ink = if on { shining(0xffb020) } else { matte(0x483848) };
    let stave = |y: i32| patch((9.5, y), 6, 0.55).of(ink);
    let page = block((8.6, 10.5, 1.6), 1.2).turn_y(-7).at((8.8, 0, 3));
    let page = page
        .of(restepped(BONE, [1, 2, 3, 3, 4]))
        .stained([-6, -2, 2, 6].map(stave).into_iter().sum());
    let initial = patch((-12.5, 4.5), 2.6, 3).of(shining(0xd03828));
    let book = block((19.5, 12, 1), 0.5).at((0, 0, 1)).of(matte(0x8c2028))
        + page.mirrored().stained(initial)
        + block((21, 13, 1), 0.5).at((0, 0, -1)).of(OAK)
        + block((21, 1.2, 3), 0.5).at((0, -13, 1)).of(OAK);
    let ribbon = tube(&[(0, 44, 12), (1, 38, 15), (2, 27, 15)], 1.2, 1.2).of(matte(0xc83030));
    lathe(&stem).of(OAK)
        + hoop(16, 5.6, 1.1).and(hoop(3, 13.4, 1)).of(GOLD)
        + book.turn_x(-38).at((0, 48, 4))
        + ribbon
}
