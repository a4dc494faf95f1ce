//! Rings, amulets, coins and gems.

use super::kit::*;

pub fn sprites() -> Vec<Picture> {
    let mounted =
        |metal, stone: Shape, colour| ring(5, 1.3).of(metal) + stone.at((0, 0, 1)).of(colour);
    let eye = egg((4.4, 3.4, 3)).of(LINEN).stained(disc(2.2, 9).of(SAPPHIRE) + disc(1, 9).of(VOID));
    let cross = block((2, 8, 1.4), 0.8).and(block((6.5, 2.2, 1.4), 0.8).at((0, 2)));
    let sun = plate(&star(8, 9, 5), 1.4, 2).of(GOLD) + ball(4).at((0, 0, 1)).of(FIRE);
    let fang = tube(&curve(&[(0, 4), (1, -3), (-3, -9)]), 2.4, 0.5).of(BONE);
    let horns = tube(&curve(&[(3, 3), (8, 4), (7, 10)]), 1.6, 0.5).of(GOLD).mirrored();
    let studs = taper((10, 0, 1), (14, 0, 2), 1.6, 0.4).of(SILVER).wheel(9);
    vec![
        standing("00W_Ring", finger_ring(GOLD, eye)),
        standing("stormring", finger_ring(SILVER, jewel(3.8, 6).of(SAPPHIRE))),
        amulet("jewel_symal", GOLD, mounted(GOLD, jewel(4.6, 3), AMETHYST)),
        amulet("illumulet", GOLD, sun),
        amulet("gem_of_ages", SILVER, mounted(SILVER, jewel(4.8, 6), EMERALD)),
        amulet("ekkhard_cross", SILVER, cross.of(GOLD) + ball(1.8).at((0, 2, 1.4)).of(RUBY)),
        amulet("moonstone", SILVER, mounted(SILVER, ball(4.4), glass(0x98b8f0))),
        amulet("the_hellion", IRON, skull(RUBY.finished(Finish::Glossy)).scaled(0.85) + horns),
        amulet(
            "pendant_feral",
            LEATHER,
            fang.clone().at((-5, 2)).row(3, (5, -0.5)) + ball(2).at((0, 5, 2)).of(TURQUOISE),
        ),
        lying(
            "choker",
            ring(9.5, 1.6).stretched((1, 1, 1.6)).of(matte(0x682038))
                + studs
                + jewel(3, 4).at((0, -10, 3)).of(RUBY),
        ),
        lying("copper_coin", coin(COPPER, patch((0, 0), 1.8, 2))),
        lying("silver_coin", coin(SILVER, disc(3.6, 9).cut(disc(3, 10).at((2, 1))))),
        lying("gold_coin", coin(GOLD, stencil(&star(5, 4.4, 2)))),
        standing("blue_gem", cut_gem(SAPPHIRE, &[(4, 6), (9, 1), (0, -9)])),
        standing("orange_gem", cut_gem(TOPAZ, &[(0, 9), (7, -1), (4, -7)])),
        standing("green_gem", cut_gem(EMERALD, &[(4, 5), (8, 0), (4, -6)])),
    ]
}

/// Each facet is a flat colour of its own, since lighting alone leaves neighbours alike.
fn cut_gem(stone: Material, half_outline: &[(i32, i32)]) -> Model {
    let flat = |step: usize| restepped(stone, [step; 5]);
    let outline = symmetric(half_outline);
    let facets = (0..outline.len()).map(|i| {
        let (from, to) = (outline[i], outline[(i + 1) % outline.len()]);
        let lit = (from + to).unit().dot(Vec3::new(-0.6, 0.8, 0.0));
        let step = 1 + [-0.2, 0.3, 0.85].iter().filter(|&&level| lit > level).count();
        stencil(&[Vec3::default(), from * 2.0, to * 2.0]).of(flat(step))
    });
    let table = stencil(&outline).scaled(0.5).of(flat(3)) + patch((-1.5, 1.5), 1, 1).of(flat(4));
    plate(&outline, 1, 2).of(stone).stained(facets.sum::<Model>() + table).turn_z(-12).turn_x(-40)
}

fn finger_ring(metal: Material, stone: Model) -> Model {
    (ring(5.6, 1.2).of(metal) + stone.at((0, 7, 1))).turn_z(-50).turn_x(-48)
}

fn amulet(name: &str, chain: Material, pendant: Model) -> Picture {
    let path = [(-3, 4), (-9, 12), (-24, 13), (-30, 5), (-24, -4), (-14, 2), (-3, 4)];
    let links = tube(&curve(&path), 0.9, 0.9).of(chain.grained(Grain::Linked));
    lying(name, links + pendant.turn_x(20).at((0, 0, 1.5)))
}

fn coin(metal: Material, stamp: Shape) -> Model {
    let sunk = restepped(metal, DARKER);
    (disc(6.4, 1).of(restepped(metal, [1, 2, 3, 3, 4])).stained(stamp.of(sunk))
        + ring(6.4, 0.9).at((0, 0, 0.5)).of(metal))
    .turn_x(8)
}
