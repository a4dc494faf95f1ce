use super::*;
use crate::engine::grid::{Cell, Corner};
use crate::engine::world::{Feature, Level, Terrain};

const OLD: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<!-- My dungeon -->
<dungeon version="1">
    <author>Me</author>
    <start level="0" x="1" y="1" facing="N"/>
    <level name='Cellar' mood="grim">
        <grid>
            <row>####</row>
            <row>#..#</row> <!-- the hall -->
        </grid>

        <!-- The way out -->
        <door y="1" x="2" state="shut" creaks="yes"/>
        <stack x="1" y="1" corner="nw">
            <item ref="A"/>
            <item ref="B" cursed="yes"/> <!-- the prize -->
        </stack>
        <monster x="2" y="1"/>
    </level>
</dungeon>
"#;
const HALL: Cell = Cell::new(1, 1);
const DOOR: Cell = Cell::new(2, 1);

fn edited(old: &str, edit: impl FnOnce(&mut Level)) -> String {
    let source = Source::new("dungeon.xml", old);
    let document = XmlDocument::parse(&source, "dungeon").unwrap();
    let mut dungeon = super::super::read(document.root(), &mut Report::default()).unwrap();
    edit(&mut dungeon.levels[0]);
    rewrite(&source, &dungeon, &[Some(Lineage { level: 0, shift: (0, 0) })]).unwrap()
}

#[test]
fn a_file_that_was_not_edited_is_the_same_to_the_byte() {
    let built_in = include_str!("../../../../../data/dungeon.xml");
    let source = Source::new("dungeon.xml", built_in);
    let dungeon = read_sound(&XmlDocument::parse(&source, "dungeon").unwrap()).unwrap();
    let levels = 0..dungeon.levels.len();
    let lineage: Vec<_> = levels.map(|level| Some(Lineage { level, shift: (0, 0) })).collect();
    assert_eq!(rewrite(&source, &dungeon, &lineage).unwrap(), built_in);
    assert_eq!(edited(OLD, |_| {}), OLD);
}

#[test]
fn a_prop_is_kept_on_the_corner_that_a_stack_is_on() {
    let old = OLD.replace("<monster x=\"2\"", "<prop image=\"urn\" corner=\"nw\" x=\"1\"");
    assert_eq!(edited(&old, |_| {}), old);
}

#[test]
fn a_changed_value_leaves_the_rest_of_its_line() {
    let new = edited(OLD, |level| {
        level.set_terrain(HALL, Terrain::Water);
        level.edit_site(DOOR, |site| {
            *site.feature.as_mut().and_then(Feature::open_mut).unwrap() = true
        });
    });
    assert_eq!(new, OLD.replace("#..#", "#~.#").replace("shut", "open"));
}

#[test]
fn a_moved_item_takes_its_line_along_and_no_other_changes() {
    let prize = "            <item ref=\"B\" cursed=\"yes\"/> <!-- the prize -->\n";
    let stack = format!("        <stack x=\"1\" y=\"1\" corner=\"se\">\n{prize}        </stack>\n");
    let expected =
        OLD.replace(prize, "").replace("        <monster", &(stack + "        <monster"));
    let shift = |level: &mut Level| {
        level.edit_site(HALL, |site| {
            let item = site.stack_mut(Corner::Nw).pop();
            site.stack_mut(Corner::Se).extend(item);
        });
    };
    assert_eq!(edited(OLD, shift), expected);
    assert_eq!(edited(&OLD.replace('\n', "\r\n"), shift), expected.replace('\n', "\r\n"));
}

#[test]
fn comments_outlive_what_they_were_about() {
    let new = edited(OLD, |level| {
        [HALL, DOOR]
            .into_iter()
            .for_each(|cell| level.edit_site(cell, |it| *it = Default::default()));
    });
    assert!(new.contains("<!-- The way out -->") && new.contains("<!-- the prize -->"));
    assert!(!new.contains("<door") && !new.contains("<item"));
}

#[test]
fn what_could_not_be_read_is_kept_as_a_comment_beside_what_was_made_of_it() {
    let new = edited(&OLD.replace("shut", "ajar--").replace("#..#", "#.?#"), |_| {});
    assert!(
        new.contains(
            r#"<!-- Could not be read: <door y="1" x="2" state="ajar- -" creaks="yes"/> -->"#
        ),
        "{new}"
    );
    assert!(new.contains(r#"<door x="2" y="1" state="closed"/>"#) && new.contains("#..#"));
}

#[test]
fn a_levels_bad_attribute_costs_it_nothing_else() {
    assert_eq!(edited(&OLD.replace(" mood", " light='200' mood"), |_| {}), OLD);
}

#[test]
fn another_encoding_is_no_longer_claimed() {
    assert_eq!(edited(&OLD.replace("utf-8", "ISO-8859-1"), |_| {}), OLD);
}
