//! Things that take a key or a coin. Each lock has its own outline as well as its colour.

use super::{Gallery, MIDDLE, Ornament, seated};
use crate::canvas::*;
use crate::items::keys::{self, Key};
use crate::scenery::motifs::{BRASS, GILT, diamond, rivet, skull};
use crate::sdf::palette::*;
use crate::sdf::*;

const HEIGHT: i32 = 60;
const HOLE: Colour = rgb(0x08060c);

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.switch("keyhole", iron_lock);
    gallery.switch("keyhole_gold", gold_lock);
    gallery.switch("keyhole_ruby", ruby_lock);
    gallery.switch("keyhole_emerald", emerald_lock);
    gallery.lit_switch("keyhole_skull", skull_lock);
    gallery.switch("coin_slot", coin_slot);
}

fn centred(figure: Shape) -> Shape {
    figure.at((MIDDLE, HEIGHT))
}

/// A plate with a raised rim.
fn escutcheon(outline: Shape, metal: Colour) -> Canvas {
    let outline = centred(outline);
    let mut canvas = seated(&outline);
    canvas.lay(&outline, 3.5, 1.5, metal.lit(1.1));
    canvas.raise(&outline.grown(-3), -1, 1, mottled(metal.lit(0.86), 5.0, 0.04));
    canvas
}

/// Cuts the keyhole and, when the lock is open, leaves its own key in it.
fn lock(mut plate: Canvas, metal: Colour, key: Key, open: bool) -> Ornament {
    let hole = centred(circle(0, -3, 4).and(polygon(&[(0, -6), (4, 9), (-4, 9)])));
    plate.lay(&hole.clone().grown(2.2), 4, 1.5, metal.lit(1.25)).lay(&hole, 2, 0.1, HOLE);
    // It droops to one side: end on, a key cannot be told from its hole.
    let bow = key.bow.scaled(1.3).turn_z(25).at((14, -12, 14));
    let shank = rod((0, 2, 3), (9, -7, 12), 2).and(ball(3).at((6, -4, 10)));
    let key = if open { bow + shank.of(key.metal) } else { Model::default() };
    Ornament::carved(plate).with(key, HEIGHT).flattened(0.4)
}

fn iron_lock(open: bool) -> Ornament {
    let iron = rgb(0x687488);
    let mut plate = escutcheon(rect(-12, -16, 24, 34).grown(2), iron);
    for (x, y) in [(-8, -12), (8, -12), (-8, 14), (8, 14)] {
        rivet(&mut plate, MIDDLE + x, HEIGHT + y, 2.0, iron);
    }
    lock(plate, iron.lit(1.15), keys::iron(), open)
}

fn gold_lock(open: bool) -> Ornament {
    let lobes = oval((0, 0), 18, 10).and(oval((0, 0), 11, 20)).blend(diamond(0, 0, 16), 2);
    let tips = diamond(0, -21, 5).and(diamond(0, 21, 5));
    lock(escutcheon(lobes.and(tips), GILT), GILT, keys::gold(), open)
}

fn ruby_lock(open: bool) -> Ornament {
    let outline = polygon(&[(0, -26), (20, 0), (0, 26), (-20, 0)]);
    let mut plate = escutcheon(outline.clone(), BRASS.lit(1.15));
    plate.fill(&centred(outline.grown(-3)), mottled(rgb(0xac1428), 4.0, 0.08));
    let stones = jewel(4.2, 6).of(RUBY).row(2, (0, 40)).at((0, -20, 4));
    lock(plate, GILT, keys::ruby(), open).with(stones, HEIGHT)
}

fn emerald_lock(open: bool) -> Ornament {
    let silver = rgb(0xa0acc0);
    let mut plate = escutcheon(circle(0, 0, 19), silver);
    plate.fill(&centred(circle(0, 0, 16)), mottled(rgb(0x10783c), 4.0, 0.08));
    let stones = jewel(4.2, 4).at((0, 18, 4)).of(EMERALD).wheel(4).turn_z(45);
    lock(plate, silver, keys::emerald(), open).with(stones, HEIGHT)
}

fn skull_lock(open: bool) -> Ornament {
    let outline = polygon(&symmetric(&[(9, -30), (17, -16), (10, 19)]));
    let eyes = ball(1.5).at((3.9, -1, 5)).of(if open { FIRE } else { VOID }).mirrored();
    let head = skull(BONE).scaled(0.9) + eyes;
    lock(escutcheon(outline, rgb(0x444058)), rgb(0xa8a088), keys::skeleton(), open)
        .with(head.at((0, 0, 4)), HEIGHT - 21)
}

fn coin_slot(paid: bool) -> Ornament {
    let mut plate = escutcheon(rect(-15, -6, 30, 24).and(circle(0, -6, 15)), rgb(0x94643c));
    plate.lay(&centred(circle(0, -7, 7.5)), 4.5, 1.5, GILT.lit(1.15));
    plate.raise(&centred(polygon(&star(4, 5.5, 2)).at((0, -7))), -1, 1, GILT.lit(0.7));
    plate.lay(&centred(rect(-11, 5, 22, 8)), 4.5, 1.5, GILT);
    plate.lay(&centred(rect(-9, 7, 18, 4)), 2, 0.1, HOLE);
    let coin = disc(7, 1).turn_x(-55).at((0, -9, 4)).of(GOLD);
    Ornament::carved(plate).with(if paid { coin } else { Model::default() }, HEIGHT).flattened(0.4)
}
