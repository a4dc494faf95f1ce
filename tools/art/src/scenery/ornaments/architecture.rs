//! Stonework that gives a room a shape of its own.

use super::{Gallery, MIDDLE, Ornament, seated};
use crate::canvas::*;
use crate::scenery::masonry::Rock;
use crate::scenery::motifs::{DRESSED, arch, broken_stone};
use crate::scenery::wall_face;
use crate::sdf::palette::BLACK_STEEL;
use crate::sdf::*;

const MORTAR: Colour = rgb(0x38343a);

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.ornament("pilaster", pilaster);
    gallery.ornament("arch", blind_arch);
    gallery.lamp("window", 1, |_| window());
    gallery.ornament("collapse", collapse);
}

/// Lays a block about `x` that stands `out` from the wall.
fn projecting(canvas: &mut Canvas, x: i32, [top, half_width, height, out]: [i32; 4]) {
    let outline = rect(x - half_width, top, 2 * half_width, height);
    canvas.lay(&outline, 0, 0.1, DRESSED.colours[0].lit(0.6));
    DRESSED.block(canvas, [x - half_width, top, 2 * half_width, height], (x + top) as u32);
    canvas.raise(&outline, out, 0.1, CLEAR);
}

fn pilaster() -> Ornament {
    let mut canvas = wall_face();
    canvas.glow(&rect(MIDDLE - 15, 0, 34, 128), 14, BLACK.alpha(0.5));
    for top in [19, 49, 79] {
        projecting(&mut canvas, MIDDLE, [top, 17, 30, 11]);
    }
    for x in [-10, 0, 10] {
        let flute = line(&[(MIDDLE + x, 28), (MIDDLE + x, 100)], 5.5);
        canvas.raise(&flute, -2, 2.5, BLACK.alpha(0.14));
    }
    let capital = [[14, 19, 5, 13], [8, 22, 6, 15], [0, 26, 8, 18]];
    let base = [[109, 20, 5, 14], [114, 24, 14, 18]];
    capital.into_iter().chain(base).for_each(|course| projecting(&mut canvas, MIDDLE, course));
    Ornament::carved(canvas)
}

/// The wall shows through it, in shade.
fn blind_arch() -> Ornament {
    const SPRING: i32 = 76;
    let (outer, inner) = (arch(MIDDLE, SPRING - 72, 72, 140), arch(MIDDLE, SPRING - 57, 57, 140));
    let mut canvas = seated(&outer);
    canvas.erase(&inner).edit(&inner, 0.0, |texel, _, inside| {
        texel.cover(BLACK.alpha(0.24 + (fade(inside, 13, 0) * 6.0).round() * 0.05));
    });
    let band = outer.cut(inner);
    canvas.fill(&band, MORTAR);
    for i in 0..13 {
        let wedge = polygon(&symmetric(&[(6.9, -56.6), (8.7, -71.6)]));
        let turned = wedge.turn_z(f64::from(i - 6) * 180.0 / 13.0);
        DRESSED.lay(&mut canvas, turned, (MIDDLE, SPRING).into(), i as u32);
    }
    canvas.raise(&band, 4, 0.1, CLEAR);
    for x in [MIDDLE - 64, MIDDLE + 64] {
        for course in [[80, 8, 19, 5], [99, 8, 19, 5], [73, 12, 7, 8], [118, 12, 10, 8]] {
            projecting(&mut canvas, x, course);
        }
    }
    let keystone = polygon(&symmetric(&[(10, 1), (6, 23)])).at((MIDDLE, 0));
    canvas.lay(&keystone, 10, 2, mottled(DRESSED.colours[0].lit(1.08), 6.0, 0.03));
    // A canvas is lit as if tiled, so the plinths would shade its top corners.
    Ornament::around(rect(0, 0, 52, 9).and(rect(140, 0, 52, 9)), canvas)
}

/// A barred slit on the night, too high and narrow to be a way out.
fn window() -> Ornament {
    let (frame, splay) = (arch(MIDDLE, 3, 26, 57), arch(MIDDLE, 10, 19, 50));
    let slit = arch(MIDDLE, 15, 12, 38);
    let mut canvas = seated(&frame);
    canvas.fill(&frame, MORTAR);
    for i in 0..5 {
        let wedge = polygon(&symmetric(&[(5.0, -16.0), (8.2, -25.4)])).turn_z(i * 36 - 72);
        DRESSED.lay(&mut canvas, wedge, (MIDDLE, 29).into(), i as u32);
    }
    for (left, top) in [(-26, 29), (-26, 44), (17, 29), (17, 44)] {
        DRESSED.block(&mut canvas, [MIDDLE + left, top, 9, 15], (left + top) as u32);
    }
    canvas.lay(&splay, 0.2, 0.1, |p: Vec3| rgb(0x404860).lit(0.6 + fade(p.y, 14, 60)));
    projecting(&mut canvas, MIDDLE, [59, 29, 7, 5]);

    let mut light = wall_face();
    let beam = polygon(&[(85, 52), (108, 44), (150, 128), (98, 128)]);
    light.glow(&beam, 5, |p: Vec3| {
        let rays = 0.8 + 0.4 * grain(((p.x - 88.0) / (p.y + 30.0), 0).into(), 0.06, 2);
        rgb(0xa0c0ff).alpha((fade(p.y, 128, 44) * rays * 12.0).round() / 44.0)
    });
    light.glow(&slit, 14, rgb(0x90b0ff).alpha(0.3)).fill(&slit, |p: Vec3| {
        let from_moon = (p - (MIDDLE - 5, 24).into()).length();
        Colour::band(&[0xf4f8ff, 0xa0bcf0, 0x6c8cd8, 0x4c68b8, 0x344c98], from_moon / 26.0)
    });
    for (x, y) in [(8, 31), (-8, 46), (1, 42)] {
        light.dot(MIDDLE + x, y, WHITE);
    }
    let bars = rod((-4, 22), (-4, -19), 1.2).of(BLACK_STEEL).mirrored()
        + rod((-13, -2), (13, -2), 1.2).of(BLACK_STEEL);
    Ornament::carved(canvas).with(bars.at((0, 0, 1)), 35).shining(light)
}

/// The facing has fallen and left the wall's rough core, so it does not look like a passage.
fn collapse() -> Ornament {
    let left = [(70, -4), (66, 14), (48, 16), (50, 33), (62, 35), (58, 62), (36, 65), (40, 132)];
    let right = [(158, 132), (160, 96), (142, 94), (146, 64), (152, 34), (128, 31), (132, -4)];
    let scar = ragged(polygon(&[&left[..], &right[..]].concat()), 3.0, 7.0, 3);
    let core = Rock {
        colours: [rgb(0x645c52), rgb(0x545050)],
        variety: 0.16,
        joint: 1.0,
        bevel: 2.5,
        wear: 1.2,
    };
    let (mut canvas, mut dice) = (wall_face(), Dice::new(2));
    canvas.fill(&scar, rgb(0x2c2624));
    for i in 0..99 {
        let at = (34 + i % 9 * 16 + i / 9 % 2 * 8, i / 9 * 12);
        let corner = |k: i32| {
            let out = bearing(f64::from(k * 72) + dice.spread(24), dice.between(7, 10));
            (out.x * 1.3, out.y)
        };
        let stone = polygon(&[0, 1, 2, 3, 4].map(corner)).turn_z(dice.spread(30));
        core.lay(&mut canvas, stone, Vec3::from(at) + Vec3::X * dice.spread(3), i as u32);
    }
    canvas.light().erase(&everywhere().cut(scar.clone()));
    canvas.fill(&scar.clone().cut(scar.clone().at((5, 7))), BLACK.alpha(0.55));
    canvas.fill(&scar.clone().at((2, 2)).cut(scar), WHITE.alpha(0.2));
    for (from, heading) in [((49, 26), 260.0), ((146, 70), 110.0)] {
        canvas.fill(&fissure(from, heading, 25.0, 2.6, 4), BLACK.alpha(0.5));
    }
    let fallen = |i: u32| {
        let x = dice.spread(66) * if i.is_multiple_of(3) { 0.5 } else { 1.0 };
        let (room, up) = (fade(x.abs(), 72, 6), dice.between(0, 1));
        let size = 4.0 + 7.0 * room * dice.between(0.4, 1);
        broken_stone(size, i).at((x, 3.0 + 38.0 * room * up, 3.0 + 18.0 * room * (1.0 - up)))
    };
    Ornament::carved(canvas).with((0..52).map(fallen).sum(), 128)
}
