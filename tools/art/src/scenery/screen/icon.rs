//! The window icon: flagstones that lead through an arch toward torchlight.

use crate::canvas::*;
use crate::scenery::masonry::Rock;
use crate::sdf::{Place, Vec3};

pub fn icon() -> Canvas {
    let rock = Rock {
        colours: [rgb(0xb0a084), rgb(0x9c9488)],
        variety: 0.08,
        joint: 1.4,
        bevel: 2.0,
        wear: 0.4,
    };
    let whole = circle(32, 31, 31).and(rect(1, 31, 62, 32));
    let mut canvas = Canvas::new(64, 64);
    canvas.fill(&whole, rgb(0x282028));
    for i in 0..7 {
        let wedge = polygon(&[(-4.3, -18.5), (-6.9, -30.2), (6.9, -30.2), (4.3, -18.5)]);
        rock.lay(&mut canvas, wedge.turn_z(f64::from(i - 3) * 25.7), (32, 31).into(), i as u32);
    }
    for (left, top) in [(1, 31), (1, 47), (51, 31), (51, 47)] {
        rock.block(&mut canvas, [left, top, 12, 16], (left + top) as u32);
    }
    let opening = circle(32, 31, 18.5).and(rect(13.5, 31, 37, 32));
    canvas.light().erase(&everywhere().cut(whole)).fill(&opening, passage);
    canvas
}

fn passage(p: Vec3) -> Colour {
    let (side, below) = (p.x - 32.0, p.y - 32.0);
    if below > 9.0 && side.abs() < below * 0.75 {
        let (row, across) = (150.0 / below, side / below * 2.2);
        let shifted = across + (row / 2.4).floor() * 0.5;
        let joint = row % 2.4 < row * row / 150.0 || shifted.rem_euclid(1.0) < 2.6 / below;
        return rgb(0xf0a848).lit(if joint { 0.35 } else { 1.25 - below / 50.0 });
    }
    let doorway = (side * side + below.min(0.0) * below.min(0.0)).sqrt().max(below / 1.35);
    Colour::band(&[0xfff0b0, 0xffd060, 0xb05820, 0x602c1c, 0x301820, 0x180e18], doorway / 20.0)
}
