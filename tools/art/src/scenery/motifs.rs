//! Small designs that turn up on walls, doors and floors alike.

use super::masonry::Rock;
use crate::canvas::*;
use crate::sdf::palette::{FIRE, LIGHTNING, VOID};
use crate::sdf::*;

pub const IRON: Colour = rgb(0x4c5260);
pub const BRASS: Colour = rgb(0xb08434);
pub const GILT: Colour = rgb(0xd4a030);
/// A neutral grey that sits well in every wall set.
pub const DRESSED: Rock = Rock {
    colours: [rgb(0x96928c), rgb(0x8c8c8e)],
    variety: 0.05,
    joint: 1.0,
    bevel: 2.0,
    wear: 0.45,
};

/// A round-headed opening about `x`.
pub fn arch(x: i32, top: i32, half_width: i32, height: i32) -> Shape {
    let posts = rect(x - half_width, top + half_width, 2 * half_width, height - half_width);
    circle(x, top + half_width, half_width).and(posts)
}

/// One of eight runes, `2 * size` tall and centred on the origin.
pub fn rune(index: u32, size: f64, stroke: f64) -> Shape {
    const RUNES: [&[(i32, i32)]; 8] = [
        &[(-2, 4), (-2, -4), (2, -2), (-2, 0), (2, 4)],
        &[(-2, 4), (2, -1), (0, -4), (-2, -1), (2, 4)],
        &[(-2, -4), (0, -1), (2, -4), (0, -1), (0, 4)],
        &[(1, -4), (-2, 0), (2, 0), (-1, 4)],
        &[(-2, -3), (2, 3), (2, -3), (-2, 3), (-2, -3)],
        &[(-2, -1), (0, -4), (2, -1), (0, -4), (0, 4)],
        &[(-1, 4), (-1, -4), (-1, -2), (2, 0), (-1, 2)],
        &[(-2, 4), (-2, -4), (0, -1), (2, -4), (2, 4)],
    ];
    line(RUNES[index as usize % RUNES.len()], stroke * 4.0 / size).scaled(size / 4.0)
}

/// A ring of `count` runes between two circles, centred on the origin.
pub fn rune_circle(radius: f64, count: u32, size: f64, stroke: f64) -> Shape {
    let rim = |radius: f64| border(&circle(0, 0, radius), stroke);
    let rims = rim(radius).and(rim(radius - 2.0 * size - 2.0 * stroke - 1.0));
    (0..count).fold(rims, |all, i| {
        let upright = rune(i * 3, size * 0.8, stroke * 0.8).at((0, size + stroke * 1.5 - radius));
        all.and(upright.turn_z(360 * i / count))
    })
}

pub fn diamond(x: impl Into<f64>, y: impl Into<f64>, radius: i32) -> Shape {
    polygon(&[(0, -radius), (radius, 0), (0, radius), (-radius, 0)]).at((x, y))
}

pub fn rivet(canvas: &mut Canvas, x: i32, y: i32, radius: f64, metal: Colour) {
    canvas.raise(&circle(x, y, radius), radius, radius, metal.lit(1.35));
}

/// Iron with patches of rust.
pub fn rusty(iron: Colour) -> impl Ink + Copy {
    move |p| {
        let rust = (fade(clouds(p, 13.0, 40) + 0.2 * grain(p, 1.5, 3), 0.3, 0.8) * 3.0).round();
        mottled(iron, 9.0, 0.04).at(p).mix(rgb(0x74442a), rust * 0.2)
    }
}

/// An upright board with bold grain and a knot.
pub fn plank(canvas: &mut Canvas, [left, top, width, height]: [i32; 4], seed: u32) {
    let mut dice = Dice::new(seed);
    let colour = rgb(0x925c30).mix(rgb(0x7e5432), dice.between(0, 1)).lit(dice.between(0.9, 1.14));
    let knot = (f64::from(left + width / 2) + dice.spread(4), dice.between(top, top + height));
    let board = rect(left, top, width, height).grown(-0.8);
    canvas.lay(&board, 2, 1.6, |p: Vec3| {
        let (dx, dy) = (p.x - knot.0, (p.y - knot.1) * 0.45);
        let from_knot = (dx * dx + dy * dy).sqrt();
        let across = p.x - dx * fade(from_knot, 9, 1) + 2.0 * grain(p, 23.0, seed);
        let streak = grain((across, p.y * 0.05).into(), 1.7, seed + 1);
        let tone = if from_knot < 2.0 { -4.0 } else { (streak * 2.0).round() };
        colour.lit(1.0 + tone * 0.1)
    });
}

/// A skull about 20 wide and 25 tall, facing the viewer.
pub fn skull(bone: Material) -> Model {
    let pair = |half: Shape| half.clone().and(half.flip_x());
    let sockets = pair(egg((3.3, 3.1, 7)).at((4.3, -1, 7)));
    let nose = plate(&[(0.0, -3.0), (2.0, -7.2), (-2.0, -7.2)], 5, 0).at((0, 0, 8));
    let head = egg((10, 9.5, 8)).at((0, 3)).blend(block((5.5, 6, 5), 2.5).at((0, -7, 2)), 3);
    let head = head.blend(pair(ball(2.8).at((6.6, -4.6, 3.5))), 2);
    let gaps = block((0.5, 2, 9), 0).of(VOID).row(4, (3, 0)).at((-4.5, -11.5));
    let hollows = sockets.clone().grown(0.2).of(VOID) + nose.clone().grown(0.1).of(VOID) + gaps;
    head.cut(sockets).cut(nose).of(bone).stained(hollows)
}

/// A fallen block about `2 * size` long, with its corners knocked off.
pub fn broken_stone(size: f64, seed: u32) -> Model {
    let mut dice = Dice::new(seed);
    let mut tumbled = |shape: Shape, by: i32| {
        shape.turn_x(dice.spread(by)).turn_y(dice.spread(by)).turn_z(dice.spread(by))
    };
    let chipped = tumbled(block(Vec3::all(size * 0.88), 0), 90);
    let stone = block(Vec3::new(1.15, 0.7, 0.7) * size, 0.6).clip(chipped).rough(0.3, 3);
    let ramps = [
        [0x2c282c, 0x5c544c, 0x8c8274, 0xaca08c, 0xc0b4a0],
        [0x28262c, 0x4c4846, 0x78726c, 0x948e84, 0xaca498],
    ];
    tumbled(stone, 40).of(Material::with_ramp(ramps[seed as usize % 2], Finish::Matte))
}

/// The colours of a flame, each from its edge inward.
#[derive(Clone, Copy)]
pub struct Fire {
    pub body: [u32; 5],
    heart: [u32; 5],
    sparks: Material,
}

pub const WARM_FIRE: Fire = Fire {
    body: [0xd8380c, 0xf86c10, 0xfc8c18, 0xffac20, 0xffc830],
    heart: [0xffcc34, 0xffcc34, 0xffcc34, 0xffe870, 0xfff8c8],
    sparks: FIRE,
};
pub const COLD_FIRE: Fire = Fire {
    body: [0x2438c8, 0x2c64f0, 0x388cfc, 0x48acff, 0x68ccff],
    heart: [0x8ce0ff, 0x8ce0ff, 0x8ce0ff, 0xbcf4ff, 0xf0ffff],
    sparks: LIGHTNING,
};

impl Fire {
    pub fn embers(self) -> Material {
        self.sparks.grained(Grain::Mottled)
    }

    /// Tongues along which a wave climbs once as `phase` goes round.
    pub fn flame(self, phase: f64) -> Model {
        let tongue = |lean: f64, height: f64, radius: f64, lag: f64| {
            let height = height * (1.0 + 0.16 * sin_cos(phase + lag * 2.0).1);
            let point = |i: i32| {
                let up = f64::from(i) / 6.0;
                let sway = sin_cos(phase + lag - up * 330.0).0 * 3.2 * up;
                Vec3::new(lean * (0.4 + up.sqrt() * 0.6) + sway, 6.0 + height * up, sway * 0.6)
            };
            tube(&(0..7).map(point).collect::<Vec<_>>(), radius, 0.5)
        };
        let body = tongue(0.0, 27.0, 7.0, 0.0)
            .blend(tongue(-7.0, 15.0, 4.0, 130.0), 1)
            .blend(tongue(7.0, 17.0, 4.0, 250.0), 1);
        let glow = |ramp| Material::with_ramp(ramp, Finish::Glow);
        let heart = tongue(0.0, 14.0, 4.6, 0.0).stretched((1, 1, 4));
        let spark = |x: f64, lag: f64| {
            let risen = (phase + lag) % 360.0 / 360.0;
            ball(0.9).at((x * (1.0 + risen), 24.0 + 18.0 * risen)).of(self.sparks)
        };
        body.of(glow(self.body)).stained(heart.of(glow(self.heart)))
            + spark(-4.0, 0.0)
            + spark(5.0, 180.0)
    }
}

pub fn flame(phase: f64) -> Model {
    WARM_FIRE.flame(phase)
}
