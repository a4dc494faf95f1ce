//! Seeded runs of random commands on the built-in dungeon.

use super::read;
use crate::authoring::edit::{
    Aim, Area, Brush, Document, EditResult, LevelSettings, Thing, Trigger, line, region,
};
use crate::engine::diagnostic::Source;
use crate::engine::formats::dungeon::{rewrite, write};
use crate::engine::world::{
    Device, DeviceKind, Direction, Door, Dungeon, FalseWall, Feature, Item, Pit, Stairs,
    Teleporter, Terrain, WallKind,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const BUILT_IN: &str = include_str!("../../../../data/dungeon.xml");

/// A command, and the material for whatever arguments it takes.
#[derive(Clone, Debug)]
struct Edit {
    command: u8,
    choice: usize,
    level: usize,
    points: [[f64; 2]; 2],
    margins: [i32; 4],
    text: String,
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let point = || [-1.0..18.0, -1.0..18.0];
    let text = "[a-c <>&\"'\\n\\t\\r\u{1}é\u{301}\\]-]{0,8}";
    let parts =
        (0..21u8, 0..999usize, 0..9usize, [point(), point()], [-3..4, -3..4, -3..4, -3..4], text);
    let edit = parts.prop_map(|(command, choice, level, points, margins, text)| Edit {
        command,
        choice,
        level,
        points,
        margins,
        text,
    });
    prop::collection::vec(edit, 1..25)
}

fn brushes(text: &str) -> Vec<Brush> {
    let stairs = |direction| Feature::Stairs(Stairs { direction, facing: None, to: None });
    let features = [
        Feature::Door(Door::default()),
        stairs(Direction::Up),
        stairs(Direction::Down),
        Feature::Pit(Pit::default()),
        Feature::Teleporter(Teleporter::new(Default::default())),
        Feature::FalseWall(FalseWall { kind: WallKind::Sliding, open: false }),
    ];
    let kinds =
        DeviceKind::all().into_iter().chain([DeviceKind::Inscription { text: text.into() }]);
    let device = |kind| Device::new(kind, None).showing("moss");
    let chest = Item { text: Some(text.into()), contents: vec![Item::new("A")], ..Item::new("B") };
    let mut brushes = vec![Brush::Hole, Brush::Start, Brush::Overlay("rug".into())];
    brushes.extend([
        Brush::LockedDoor("iron".into()),
        Brush::Item(Item::new("A")),
        Brush::Item(chest),
    ]);
    brushes.extend(Terrain::ALL.map(Brush::Terrain));
    brushes.extend(features.map(Brush::Feature));
    brushes.extend(kinds.map(device).map(Brush::Device));
    brushes
}

fn apply(document: &mut Document, edit: &Edit) -> EditResult {
    let level = edit.level % document.dungeon().levels.len();
    let [from, to] = edit.points.map(|point| Aim { level, point });
    let grid = Area::of_level(document.level(level));
    let area = Area::between(grid.nearest(from.cell()), grid.nearest(to.cell()));
    let brushes = brushes(&edit.text);
    let brush = &brushes[edit.choice % brushes.len()];
    // Commands on a thing would mostly miss if they aimed at random.
    let sites = document.level(level).sites();
    let busy = sites.get(edit.choice % sites.len().max(1)).map_or(from, |(cell, _)| {
        let [x, y] = from.point.map(|it| it.rem_euclid(1.0));
        Aim { level, point: [f64::from(cell.x) + x, f64::from(cell.y) + y] }
    });
    let thing = Thing::at(document.dungeon(), busy).ok_or("nothing there");
    match edit.command {
        0 => document.paint(level, line(from.cell(), to.cell()), brush),
        1 => document.paint(level, region(document.level(level), from.cell()), brush),
        2 => document.dig_room(level, area),
        3 => document.bury(level, line(from.cell(), to.cell())),
        4 => drop(document.move_area(level, area, (edit.margins[0], edit.margins[1]))),
        5 => document.paste(&document.copy(0, area), to.place()),
        6 => document.add_level(level + edit.choice % 2)?,
        7 => document.remove_level(level)?,
        8 => document.swap_levels(level)?,
        9 => document.resize_level(level, edit.margins)?,
        10 => document.set_name(&edit.text),
        11 => {
            let light = (edit.choice % 101) as u8;
            document.set_level_settings(
                level,
                LevelSettings {
                    ambient: None,
                    name: edit.text.clone(),
                    walls: "crypt".into(),
                    light,
                },
            );
        }
        12 => document.remove(thing?)?,
        13 | 14 => document.move_thing(thing?, to)?,
        15 => {
            document.wire(Trigger::at(document.dungeon(), busy).ok_or("no trigger")?, to.place())?
        }
        16 => document.edit_site(busy.place(), |site| {
            site.devices.reverse();
            site.stacks.iter_mut().for_each(|stack| stack.reverse());
        }),
        17 => document.put(busy, brush)?,
        _ => document.put(from, brush)?,
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config {
        cases: 150,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn undo_and_redo_pass_through_every_state_that_there_was(edits in edits()) {
        let mut document = Document::new(read(BUILT_IN));
        let snapshot = |it: &Document| (it.state(), Dungeon::clone(it.dungeon()), it.origins().to_vec());
        let mut states = vec![snapshot(&document)];
        for edit in &edits {
            let outcome = apply(&mut document, edit);
            document.end_step();
            if document.state() != states[states.len() - 1].0 {
                prop_assert_eq!(outcome, Ok(()), "a refused command changes nothing");
                states.push(snapshot(&document));
            }
        }
        for state in states.iter().rev() {
            prop_assert!(snapshot(&document) == *state);
            document.undo();
        }
        prop_assert!(!document.can_undo());
        for state in &states {
            prop_assert!(snapshot(&document) == *state);
            document.redo();
        }
    }

    #[test]
    fn saving_and_loading_gives_the_same_dungeon(edits in edits()) {
        let old = BUILT_IN.replace("</level>", "<mine/></level><!-- kept -->");
        let mut document = Document::new(read(&old));
        let origins = document.origins().to_vec();
        for edit in &edits {
 let _refusal = apply(&mut document, edit);
 }
        let (dungeon, lineage) = (&**document.dungeon(), document.lineage(&origins));
        prop_assert!(read(&write(dungeon)) == *dungeon);
        let text = rewrite(&Source::new("old", old), dungeon, &lineage).expect("the old file is kept");
        prop_assert!(read(&text) == *dungeon);
        let levels_kept = lineage.iter().flatten().count();
        prop_assert_eq!(text.matches("<mine/>").count(), levels_kept);
        prop_assert!(text.matches("<!-- kept -->").count() >= levels_kept);
    }
}
