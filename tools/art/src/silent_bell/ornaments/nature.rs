//! What has forced its way through the walls: roots, crystal, and the draught.

use crate::billboard::kit::*;
use crate::canvas::*;
use crate::scenery::ornaments::Ornament;
use crate::scenery::{Gallery, wall_face};
use crate::silent_bell::growth::{ivy, lay_roots, root};
use crate::silent_bell::motifs::{CAVE_ROCK, ICE_BLUES, crystal};

pub fn add_to(gallery: &mut Gallery) {
    gallery.add("crack", crack);
    gallery.ornament("roots", roots);
    gallery.lamp("crystal_vein", 1, |_| crystal_vein());
}

/// The mark of a secret. It replaces the built-in hairline, which is lost on brick and on rock.
fn crack() -> Canvas {
    let upper = [(94, 66), (101, 52), (91, 40), (99, 25), (92, 14), (96, 4)];
    let lower = [(94, 66), (86, 78), (97, 91), (89, 104), (98, 115), (95, 126)];
    let forks = fissure((99, 52), 70.0, 36.0, 2.4, 3).and(fissure((88, 80), 250.0, 32.0, 2.4, 8));
    let gap = ragged(tube(&upper, 2.8, 0.7).and(tube(&lower, 2.8, 1)), 1.4, 5.0, 2).and(forks);
    let mut wall = wall_face();
    wall.glow(&gap, 9, BLACK.alpha(0.3));
    wall.fill(&ragged(gap.clone().grown(1.6), 2.4, 6.0, 5).at((1, 1)), WHITE.alpha(0.3));
    wall.fill(&gap, BLACK.alpha(0.9));
    wall
}

fn roots() -> Ornament {
    let mut wall = wall_face();
    wall.glow(&ragged(oval((92, 0), 52, 12), 6.0, 9.0, 1), 10, rgb(0x1c140c).alpha(0.85));
    let hanging =
        [(52, 200, 70, 4.0), (132, 160, 84, 4.5), (110, 176, 96, 5.5), (78, 184, 124, 8.0)];
    for (seed, (x, heading, length, radius)) in (1..).zip(hanging) {
        let root = root((x, 2), heading.into(), length.into(), radius, seed);
        wall.glow(&root, 4, BLACK.alpha(0.4));
        lay_roots(&mut wall, &root, f64::from(seed) * 0.5);
    }
    ivy(&mut wall, (56, 4), 195.0, 6, 3);
    ivy(&mut wall, (126, 4), 165.0, 8, 5);
    // A canvas is lit as if it were tiled, so relief at its top would shade its foot.
    wall.edit(&rect(0, 0, 192, 6), 0.0, |texel, p, _| texel.height *= fade(p.y, 3, 6));
    Ornament::carved(wall)
}

/// Clusters along a seam. The seam is broad and bright, since a dark crack marks a secret.
fn crystal_vein() -> Ornament {
    let path = curve(&[(26, 104), (56, 78), (96, 76), (124, 46), (166, 34)]);
    let half = path.len() / 2;
    let seam = ragged(tube(&path[..=half], 1, 9).and(tube(&path[half..], 9, 1)), 3.0, 6.0, 2);
    let (mut wall, mut light, mut dice) = (wall_face(), wall_face(), Dice::new(5));
    wall.glow(&seam.clone().grown(3), 6, BLACK.alpha(0.6));
    light.glow(&seam, 26, rgb(ICE_BLUES[4]).alpha(0.3));
    light.fill(&seam, |p| Colour::band(&ICE_BLUES, 0.3 + 0.35 * grain(p, 2.6, 1)));
    let mut clusters = Model::default();
    for (x, y, size) in [(54, 86, 0.6), (92, 76, 1.0), (128, 50, 0.7), (152, 40, 0.35)] {
        let spar = |(lean, length): (i32, i32)| {
            let spar =
                crystal(f64::from(length) * size, 2.0 + 3.4 * size, usize::from(lean.abs() < 50));
            spar.turn_x(24).turn_z(f64::from(lean) + dice.spread(12))
        };
        let spars: Model =
            [(4, 42), (42, 30), (-38, 33), (84, 21), (-80, 22)].map(spar).into_iter().sum();
        let matrix = hewn(xyz(11, 5, 6) * size, 0.2, x).at((0, -3, 3)).of(CAVE_ROCK);
        clusters = clusters + (spars + matrix).at((x - 96, -y, 2));
    }
    Ornament::carved(wall).with(clusters, 0).shining(light)
}
