use crate::support::Scratch;
use image::{Rgba, RgbaImage};

#[test]
fn floormap_stretches_each_row_as_the_table_says() {
    let scratch = Scratch::new();
    let mark = |x: u32, y: u32| Rgba([x as u8, y as u8, (x >> 8) as u8, 200]);
    scratch.write_png("flat.png", &RgbaImage::from_fn(320, 240, mark));
    scratch.run("floormap flat.png -o tilted.png").exits(0);
    let expected = RgbaImage::from_fn(320, 240, |c, r| {
        mark(r / 4 + c * (320 - r / 2) / 320, 239.min((r + 1) * (720 - r) / 480))
    });
    assert!(scratch.read_png("tilted.png") == expected);
}

#[test]
fn floormap_refuses_what_is_not_a_png() {
    let scratch = Scratch::new();
    scratch.write("flat.png", "words");
    scratch.run("floormap flat.png -o tilted.png").exits(2).says("flat.png: it is not a PNG");
    assert!(!scratch.path("tilted.png").exists());
}
