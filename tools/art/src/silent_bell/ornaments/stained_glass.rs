//! A pointed window that shows a bell under the sun.

use crate::canvas::*;
use crate::scenery::masonry::Rock;
use crate::scenery::motifs::DRESSED;
use crate::scenery::ornaments::{MIDDLE, Ornament, seated};
use crate::scenery::{Gallery, wall_face};
use crate::sdf::{Place, Shape, Vec3, star};
use crate::silent_bell::motifs::bell_figure;

const LEAD: Colour = rgb(0x181420);
const SILL: i32 = 98;

pub fn add_to(gallery: &mut Gallery) {
    gallery.lamp("stained_glass", 1, |_| Ornament::carved(surround()).shining(glass()));
}

fn lancet() -> Shape {
    let head = circle(MIDDLE - 14, 48, 42).clip(circle(MIDDLE + 14, 48, 42));
    head.and(rect(MIDDLE - 28, 48, 56, SILL - 48))
}

fn surround() -> Canvas {
    let stone = Rock { colours: [rgb(0xc0b090), rgb(0xb0a488)], ..DRESSED };
    let frame = lancet().grown(8).clip(rect(0, 0, 192, SILL));
    let mut canvas = seated(&frame);
    canvas.fill(&frame, rgb(0x403830));
    for (row, left) in (0..7).flat_map(|row| [0, MIDDLE].map(|left| (row, left))) {
        let block = frame.clone().clip(rect(left, row * 14, MIDDLE, 14)).cut(lancet());
        stone.lay(&mut canvas, block, Vec3::default(), (row + left) as u32);
    }
    canvas.lay(&rect(MIDDLE - 40, SILL, 80, 7), 6, 2, mottled(stone.colours[0], 6.0, 0.04));
    canvas
}

/// Panes about `size` across, each of one of `tints`, with lead between them.
fn panes(tints: &'static [u32], size: f64) -> impl Ink {
    move |p: Vec3| {
        let slant = Vec3::new(p.x + p.y * 0.7, p.x - p.y * 0.7, 0.0) * (1.0 / size);
        let pane = slant.map(f64::floor);
        let tint = Colour::band(tints, 0.5 + 0.5 * grain(pane, 1.0, 3));
        let leaded = (slant.x - pane.x).min(slant.y - pane.y) * size < 1.0;
        if leaded { tint.mix(LEAD, 0.6) } else { tint }
    }
}

fn glass() -> Canvas {
    let field = lancet().grown(-6);
    let mut canvas = wall_face();
    canvas.glow(&lancet(), 18, rgb(0x9070ff).alpha(0.25));
    // Coloured light falls over the sill and down the wall.
    canvas.glow(&polygon(&[(72, SILL), (122, SILL), (138, 128), (76, 128)]), 4, |p: Vec3| {
        let across = (p.x - 70.0) / (54.0 + (p.y - 98.0) * 0.4);
        let tint =
            Colour::band(&[0xff4850, 0x50a0ff, 0xffd050, 0xffd050, 0x50a0ff, 0xff4850], across);
        tint.alpha((fade(p.y, 132, 92) * 8.0).round() / 22.0)
    });
    canvas.fill(&lancet(), |p: Vec3| match (p.y as i32 + 3) % 14 {
        0 | 4 => LEAD,
        1..4 => rgb(0xffe8b0),
        _ => rgb(0xd82838),
    });
    canvas.fill(&border(&lancet(), 1.2), LEAD);
    leaded(&mut canvas, &field, panes(&[0x2038b0, 0x2858d8, 0x3880f0, 0x5848d0], 10.0));
    let hills = circle(82, 108, 26).and(circle(114, 112, 27)).clip(field);
    leaded(&mut canvas, &hills, panes(&[0x188848, 0x38b050, 0x78d058], 10.0));
    leaded(&mut canvas, &polygon(&star(8, 14, 8)).at((MIDDLE, 32)), rgb(0xff8828));
    leaded(&mut canvas, &circle(MIDDLE, 32, 6), rgb(0xfff8d0));
    let bell = bell_figure(28.0).at((MIDDLE, 52));
    leaded(&mut canvas, &bell, |p: Vec3| {
        Colour::band(&[0xffe070, 0xfff4b8, 0xffd040, 0xe89c20], (p.x - 82.0) / 28.0)
    });
    canvas.fill(&rect(0, 58, 192, 1).and(rect(0, 74, 192, 1)).clip(bell), LEAD);
    canvas
}

fn leaded(canvas: &mut Canvas, piece: &Shape, ink: impl Ink) {
    canvas.fill(&piece.clone().grown(1.3), LEAD).fill(piece, ink);
}
