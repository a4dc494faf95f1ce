//! `flagstone diff`

use crate::support::{Scratch, sample};
use image::imageops::{FilterType, resize};
use image::{Rgba, RgbaImage};
use serde_json::json;

fn picture() -> RgbaImage {
    RgbaImage::from_fn(64, 40, |x, y| Rgba([x as u8 * 3, y as u8 * 5, 100, 255]))
}

/// With blue raised by 1 in a 3x2 patch at 4,5, and alpha lowered by 9 at 50,30.
fn touched() -> RgbaImage {
    let mut image = picture();
    (0..6).for_each(|index| image[(4 + index % 3, 5 + index / 3)][2] += 1);
    image[(50, 30)][3] -= 9;
    image
}

fn pair() -> Scratch {
    let scratch = Scratch::new();
    scratch.write_png("a.png", &picture()).write_png("b.png", &touched());
    scratch
}

#[test]
fn the_least_difference_is_counted_located_and_drawn() {
    let scratch = pair();
    scratch.run("diff a.png a.png").exits(0).says("no pixels differ");
    let found = scratch.run("diff a.png b.png -o d.png --json").exits(1).json();
    assert_eq!((&found["different_pixels"], &found["largest_difference"]), (&json!(7), &json!(9)));
    let regions = json!([
        {"left": 4, "top": 5, "width": 3, "height": 2},
        {"left": 50, "top": 30, "width": 1, "height": 1},
    ]);
    assert_eq!(found["regions"], regions);
    let drawn = scratch.read_png("d.png");
    assert_eq!(drawn.pixels().filter(|pixel| pixel[0] != pixel[1]).count(), 7);
    assert_eq!(drawn[(50, 30)], Rgba([255, 40, 40, 255]));
}

#[test]
fn each_kind_of_leeway_allows_what_it_says_and_no_more() {
    let scratch = pair();
    for (options, status) in [
        ("--tolerance 8", 1),
        ("--tolerance 9", 0),
        ("--allow 6", 1),
        ("--allow 7", 0),
        ("--tolerance 1 --allow 1", 0),
        ("--ignore 4,5,3,2", 1),
        ("--ignore 4,5,3,2 --ignore 50,30,99,99", 0),
        ("--ignore 4,5,2,2 --ignore 50,30,99,99", 1),
        ("--ignore 4,5,3", 2),
    ] {
        scratch.run(&format!("diff a.png b.png {options}")).exits(status);
    }
}

#[test]
fn an_enlargement_is_compared_at_the_size_of_its_reference() {
    let scratch = pair();
    let mut large = resize(&picture(), 192, 120, FilterType::Nearest);
    scratch.write_png("large.png", &large);
    scratch.run("diff a.png large.png").exits(0).says("a 3x enlargement, compared at 64x40");
    scratch.run("diff b.png large.png").exits(1).says("7 pixels differ");
    large[(191, 119)][0] ^= 1;
    scratch.write_png("large.png", &large);
    scratch.run("diff a.png large.png -o d.png").exits(1).says("the size is 192x120, not 64x40");
    assert_eq!(scratch.read_png("d.png").dimensions(), (192, 120));
}

#[test]
fn an_exact_enlargement_is_equal_either_way_and_invisible_pixels_are_said_to_be() {
    let (scratch, small) = (Scratch::new(), picture());
    let nearest = image::imageops::FilterType::Nearest;
    let big = image::imageops::resize(&small, 3 * small.width(), 3 * small.height(), nearest);
    scratch.write_png("small.png", &small).write_png("big.png", &big);
    scratch.run("diff big.png small.png").exits(0).says("3x enlargement");
    scratch.run("diff small.png big.png").exits(0);
    for (name, red) in [("a.png", 0), ("b.png", 255)] {
        scratch.write_png(name, &RgbaImage::from_pixel(4, 4, image::Rgba([red, 0, 0, 0])));
    }
    scratch.run("diff a.png b.png").exits(1).says("only invisible pixels differ");
}

#[test]
fn folders_are_paired_by_name_and_reported() {
    let scratch = Scratch::new();
    for name in ["old/same", "new/same", "old/deep/changed", "old/gone", "new/come", "new/too"] {
        scratch.write_png(&format!("{name}.png"), &picture());
    }
    scratch.write_png("new/deep/changed.png", &touched()).write("new/notes.txt", "");
    let found = scratch.run("diff old new -o report --json").exits(1).json();
    assert_eq!(["passed", "changed", "new", "missing"].map(|it| &found[it]), [1, 1, 2, 1]);
    let changed = &found["failures"][1];
    assert_eq!(changed["name"], "deep/changed.png");
    let stored = format!("report/{}", changed["pictures"]["actual"].as_str().unwrap());
    assert_eq!(scratch.read_png(&stored), touched());
    assert!(scratch.read("report/junit.xml").contains(r#"tests="5" failures="4""#));
    scratch.run("diff old old -o report").exits(0).says("3 passed");
    assert!(!scratch.path(&stored).exists());
}

#[test]
fn a_note_in_a_png_does_not_count_and_its_palette_does() {
    let png = |palette: [u8; 3], note: &str| {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 2, 1);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.to_vec());
        encoder.add_text_chunk("Comment".into(), note.into()).unwrap();
        encoder.write_header().unwrap().write_image_data(&[0, 0]).unwrap();
        bytes
    };
    let scratch = Scratch::new();
    scratch
        .write("old/a.png", png([1, 2, 3], "Monday"))
        .write("new/a.png", png([1, 2, 3], "Friday"));
    scratch.run("diff old new").exits(0).says("1 passed");
    scratch.write("new/a.png", png([1, 2, 4], "Monday"));
    scratch.run("diff old new").exits(1).says("2 pixels differ");
}

#[test]
fn nothing_of_the_users_is_written_over() {
    let scratch = pair();
    scratch.run("diff a.png b.png -o a.png").exits(2).says("would replace a.png");
    scratch.write_png("old/a.png", &picture()).write("site/index.html", "mine");
    scratch.run("diff old old -o site").exits(2).says("not part of an earlier report");
    assert_eq!(scratch.read("site/index.html"), "mine");
}

#[test]
fn what_cannot_be_compared_is_refused_by_name() {
    let scratch = pair();
    let whole = std::fs::read(scratch.path("a.png")).unwrap();
    scratch.write("cut/a.png", &whole[..whole.len() / 2]).write("empty/notes.txt", "words");
    scratch.run("diff cut cut").exits(2).says("a.png: the PNG is damaged");
    scratch.run("diff a.png empty/notes.txt").exits(2).says("notes.txt: it is not a PNG");
    scratch.run("diff a.png absent.png").exits(2).says("cannot read absent.png");
    scratch.run("diff a.png cut").exits(2).says("not one of each");
    scratch.run("diff empty empty").exits(2).says("there is no PNG file");
}

#[test]
fn pictures_over_the_limits_are_refused_from_their_headers() {
    let scratch = pair();
    for (width, height, limit) in [(8193u32, 1u32, "8192x8192"), (8192, 4151, "34 million pixels")]
    {
        let mut bytes = std::fs::read(scratch.path("a.png")).unwrap();
        bytes[16..24].copy_from_slice([width, height].map(u32::to_be_bytes).as_flattened());
        let checksum = crc32fast::hash(&bytes[12..29]);
        bytes[29..33].copy_from_slice(&checksum.to_be_bytes());
        scratch.write("huge.png", bytes).run("diff a.png huge.png").exits(2).says(limit);
    }
}

#[test]
#[ignore = "needs the samples"]
fn the_fixtures_of_pixelmatch_give_their_known_counts() {
    let folder = sample("image-pairs");
    for (expected, actual, count) in [
        ("1a", "1b", 12_933),
        ("3a", "3b", 583),
        ("5a", "5b", 256),
        ("6a", "6b", 4_900),
        ("7a", "7b", 7_575),
        ("8a", "5b", 32_896),
    ] {
        let [expected, actual] = [expected, actual].map(|it| folder.join(format!("{it}.png")));
        let line = format!("diff {} {} --json", expected.display(), actual.display());
        assert_eq!(Scratch::new().run(&line).exits(1).json()["different_pixels"], count);
    }
}

#[test]
#[ignore = "needs the samples"]
fn every_kind_of_png_is_read_as_the_image_crate_reads_it() {
    let folder = sample("pngsuite");
    let scratch = Scratch::new();
    for entry in walkdir::WalkDir::new(&folder).into_iter().flatten() {
        if entry.path().extension().is_some_and(|it| it == "png") {
            let name = entry.path().strip_prefix(&folder).unwrap().display();
            let plain = image::open(entry.path()).unwrap().into_rgba8();
            scratch.write_png(&format!("plain/{name}"), &plain);
        }
    }
    scratch.run(&format!("diff {} plain", folder.display())).exits(0).says("161 passed");
}

#[test]
fn pictures_of_other_formats_are_compared_or_said_not_to_be() {
    for name in ["b.jpg", "b.bmp", "b.gif", "b.webp", "b.JPEG"] {
        let scratch = Scratch::new();
        scratch.write_png("old/a.png", &picture()).write_png("new/a.png", &picture());
        let save = |folder: &str, image: RgbaImage| {
            let opaque = image::DynamicImage::from(image).into_rgb8();
            opaque.save(scratch.path(folder).join(name)).unwrap();
        };
        ["old", "new"].into_iter().for_each(|folder| save(folder, picture()));
        scratch.run("diff old new").exits(0).says("2 passed");
        save("new", image::imageops::flip_vertical(&picture()));
        scratch.run("diff old new -o report").exits(1).says(&format!("changed {name}"));
    }
    let scratch = Scratch::new();
    scratch.write("old/a.tiff", "1").write("new/a.tiff", "2").write("new/log.txt", "");
    scratch.run("diff old new").exits(1).says("pixels were not compared").says("new/log.txt");
}

#[test]
fn animations_that_differ_after_their_first_frames_do_not_pass() {
    let scratch = Scratch::new();
    for (name, last) in [("old/a.gif", picture()), ("new/a.gif", RgbaImage::new(64, 40))] {
        let file = std::fs::File::create(scratch.write(name, "").path(name)).unwrap();
        let mut encoder = image::codecs::gif::GifEncoder::new_with_speed(file, 30);
        encoder.encode_frames([picture(), last].map(image::Frame::new)).unwrap();
    }
    scratch.run("diff old new").exits(1).says("only the first frame");
    scratch.run("diff old/a.gif new/a.gif").exits(2).says("only the first frame");
}
