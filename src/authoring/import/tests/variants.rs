//! The forms that a file can take, and what each holds.

use super::builder::*;
use super::{checked, names};
use crate::engine::grid::{Cell, Corner, Facing, Spot};

/// A bit of everything.
pub fn museum() -> File {
    let chest = Thing::Holder(9, vec![misc(29), Thing::Scroll("FIND *KEY.\nROOM 7 ax")]);
    let upper = Map {
        wall_ornaments: vec![33, 1, 44, 45, 43],
        floor_ornaments: vec![2, 1],
        ..Map::new(0, &["#####", "#..D>", "#OTF#"])
    }
    .put(1, 1, 2, weapon(8))
    .put(1, 1, 0, chest)
    .put(1, 1, 2, Thing::Record(8, vec![20 << 8]))
    .put(1, 1, 2, Thing::Record(6, vec![57]))
    .put(2, 1, 0, Sensor::new(1, 0).sends(Sensor::HOLD, 3, 1).showing(2))
    .put(2, 1, 0, Thing::Holder(4, vec![misc(9), misc(17)]))
    .put(1, 0, SOUTH, Sensor::new(0, 0).showing(2))
    .put(1, 0, SOUTH, misc(26))
    .put(2, 0, SOUTH, Thing::Text(true, "KEEP OUT"))
    .put(0, 1, EAST, Sensor::new(127, 3).showing(5))
    .put(0, 1, EAST, weapon(10))
    .put(2, 2, 0, teleporter(1, 0, 0, 2 << 13));
    let lower = Map { difficulty: 2, origin: [1, 1], ..Map::new(1, &["...<", "..##"]) };
    File::new([1, 1, EAST], [upper, lower])
}

pub fn forms(file: &File) -> [Vec<u8>; 5] {
    let big = File { big_endian: true, checksum: true, ..file.clone() };
    let extended = File { extended: true, ..big.clone() };
    [
        file.bytes(),
        big.bytes(),
        compressed(&big.bytes()),
        compressed(&file.bytes()),
        extended.bytes(),
    ]
}

#[test]
fn every_form_gives_the_same_levels() {
    let [plain, others @ ..] = forms(&museum()).map(|bytes| checked(&bytes));
    for other in others {
        assert_eq!(other.notes.warnings, [""; 0]);
        assert_eq!(other.dungeon.levels, plain.dungeon.levels);
        assert_eq!(other.dungeon.start.to_string(), "0,1,1,east");
        assert_ne!(other.dungeon.name, plain.dungeon.name, "their saves are kept apart");
    }
}

#[test]
fn items_keep_their_spots_order_contents_and_texts() {
    let levels = checked(&museum().bytes()).dungeon.levels;
    let stack = |corner| levels[0].stack(Spot { cell: Cell::new(1, 1), corner });
    assert_eq!(names(stack(Corner::Se)), ["DAGGER", "EMPTY FLASK", "HALTER"]);
    let chest = &stack(Corner::Nw)[0];
    assert_eq!(names(chest.with_contents()), ["CHEST", "APPLE", "SCROLL"]);
    assert_eq!(chest.contents[1].text.as_deref(), Some("FIND THE KEY.\nROOM 7 ax"));
    assert_eq!(levels[0].floor_item_count(), 4);

    let shown = |x| levels[0].site(Cell::new(x, 0)).unwrap().shown(Facing::South).unwrap().1;
    assert_eq!((shown(1).kind.tag(), names(&shown(1).state.items)), ("alcove", vec!["BLUE GEM"]));
    assert_eq!(shown(2).kind.text(), Some("KEEP OUT"));
    assert!(levels[0].light == 100 && levels[1].light < 50);
}

#[test]
fn what_is_left_out_is_counted() {
    let [.., extended] = forms(&museum());
    let expected = ["1 script"];
    assert_eq!(checked(&extended).notes.summary(), expected);
}

#[test]
fn sixty_four_full_maps_have_more_data_than_a_word_can_count() {
    let row = ".".repeat(32);
    let maps = (0..64).map(|level| {
        let (x, y) = (usize::from(level % 32), usize::from(level / 32));
        let map = Map::new(level, &[row.as_str(); 32]).square(x, 31, 0).put(x, y, 0, misc(29));
        Map { wall_ornaments: vec![4; 15], floor_ornaments: vec![2; 15], ..map }
    });
    let file = File::new([0, 0, NORTH], maps.collect::<Vec<_>>());
    let imported = checked(&File { big_endian: true, extended: true, ..file }.bytes());
    assert_eq!(imported.dungeon.levels.len(), 64);
    for (level, index) in imported.dungeon.levels.iter().zip(0..) {
        let rock: Vec<_> = level.cells().filter(|&cell| level.is_rock(cell)).collect();
        assert_eq!(rock, [Cell::new(index % 32, 31)]);
        assert_eq!(level.sites()[0].0, Cell::new(index % 32, index / 32));
    }
}

#[test]
fn an_apostrophe_is_read_and_an_unknown_escape_is_a_warning() {
    let map = Map::new(0, &[".."]).put(1, 0, 0, Thing::Text(true, "L'AUTEL~"));
    let imported = checked(&File::new([0, 0, EAST], [map]).bytes());
    let text = imported.dungeon.levels[0].devices(Cell::new(1, 0))[0].kind.text();
    assert_eq!(text, Some("L'AUTEL"));
    assert!(imported.notes.warnings.iter().any(|it| it.contains("unknown escape 30,9")));
}
