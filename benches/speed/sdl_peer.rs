//! The viewport of the pillared hall as it is usually built: by blitting SDL2's software surfaces.

use crate::table::{race, row};
use crate::view::{drawing, hall, hall_xml};
use flagstone::Viewer;
use sdl2::pixels::PixelFormatEnum::{ARGB8888, RGB888};
use sdl2::rect::Rect;
use sdl2::render::BlendMode;
use sdl2::surface::Surface;
use serde_json::Value;
use std::path::Path;
use std::process::Command;

/// Left, top, width and height in the viewport: the far wall's four blocks, the sides of the two
/// rows of pillars, and the door's frame and leaf.
const WALL_PIECES: [(i32, i32, u32, u32); 8] = [
    (0, 19, 12, 72),
    (12, 19, 50, 72),
    (162, 19, 50, 72),
    (212, 19, 12, 72),
    (0, 16, 10, 90),
    (214, 16, 10, 90),
    (62, 19, 100, 72),
    (76, 26, 72, 58),
];

struct Placed {
    picture: Surface<'static>,
    area: Rect,
    brightness: u8,
}

fn json(folder: &Path, line: &str) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_flagstone"))
        .args(line.split(' '))
        .current_dir(folder)
        .output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

fn surface(path: &Path) -> Surface<'static> {
    let mut image = image::open(path).unwrap().into_rgba8();
    let (width, height) = image.dimensions();
    let format = sdl2::pixels::PixelFormatEnum::RGBA32;
    Surface::from_data(&mut image, width, height, 4 * width, format)
        .unwrap()
        .convert_format(ARGB8888)
        .unwrap()
}

/// With the sprites, places and shadows that `render` gives.
fn objects(folder: &Path) -> Vec<Placed> {
    let (kinds, frame) =
        (json(folder, "items --json"), json(folder, "render . -o frame.png --json"));
    let placed = frame["objects"].as_array().unwrap().iter().map(|object| {
        let kind =
            kinds.as_array().unwrap().iter().find(|kind| kind["id"] == object["item"]).unwrap();
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/gfx/3DView/items_floor");
        let number = |key: &str| object[key].as_i64().unwrap();
        Placed {
            picture: surface(&file.join(kind["floor_image"].as_str().unwrap())),
            area: Rect::new(
                number("left") as i32,
                number("top") as i32 - 33,
                number("width") as u32,
                number("height") as u32,
            ),
            brightness: (255 * (100 - number("shadow")) / 100) as u8,
        }
    });
    placed.collect()
}

fn scaled_and_darkened(object: &mut Placed) -> Surface<'static> {
    let mut small = Surface::new(object.area.width(), object.area.height(), ARGB8888).unwrap();
    object.picture.set_blend_mode(BlendMode::None).unwrap();
    object.picture.set_color_mod((object.brightness, object.brightness, object.brightness).into());
    object.picture.blit_scaled(None, &mut small, None).unwrap();
    small
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("dungeon.xml"), hall_xml(32, 100, 0)).unwrap();
    let mut objects = objects(folder.path());
    let frame = surface(&folder.path().join("frame.png")).convert_format(RGB888).unwrap();
    let mut screen = Surface::new(224, 136, RGB888).unwrap();
    let background = |screen: &mut Surface<'_>| {
        for (left, top, width, height) in [(0, 0, 224, 136)].into_iter().chain(WALL_PIECES) {
            frame
                .blit(
                    Rect::new(left, top + 33, width, height),
                    screen,
                    Rect::new(left, top, width, height),
                )
                .unwrap();
        }
    };
    let (viewer, work) = (hall(32, 100, 0), "Viewport at rest, 100 objects in view");
    let cached = Vec::from_iter(objects.iter_mut().map(scaled_and_darkened));
    let times = race(drawing(&viewer, 1, Viewer::draw_viewport), || {
        background(&mut screen);
        cached
            .iter()
            .zip(&objects)
            .for_each(|(it, object)| _ = it.blit(None, &mut screen, object.area).unwrap());
    });
    row(work, "SDL2, cached sprites", times, Some(0.5));
    let times = race(drawing(&viewer, 1, Viewer::draw_viewport), || {
        background(&mut screen);
        objects
            .iter_mut()
            .for_each(|it| _ = scaled_and_darkened(it).blit(None, &mut screen, it.area).unwrap());
    });
    row(work, "SDL2, scaled each frame", times, None);
}
