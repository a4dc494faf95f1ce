//! What the old tree has dropped, and where its roots have broken through.

use crate::canvas::*;
use crate::scenery::{Gallery, cell};
use crate::sdf::{Place, Shape, Vec3};
use crate::silent_bell::growth::{lay_roots, leaf, root};

pub fn add_to(gallery: &mut Gallery) {
    gallery.add("leaves", leaves);
    gallery.add("roots", roots);
}

fn leaves() -> Canvas {
    let autumn = [0x8c3c1c, 0xb85420, 0xd88428, 0xe0b040, 0x88a038];
    let (mut canvas, mut dice) = (cell(), Dice::new(6));
    for i in 0..64 {
        let (x, y, reach) = [(44, 46, 34), (90, 88, 28), (64, 64, 56)][i % 3];
        let at = bearing(dice.between(0, 360), dice.between(2, reach)) + (x, y).into();
        let blade = leaf(dice.between(4, 6.5)).turn_z(dice.between(0, 360)).at(at);
        canvas.fill(&blade.clone().at((1, 1.5)), BLACK.alpha(0.45));
        let colour = Colour::band(&autumn, dice.between(0, 1));
        canvas.fill(&blade, |p: Vec3| colour.lit(if p.x < at.x { 1.08 } else { 0.88 }));
    }
    canvas
}

fn roots() -> Canvas {
    let arm = |i: u32| root((64, 64), f64::from(i * 72 + 20), 56.0, 6.0, i + 4);
    let roots = (1..5).map(arm).fold(arm(0), Shape::and);
    let mut canvas = cell();
    canvas.glow(&ragged(roots.clone().grown(2), 3.0, 6.0, 1), 7, rgb(0x241c10).alpha(0.7));
    lay_roots(&mut canvas, &roots, 1.0);
    canvas.light();
    canvas
}
