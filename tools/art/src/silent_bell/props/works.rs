//! The tools and machines of the foundry, the mine and the clock.

use crate::props::kit::*;
use crate::silent_bell::motifs::*;

pub fn props() -> Vec<Prop> {
    vec![
        still("anvil", (24, 18), anvil()),
        running("bellows", (42, 18), 8, bellows),
        running("gears", (34, 14), 8, gears),
        still("ore_cart", (36, 24), ore_cart()),
    ]
}

/// Its face is 38 high, for what is put on it.
fn anvil() -> Model {
    let waist = [
        (-15, 18),
        (15, 18),
        (14, 21),
        (7, 24),
        (7, 28),
        (19, 32),
        (25, 34),
        (25, 38),
        (-14, 38),
        (-14, 31),
        (-7, 28),
        (-7, 24),
        (-14, 21),
    ];
    let horn = tube(&curve(&[(-12, 33), (-23, 34), (-32, 37)]), 4.6, 0.8);
    let stump = fluted(lathe(&[(0, 0), (21, 0), (18, 5), (17, 17), (0, 17)]), 17, 0.5);
    let hammer = rod((17, 20, 13), (25, 3, 19), 1.2).of(PALE_WOOD)
        + block((5.5, 2.8, 2.8), 0.8).turn_z(20).at((25, 4, 19)).of(IRON);
    stump.of(DARK_WOOD).stained(band(16.4, 20).of(PALE_WOOD))
        + hoop(10, 17.8, 1.2).of(SOOTY_IRON)
        + plate(&waist, 7, 2.5)
            .and(horn)
            .of(SOOTY_IRON.grained(Grain::Mottled))
            .stained(band(36, 40).of(IRON))
        + hammer
}

/// Seen from the side, with the nozzle to the left. The pleats are drawn large, to be seen.
fn bellows(phase: Option<f64>) -> Model {
    let gape = phase.map_or(42.0, |phase| 31.0 + 12.0 * sin_cos(phase).1);
    let spread = |share: f64| gape * share - 15.0;
    let pleat = |i: i32| {
        let turn = |step: i32| spread(f64::from(i + step) / 6.0);
        let corner = |step: i32| xyz(50 - (i + step) % 2 * 8, 0, 0).turn_z(turn(step));
        let hide = matte(if i % 2 == 0 { 0xc8905c } else { 0x744028 });
        plate(&[Vec3::default(), corner(0), corner(1)], 9, 0).of(hide)
    };
    let board = block((27, 2.2, 11), 1).at((27, 0)).of(DARK_WOOD)
        + ball(1.2).at((12, 0, 11)).of(GOLD).row(5, (9, 0))
        + taper((52, 0), (65, 0), 1.8, 2.6).of(PALE_WOOD);
    let lung = (0..6).map(pleat).sum::<Model>()
        + both(|side| board.clone().turn_z(spread(0.5 + side * 0.5)));
    let draught = |i: i32| {
        let blown = phase.filter(|phase| (1.0..181.0).contains(phase))? / 40.0;
        Some(rod((-20.0 - blown, i * 2), (-25.0 - blown, i * 5), 0.6).of(LINEN))
    };
    let nozzle = taper((2, 0), (-17, 0), 5.4, 1.8).of(BRONZE)
        + block((4, 6.5, 12), 1.5).at((4, 0.5)).of(SOOTY_IRON)
        + (-1..2).filter_map(draught).sum();
    let trestle = beam((-20, 0), (-16, 24), 2.6)
        + beam((26, 0), (23, 16), 2.6)
        + beam((-21, 8), (27, 8), 1.8);
    (lung + nozzle).at((-20, 29)) + trestle
}

/// A train of wheels, each of which turns by one spoke in a cycle.
fn gears(phase: Option<f64>) -> Model {
    let turn = phase.map_or(0.0, |phase| phase / 4.0 + 8.0);
    let wheel = |(x, y, z): (i32, i32, i32), radius: f64, teeth: u32, metal, turn: f64| {
        (cog(radius, teeth, metal).turn_z(turn) + ball(2.2).at((0, 0, 3)).of(STEEL)).at((x, y, z))
    };
    let frame = beam((-33, 3), (33, 3), 3.4)
        + beam((-10, 4), (-10, 66), 3.0)
        + beam((21, 4), (21, 66), 3.0)
        + beam((-16, 66), (27, 66), 2.6);
    frame.at((0, 0, -4))
        + wheel((-10, 31, 4), 19.0, 12, BRONZE, turn + 20.0)
        + wheel((21, 46, 4), 12.0, 8, restepped(COPPER, [0, 1, 1, 2, 3]), 10.0 - turn)
        + wheel((21, 17, 5), 8.5, 8, IRON, 30.0 - turn)
        + wheel((2, 62, 5), 8.5, 8, BRONZE, turn)
}

fn ore_cart() -> Model {
    let outline = [(-24, 14), (24, 14), (30, 42), (-30, 42)];
    let tub = plate(&outline, 17, 0.3);
    let seams = (0..3).map(|i| band(20 + i * 7, 21 + i * 7).of(restepped(WOOD, [0; 5]))).sum();
    let strap = rod((21, 15, 17), (26, 41, 17), 2).of(SOOTY_IRON)
        + ball(1.2).at((22, 21, 19)).of(STEEL).row(3, (1.4, 7));
    let wheel =
        ring(8, 1.9).of(IRON) + rod((0, 0), (0, 8), 1).of(IRON).wheel(6) + ball(2.8).of(BRONZE);
    let lump = |i: i32| {
        let (x, z) = (i * 17 % 45 - 22, i * 11 % 21 - 10);
        let ore = [CAVE_ROCK, COPPER, SLATE, VERDIGRIS, CAVE_ROCK][i as usize % 5];
        hewn((6, 5, 5), 0.2, i).turn_z(i * 37).at((x, 50 - x.abs() / 3 - z.abs() / 3, z)).of(ore)
    };
    let axle = wheel.clone().at((15, 10, 20)) + wheel.at((15, 10, -20));
    let cart = tub.of(WOOD).stained(seams)
        + block((31.5, 1.8, 18.5), 1).at((0, 42)).of(SOOTY_IRON)
        + (strap + axle).mirrored()
        + (0..18).map(lump).sum();
    cart.turn_y(18)
}
