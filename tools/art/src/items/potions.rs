//! Flasks, vials and bombs. The outline tells the kind, and the colour tells the brew.

use super::kit::*;

const PANE: Material =
    Material::with_ramp([0x304860, 0x6890a8, 0xa4ccd8, 0xd4f0f0, 0xffffff], Finish::Glass);

pub fn sprites() -> Vec<Picture> {
    let bottle = |name, vessel: fn() -> Shape, brew| standing(name, filled(vessel(), brew));
    vec![
        bottle("mon_potion", vial, 0xe8b020),
        bottle("um_potion", vial, 0x28b8a8),
        bottle("des_potion", vial, 0x8034c8),
        bottle("ven_potion", vial, 0x60c418),
        bottle("sar_potion", vial, 0x50386c),
        bottle("zo_potion", vial, 0xe850a0),
        bottle("ros_potion", cone, 0xf07898),
        bottle("ku_potion", cone, 0xe86414),
        bottle("dane_potion", cone, 0x4450d8),
        bottle("neta_potion", cone, 0x20a850),
        bottle("bro_potion", square, 0x98b828),
        bottle("ma_potion", square, 0xd88c20),
        bottle("ya_potion", square, 0x20a8d0),
        bottle("ee_potion", globe, 0xa838e0),
        bottle("vi_potion", globe, 0xdc1c30),
        bottle("water_flask", globe, 0x3080e8),
        standing(
            "empty_flask",
            globe().of(PANE).stained(glint())
                + hoop(17, 2.4, 1).of(PANE)
                + egg((1.8, 0.8, 1.8)).at((0, 17.4)).of(VOID),
        ),
        standing("kath_bomb", bomb(0x3878d8)),
        standing("pew_bomb", bomb(0x48a428)),
        standing("ra_bomb", bomb(0xe8b828)),
        standing("ful_bomb", bomb(0xc82820)),
    ]
}

fn neck() -> Shape {
    rod((0, 8), (0, 15), 2.2)
}

fn globe() -> Shape {
    ball(7.4).at((0, 6)).blend(neck(), 1.5)
}

fn cone() -> Shape {
    lathe(&[(0, 1), (7, 1), (1, 12), (0, 12)]).grown(1.2).and(neck())
}

fn square() -> Shape {
    block((5.6, 6, 4.6), 2).turn_y(30).at((0, 6)).and(neck())
}

fn vial() -> Shape {
    taper((0, 3), (0, 9), 3.4, 5).blend(neck(), 1).and(hoop(0, 3, 1.2))
}

fn filled(vessel: Shape, brew: u32) -> Model {
    let cork = lathe(&[(0, 16), (2, 16), (2, 20), (0, 20)]).of(matte(0xb87c40));
    let liquid = restepped(glossy(brew), [1, 2, 2, 3, 4]);
    let surface = restepped(liquid, [2, 3, 3, 4, 4]);
    let contents =
        band(-3, 10).of(liquid) + band(-3, 2).of(glossy(brew)) + band(9.2, 10.4).of(surface);
    vessel.of(PANE).stained(contents + glint()) + hoop(16.4, 2.2, 0.9).of(PANE) + cork
}

fn glint() -> Model {
    let white = Material::with_ramp([0xf4fcff; 5], Finish::Glow);
    patch((-2.6, 7.2), 0.6, 1.7).of(white)
}

fn bomb(colour: u32) -> Model {
    let fuse = tube(&curve(&[(0, 9), (1, 13), (6, 13)]), 0.8, 0.8).of(HEMP)
        + plate(&star(5, 3.4, 1.6), 1, 1).turn_x(-29).at((7, 13)).of(FIRE);
    let casing = hoop(7, 2, 1.5).and(hoop(8.4, 1.6, 1.2)).of(IRON);
    (ball(7.6).of(glossy(colour)) + casing + fuse).turn_z(-14)
}
