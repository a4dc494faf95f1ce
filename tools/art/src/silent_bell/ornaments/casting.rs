//! The furnace's mouth, and the clapper's mould.

use crate::canvas::*;
use crate::props::kit::*;
use crate::scenery::masonry::Rock;
use crate::scenery::motifs::{DRESSED, arch};
use crate::scenery::ornaments::{MIDDLE, Ornament, seated};
use crate::scenery::{Gallery, wall_face};
use crate::silent_bell::motifs::*;

const FRAMES: u32 = 4;
const HEARTH: i32 = 92;

pub fn add_to(gallery: &mut Gallery) {
    gallery.ornament("furnace_mouth", cold_mouth);
    gallery.lamp("furnace_mouth_on", FRAMES, |frame| hot_mouth(f64::from(frame * 360 / FRAMES)));
    gallery.lit_switch("mould", mould);
}

fn opening() -> Shape {
    arch(MIDDLE, 32, 34, HEARTH).clip(rect(0, 0, 192, HEARTH))
}

fn cold_mouth() -> Ornament {
    let firebrick = Rock { colours: [rgb(0xb89c74), rgb(0x988060)], ..DRESSED };
    let frame = arch(MIDDLE, 18, 48, HEARTH).clip(rect(0, 0, 192, HEARTH));
    let mut wall = seated(&frame);
    wall.glow(&ragged(oval((MIDDLE, 14), 26, 22), 5.0, 8.0, 2), 16, BLACK.alpha(0.6));
    wall.fill(&frame, rgb(0x302420));
    for i in 0..11 {
        let wedge = polygon(&symmetric(&[(4.8, -33.0), (6.9, -48.0)]));
        firebrick.lay(
            &mut wall,
            wedge.turn_z(f64::from(i - 5) * 16.4),
            (MIDDLE, 66).into(),
            i as u32,
        );
    }
    for (left, top) in [(-48, 66), (-48, 79), (34, 66), (34, 79)] {
        firebrick.block(&mut wall, [MIDDLE + left, top, 14, 13], (left + top) as u32);
    }
    wall.lay(&opening(), 0, 0.1, rgb(0x100c10));
    let ledge = block((54, 4, 9), 1.2).at((0, -4, 5)).of(SOOTY_IRON)
        + ball(1.6).at((-48, -4, 14)).of(STEEL).row(9, (12, 0))
        + block((4, 8, 5), 1.5).at((38, -14, 3)).of(SOOTY_IRON).mirrored();
    Ornament::carved(wall).with(ledge, HEARTH)
}

fn hot_mouth(phase: f64) -> Ornament {
    let mut fire = wall_face();
    fire.glow(&opening(), 30, rgb(HEAT[3]).alpha(0.4)).fill(&opening(), |p: Vec3| {
        let wave = sin_cos(phase + p.y * 11.0 + 300.0 * grain(p, 15.0, 2)).0;
        let tongues = grain((p.x + 2.5 * wave, p.y * 0.2).into(), 5.5, 4);
        let heart = fade((p - (MIDDLE, HEARTH).into()).length(), 70, 6);
        Colour::band(&HEAT, heart + 0.2 * tongues + 0.06 * wave)
    });
    let coal = |i: i32| {
        let lump = hewn((5, 4, 3), 0.2, i).turn_z(i * 50).at((i * 8 - 28, 2 + i % 3, 2));
        lump.of(matte(0x401c18)).stained(blotches(2.5, -0.15).of(shining(HEAT[3])))
    };
    cold_mouth().with((0..8).map(coal).sum(), HEARTH).shining(fire)
}

/// A block of clay in an iron frame, under a funnel. The hollow in it is the clapper's shape.
fn mould(poured: bool) -> Ornament {
    let outline = clapper().scaled(56).at((0, 26));
    let hollow = outline.clone().grown(0.8).at((0, 0, 10));
    let lining = if poured { FIRE } else { VOID };
    let clay = block((21, 35, 10), 2)
        .cut(hollow.clone())
        .of(matte(0x80705c).grained(Grain::Mottled))
        .stained(hollow.grown(0.6).of(lining));
    let clamp = |y: i32| {
        block((6, 3, 12), 1).at((19, y)).of(SOOTY_IRON) + ball(1.6).at((18, y, 12)).of(STEEL)
    };
    let side =
        block((2, 36, 11), 0.8).at((22, 0)).of(SOOTY_IRON) + clamp(24) + clamp(0) + clamp(-24);
    let funnel = lathe(&[(0, 34), (4, 34), (5, 39), (14, 48), (0, 48)]).at((0, 0, 6)).of(COPPER)
        + hoop(48, 14, 1.4).at((0, 0, 6)).of(if poured { FIRE } else { COPPER });
    let bench = block((34, 4, 14), 1.5)
        .at((0, -39))
        .and(block((6, 10, 10), 1).at((23, -52)))
        .of(SLATE)
        .mirrored();
    let mut heat = wall_face();
    if poured {
        heat.glow(&oval((MIDDLE, 62), 22, 36), 26, rgb(HEAT[3]).alpha(0.4));
    }
    Ornament::carved(seated(&rect(MIDDLE - 24, 30, 48, 72)))
        .with(clay + side.mirrored() + funnel + bench, 66)
        .shining(heat)
}
