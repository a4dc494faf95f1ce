//! The dial of the tower's clock.

use crate::billboard::kit::*;
use crate::canvas::*;
use crate::scenery::Gallery;
use crate::scenery::motifs::GILT;
use crate::scenery::ornaments::{MIDDLE, Ornament, seated};

const CENTRE: (i32, i32) = (MIDDLE, 54);

pub fn add_to(gallery: &mut Gallery) {
    gallery.ornament("clock", clock);
}

fn clock() -> Ornament {
    let dial = |radius: f64| circle(0, 0, radius).at(CENTRE);
    let mut wall = seated(&dial(43.0));
    wall.lay(&dial(43.0), 5, 3, mottled(rgb(0x4c2c1c), 5.0, 0.07));
    wall.lay(&dial(39.0), 6, 2, GILT).lay(&dial(36.5), 4, 0.1, mottled(rgb(0xe8dcb8), 8.0, 0.03));
    wall.lay(&dial(24.5), 5, 1, GILT).lay(&dial(22.5), 4, 0.1, mottled(rgb(0x203878), 7.0, 0.08));
    for hour in 0..12 {
        let strokes = if hour % 3 == 0 {
            rect(-3.5, -35, 7, 9).cut(rect(-0.7, -35, 1.4, 9))
        } else {
            rect(-1, -34, 2, 7)
        };
        wall.fill(&strokes.turn_z(hour * 30).at(CENTRE), rgb(0x282030));
        let spark = bearing(hour * 97, 10 + hour * 5 % 11) + CENTRE.into();
        wall.dot(spark.x as i32, spark.y as i32, rgb(0xffe8a0));
    }
    wall.fill(&circle(0, 13, 6).cut(circle(3, 11, 5)).at(CENTRE), rgb(0xe0e8f8));
    let hand = |length: f64, turn: i32| {
        let half =
            [(0.0, -7.0), (1.8, -4.0), (1.4, length - 11.0), (4.2, length - 8.0), (0.0, length)];
        plate(&symmetric(&half), 1, 1).turn_z(turn).at((0, 0, 7)).of(GOLD)
    };
    let weight = |x: i32, drop: i32| {
        rod((x, -36, 3), (x, -drop, 3), 0.9).of(IRON)
            + drum(3.6, -drop - 13, -drop).at((x, 0, 4)).of(BRONZE)
    };
    let front = hand(34.0, -58) + hand(23.0, 52) + ball(3.4).at((0, 0, 7)).of(GOLD);
    Ornament::carved(wall).with(front + weight(-14, 46) + weight(14, 54), CENTRE.1)
}
