//! Plate for the body and legs.

use super::kit::*;

pub fn sprites() -> Vec<Picture> {
    let sun = plate(&star(8, 6, 3), 1.4, 2).at((0, 1, 6)).of(GOLD);
    let spikes = taper((14, 10, 2), (22, 17, 6), 2.6, 0.4).of(RUBY).mirrored();
    let knee_spike = taper((0, 0, 4), (2, 0, 11), 2.2, 0.4).of(RUBY);
    vec![
        lying("torso_plate", cuirass(STEEL, BRONZE).turn_z(-8)),
        lying("plate_of_lyte", (cuirass(SILVER, GOLD) + sun).turn_z(-8)),
        lying(
            "plate_of_darc",
            (cuirass(BLACK_STEEL, RUBY)
                + spikes
                + skull(BONE).scaled(0.7).turn_x(20).at((0, 1, 5.5)))
            .turn_z(-8),
        ),
        legs("leg_plate", leg(STEEL, IRON)),
        legs("poleyn_of_lyte", leg(SILVER, GOLD)),
        legs("poleyn_of_darc", leg(BLACK_STEEL, RUBY) + knee_spike),
        legs("powertowers", leg(COPPER, GOLD) + ball(2.6).at((0, 0, 5)).of(LIGHTNING)),
    ]
}

fn cuirass(steel: Material, trim: Material) -> Model {
    let outline = [(0, 9), (4, 10), (6, 15), (12, 14), (11, 7), (14, 2), (9, -9), (0, -11)];
    let breast = plate(&symmetric(&outline), 6, 11).grown(0.6).of(steel);
    let neck = tube(&curve(&[(6, 15, 1), (4, 9, 3), (0, 9, 3)]), 1.1, 1.1).of(trim);
    let pauldron: Model = [(13, 12, 5), (16, 9, 4), (18, 5, 3)]
        .map(|(x, y, z)| egg((5.4, 3.8, 2)).turn_y(25).turn_z(-35).at((x, y, z - 2)).of(steel))
        .into_iter()
        .sum();
    let tasset = plate(&[(1, -11), (9, -9), (14, -16), (3, -19)], 1.6, 2).of(steel);
    let waist = tube(&[(9, -9, 1), (0, -11, 2)], 1.3, 1.3).of(trim);
    breast + (neck + pauldron + tasset + waist).mirrored() + egg((6, 4, 0.5)).at((0, 12)).of(VOID)
}

fn legs(name: &str, leg: Model) -> Picture {
    lying(name, leg.clone().turn_z(5).at((-2, 8)) + leg.turn_z(-9).at((1, -9)))
}

/// With the knee at the origin and the thigh to the left.
fn leg(steel: Material, trim: Material) -> Model {
    let thigh = taper((-19, 0), (-3, 1), 6, 3.8).cut(patch((-25, 0), 6, 8));
    let shin = taper((3, 1), (10, -1), 3.2, 4).blend(taper((10, -1), (21, -2), 3.6, 2.2), 1);
    let foot = taper((21, -2), (25, 7), 2.8, 1.4);
    let knee = egg((4, 4.6, 4)).at((0, 1.5, 1)).of(trim);
    thigh
        .and(shin)
        .and(foot)
        .stretched((1, 1, 0.75))
        .of(steel)
        .stained(patch((-19, 0), 2, 9).of(trim))
        + knee
}
