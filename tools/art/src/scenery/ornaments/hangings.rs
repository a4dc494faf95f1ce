//! A banner, a mirror and a trophy.

use super::{Gallery, MIDDLE, Ornament, seated};
use crate::canvas::*;
use crate::scenery::motifs::{GILT, arch, diamond, skull};
use crate::scenery::wall_face;
use crate::sdf::palette::{BONE, DARK_WOOD, GOLD, IRON, RUBY, matte};
use crate::sdf::*;

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.ornament("banner", banner);
    gallery.ornament("mirror", mirror);
    gallery.ornament("skull", trophy);
}

fn banner() -> Ornament {
    let fold = |p: Vec3| sin_cos(p.x * 21.0 + p.y * 1.5 + 50.0 * grain(p, 30.0, 1)).0;
    let outline = polygon(&symmetric(&[(25, 14), (25, 110), (0, 95)])).at((MIDDLE, 0));
    let cloth = ragged(outline, 0.9, 14.0, 5);
    let keep = [(2, 38), (2, 43), (6, 43), (6, 38), (12, 38), (12, 48), (8, 52), (9, 68), (13, 73)];
    let openings = arch(MIDDLE, 61, 4, 14).and(rect(MIDDLE - 1, 49, 2, 7));
    let device = polygon(&symmetric(&keep)).at((MIDDLE, 0)).cut(openings);
    let mut canvas = wall_face();
    canvas.fill(&cloth.clone().at((3, 3)), BLACK.alpha(0.3));
    canvas.fill(&cloth, mottled(rgb(0x9c2028), 9.0, 0.03));
    canvas.fill(&border(&cloth.clone().grown(-2.5), 2.4), GILT).fill(&device, GILT.lit(1.1));
    for x in [-12, 0, 12] {
        canvas.fill(&diamond(MIDDLE + x, 28, 4).and(diamond(MIDDLE + x, 80, 4)), GILT);
    }
    canvas.edit(&cloth, 0.0, |texel, p, _| {
        texel.height = 3.5 + fold(p) * (0.5 + 1.2 * fade(p.y, 14, 90));
    });
    let finial = ball(3.4).at((32, 0, 5)).of(GOLD) + rod((28, 0, 0), (28, 0, 5), 2.4).of(IRON);
    let tabs = block((3, 3.2, 3), 1.5).of(matte(0x9c2028)).row(4, (14, 0)).at((-21, 0, 5));
    let pole = rod((-31, 0, 5), (31, 0, 5), 2).of(DARK_WOOD);
    Ornament::carved(canvas).with(pole + tabs + finial.mirrored(), 13).flattened(0.6)
}

fn mirror() -> Ornament {
    let (frame, glass) = (oval((MIDDLE, 60), 24, 31), oval((MIDDLE, 60), 18, 25));
    let mut canvas = seated(&frame);
    let scroll = curve(&[(0, -32), (8, -40), (17, -36), (17, -29), (11, -31)]);
    let scrolls = line(&scroll, 4).and(line(&scroll, 4).flip_x());
    canvas.lay(&scrolls.clone().and(scrolls.flip_y()).at((MIDDLE, 60)), 3.5, 2, GILT.lit(0.9));
    canvas.lay(&frame, 4, 2.5, GILT.lit(0.85)).lay(&glass, 1.5, 0.1, |p: Vec3| {
        let slant = p.x + p.y * 0.7;
        let gleam = (124.0..131.0).contains(&slant) || (134.0..136.5).contains(&slant);
        let depth = Colour::band(&[0x9cc4dc, 0x7ca4c8, 0x5c80ac, 0x446090], fade(slant, 112, 164));
        depth.mix(WHITE, if gleam { 0.65 } else { 0.0 })
    });
    for out in (0..20).map(|i| bearing(i * 18, 1)) {
        let bead = circle(out.x * 21.0, out.y * 28.0, 2).at((MIDDLE, 60));
        canvas.raise(&bead, 1.5, 2, GILT.lit(1.15));
    }
    let crest = jewel(4, 4).at((0, 0, 4)).of(RUBY) + plate(&star(4, 9, 5), 4, 3).of(GOLD);
    Ornament::carved(canvas).with(crest, 25).flattened(0.6)
}

/// A horned skull on a shield of dark wood.
fn trophy() -> Ornament {
    let half = [(0, 33), (10, 37), (21, 35), (21, 62), (13, 78), (0, 86)];
    let shield = polygon(&symmetric(&half)).at((MIDDLE, 0));
    let mut canvas = seated(&shield);
    canvas
        .lay(&shield, 3, 2, |p: Vec3| mottled(rgb(0x4c2c1c), 3.0, 0.1).at((p.x, p.y * 0.1).into()));
    let horn = tube(&curve(&[(10, 10, 7), (24, 10, 10), (29, 21, 13), (22, 31, 15)]), 4.4, 0.6);
    let horns = horn.embossed(0.35, |p| sin_cos((p.x + p.y) * 80.0).0).of(matte(0xa88c60));
    Ornament::carved(canvas)
        .with(skull(BONE).scaled(1.4).at((0, 0, 6)) + horns.mirrored(), 57)
        .flattened(0.45)
}
