//! The renderer, against a plain copy of a frame.

use crate::table::{race, row};
use flagstone::{Frame, Pack, Viewer};
use std::fmt::Write;
use std::hint::black_box;

/// On the doubled grid from the party's north-west spot: the spots that are well inside the view.
fn spots_in_view() -> Vec<(i32, i32)> {
    let rows = [(0, 0), (-1, 1), (-2, 1), (-3, 1), (-4, 2), (-5, 0)];
    rows.into_iter().flat_map(|(y, side)| (-side..=1 + side).map(move |x| (x, y))).collect()
}

/// A pillared hall with a far wall, and `near` objects in view of the start and `far` elsewhere.
pub fn hall_xml(side: i32, near: usize, far: usize) -> String {
    let mut xml =
        r#"<dungeon version="1"><start x="16" y="16" facing="north"/><level><grid>"#.to_owned();
    for y in 0..side {
        let is_wall =
            |x: i32| y == 13 && x != 16 || (x - 16).abs() == 2 && (14..=18).contains(&y) && y != 16;
        let row: String = (0..side).map(|x| if is_wall(x) { '#' } else { '.' }).collect();
        write!(xml, "<row>{row}</row>").unwrap();
    }
    xml += r#"</grid><door x="16" y="13"/>"#;
    let near = spots_in_view().into_iter().cycle().take(near).map(|(x, y)| (32 + x, 32 + y));
    let far =
        (0..far as i32).map(|index| (index * 7 % (2 * side), 64 + index * 13 % (2 * side - 64)));
    for (index, (x, y)) in near.chain(far).enumerate() {
        let (corner, kind) =
            (["nw", "ne", "sw", "se"][(x % 2 + y % 2 * 2) as usize], index * 7 % 180 + 1);
        let (x, y) = (x / 2, y / 2);
        write!(
            xml,
            r#"<stack x="{x}" y="{y}" corner="{corner}"><item ref="ITEM{kind:03}"/></stack>"#
        )
        .unwrap();
    }
    xml + "</level></dungeon>"
}

pub fn hall(side: i32, near: usize, far: usize) -> Viewer {
    viewer_of(&hall_xml(side, near, far))
}

pub fn viewer_of(xml: &str) -> Viewer {
    let pack = Pack::from_memory(&[("dungeon.xml", xml.as_bytes())])
        .unwrap_or_else(|fault| panic!("{fault}"));
    Viewer::new(&pack, pack.start()).unwrap()
}

/// Half-way through a turn to the right.
pub fn turning(mut viewer: Viewer) -> Viewer {
    viewer.begin("turn right").unwrap();
    viewer.wait(6);
    viewer
}

pub fn drawing(viewer: &Viewer, scale: usize, draw: fn(&Viewer, &mut Frame)) -> impl FnMut() {
    let mut frame = Frame::new(scale).unwrap();
    move || draw(black_box(viewer), black_box(&mut frame))
}

fn copying(width: usize, height: usize) -> impl FnMut() {
    let (from, mut to) = (vec![1u32; width * height], vec![2u32; width * height]);
    move || black_box(&mut to).copy_from_slice(black_box(&from))
}

pub fn run() {
    let against_copy = |work: &str, viewer: &Viewer, draw| {
        row(work, "copy of 320x200", race(drawing(viewer, 1, draw), copying(320, 200)), None);
    };
    for objects in [0, 20, 100] {
        let work = format!("Viewport at rest, {objects} objects in view");
        against_copy(&work, &hall(32, objects, 0), Viewer::draw_viewport);
    }
    let (small, turn) = (hall(32, 100, 0), turning(hall(32, 100, 0)));
    against_copy("The same in the middle of a turn", &turn, Viewer::draw_viewport);
    against_copy("Whole screen at rest, 100 objects", &small, Viewer::draw);
    let pack = Pack::built_in();
    let first = Viewer::new(&pack, pack.start()).unwrap();
    against_copy("Viewport at the built-in start", &first, Viewer::draw_viewport);

    let times = race(drawing(&turn, 8, Viewer::draw_viewport), copying(1792, 1088));
    row("Viewport at 8x in the middle of a turn, all cores", "copy of 1792x1088", times, None);
    let sixtieth = std::time::Duration::from_secs(1) / 60;
    row("The same", "1/60 s", [times[0], sixtieth], Some(1.0));

    let huge = hall(1024, 100, 99_900);
    let times = race(drawing(&huge, 1, Viewer::draw), drawing(&small, 1, Viewer::draw));
    row(
        "Screen in a 1024x1024 level with 100,000 objects",
        "the same view in 32x32",
        times,
        Some(1.2),
    );
}
