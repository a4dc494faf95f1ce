//! Tools, the palette, the inspector and the list of problems.

use super::{Disk, HALL};
use crate::authoring::edit::Area;
use crate::desktop::editor_ui::Request;
use crate::desktop::editor_ui::tools::Tool;
use crate::engine::grid::{Cell, Corner, Place, Spot};
use crate::engine::rules::{Action, Reach, Step};
use crate::engine::world::{DeviceKind, Feature, Terrain};
use egui::Key;
use egui_kittest::kittest::Queryable;

#[test]
fn a_newcomer_builds_two_levels_with_a_locked_door_that_can_be_played() {
    let disk = Disk::empty();
    let mut user = disk.edit();
    user.click("Room").drag([2.5, 3.5], [4.5, 5.5]);
    user.click("Floor").drag([3.5, 9.5], [3.5, 5.5]);
    user.click("Locked door").click_map([3.5, 7.5]).click_map([3.2, 11.2]);
    user.click("Stairs down").click_map([3.5, 4.5]);
    user.click("Level 1").click("Room").drag([2.5, 5.5], [6.5, 8.5]);
    assert!(user.sees("No problems"));
    user.command(Key::S);

    let pack = crate::authoring::loading::load_without_trust(&[disk.pack()]).unwrap();
    assert_eq!(pack.report.diagnostics(), []);
    let mut game = pack.pack.game_at(pack.pack.dungeon.start).unwrap();
    let (forward, turn) = (Action::Step(Step::Forward), Action::Turn);
    let (left, right) =
        (turn(crate::engine::grid::Side::Left), turn(crate::engine::grid::Side::Right));
    let mut play = |actions: &[Action]| {
        for &action in actions {
            game.act(action);
            game.wait(120);
        }
        game.party().pose.place()
    };
    play(&[Action::Take(Some(Reach::NearLeft))]);
    assert_eq!(
        play(&[forward, forward, forward, Action::Use, forward]),
        Place::new(0, Cell::new(3, 8))
    );
    assert_eq!(play(&[right, Action::Use, left, forward, forward, forward, forward]).level, 1);
}

#[test]
fn a_drag_is_one_step_and_escape_takes_it_back_unfinished() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    let before = user.dungeon();
    user.click("Water").button([1.5, 1.5], true).button([3.5, 1.5], false);
    let row =
        |user: &super::User| [1, 2, 3].map(|x| user.dungeon().levels[0].terrain(Cell::new(x, 1)));
    assert_eq!(row(&user), [Terrain::Water; 3]);
    assert_eq!(user.command(Key::Z).dungeon(), before);
    user.key(Key::R).button([1.5, 2.5], true).key(Key::Escape).button([3.5, 2.5], false);
    assert_eq!(user.dungeon(), before);
    assert_eq!(row(user.command(Key::Y)), [Terrain::Water; 3]);
}

#[test]
fn items_are_found_by_name_stacked_on_a_spot_and_reordered() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    user.command(Key::F).types("gold key");
    assert_eq!(user.editor().tool, Tool::Select, "typed letters are no shortcuts");
    assert!(!user.sees("Stairs down"));
    user.click("Gold key").click_map([2.2, 1.2]);
    let stack = |user: &super::User| {
        let dungeon = user.dungeon();
        let items = dungeon.levels[0].stack(Spot { cell: Cell::new(2, 1), corner: Corner::Nw });
        items.iter().map(|item| item.id.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(stack(&user), ["ITEM137", "ITEM145"]);
    assert_eq!(stack(user.click("Lower Gold key")), ["ITEM145", "ITEM137"]);
    assert_eq!(stack(user.click("Remove Iron key")), ["ITEM145"]);
}

#[test]
fn the_palette_follows_items_xml_and_outlasts_a_broken_one() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    assert!(!user.command(Key::F).types("orb9").sees("ORB9"));
    let orb =
        "<item name='ORB9'><category>Misc</category><floor_image>00W_Ring.png</floor_image></item>";
    disk.write("items.xml", &format!("<items>{orb}</items>"));
    user.editor().files_changed();
    assert!(user.settle().0.query_by_label("ORB9").is_some());
    disk.write("items.xml", "<items><item");
    user.editor().files_changed();
    assert!(user.settle().0.query_by_label("ORB9").is_some() && user.sees("items.xml:1:"));
}

#[test]
fn a_lever_is_wired_by_a_drag_or_across_levels_by_two_clicks() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    user.click("Wood door").click_map([4.5, 1.5]).click("Add a level below").click_map([2.5, 2.5]);
    user.key(Key::PageUp).click("Lever").click_map([1.5, 1.1]).key(Key::Escape);
    assert!(user.sees("lever leads nowhere"));
    user.key(Key::W).drag([1.5, 1.1], [4.5, 1.5]);
    user.click_map([1.5, 1.1]).key(Key::PageDown).click_map([2.5, 2.5]);
    let dungeon = user.dungeon();
    let targets =
        dungeon.levels[0].devices(Cell::new(1, 0))[0].links.iter().map(|it| it.target.to_string());
    assert_eq!(targets.collect::<Vec<_>>(), ["0,4,1", "1,2,2"]);
}

#[test]
fn an_area_is_moved_copied_and_pasted() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    user.drag([3.5, 1.5], [2.5, 1.5]).drag([3.5, 1.5], [4.5, 1.5]);
    user.command(Key::C).command(Key::V).click_map([3.5, 2.5]);
    let dungeon = user.dungeon();
    let keys: Vec<_> = dungeon.sites().map(|(place, _)| place.cell).collect();
    assert_eq!(keys, [Cell::new(3, 1), Cell::new(3, 2)]);
    assert!(
        dungeon.levels[0].is_rock(Cell::new(2, 1)) && !dungeon.levels[0].is_rock(Cell::new(4, 2))
    );
}

#[test]
fn pick_fill_and_erase() {
    let disk = Disk::with(&HALL.replace("<monster", "<overlay x='1' y='1' image='rug'/><monster"));
    let mut user = disk.edit();
    user.key(Key::I).click_map([1.5, 1.5]).key(Key::F).click_map([3.5, 2.5]);
    let rugs = |user: &super::User| {
        user.dungeon().sites().filter(|(_, site)| site.overlays == ["rug".into()]).count()
    };
    assert_eq!(rugs(&user), 6);
    user.key(Key::E).click_map([2.2, 1.2]);
    assert_eq!((user.dungeon().levels[0].floor_item_count(), rugs(&user)), (0, 6));
    user.click_map([2.2, 1.2]).click_map([2.2, 1.2]);
    assert!(rugs(&user) == 5 && user.dungeon().levels[0].is_rock(Cell::new(2, 1)));
}

#[test]
fn typing_an_inscription_keeps_its_spaces_and_is_one_step() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    user.click("Inscription").click_map([3.5, 1.1]).click("Text").types(" OF RATS ");
    let kind =
        |user: &super::User| user.dungeon().levels[0].devices(Cell::new(3, 0))[0].kind.clone();
    assert_eq!(kind(&user), DeviceKind::Inscription { text: "BEWARE OF RATS".into() });
    assert_eq!(
        kind(user.key(Key::Escape).command(Key::Z)),
        DeviceKind::Inscription { text: "BEWARE".into() }
    );
}

#[test]
fn a_problem_is_a_click_from_its_place_and_goes_when_mended() {
    let below =
        "<level><grid><row>#.#</row></grid><door x='1' y='0' style='straw'/></level></dungeon>";
    let disk = Disk::with(&HALL.replace("</dungeon>", below));
    let mut user = disk.edit();
    user.0.get_by_label_contains("'straw' is missing").click();
    let editor = user.settle().editor();
    assert_eq!((editor.camera.level, editor.selection), (1, Some(Area::of_cell(Cell::new(1, 0)))));
    assert!(!user.click("Style").click("Iron").sees("'straw' is missing"));
    assert!(
        matches!(user.dungeon().levels[1].feature(Cell::new(1, 0)), Some(Feature::Door(it)) if &*it.style == "iron")
    );
}

#[test]
fn something_far_off_the_map_can_be_reached_and_removed() {
    let disk = Disk::with(&HALL.replace("<monster", "<door x='-2000000000' y='900'/><monster"));
    let mut user = disk.edit();
    user.0.get_by_label_contains("is off the map").click();
    assert!(!user.settle().click("Remove Wood door").sees("is off the map"));
}

#[test]
fn a_level_is_renamed_and_resized() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    user.key(Key::F2)
        .click("Name")
        .types("way")
        .click("Width")
        .command(Key::A)
        .types("9")
        .key(Key::Enter)
        .click("Resize");
    assert!(user.sees("0: Hallway"));
    assert_eq!(user.dungeon().levels[0].width(), 9);
}

#[test]
fn the_preview_is_live_and_play_starts_from_its_camera() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    let bare = user.key(Key::C).drag([3.5, 2.5], [1.5, 2.5]).editor().preview_image();
    assert!(
        user.click("Pit").click_map([2.5, 2.5]).editor().preview_image().pixels() != bare.pixels()
    );
    let Some(Request::Play(trial)) = user.key(Key::F5).settle().editor().take_request() else {
        panic!("no play")
    };
    let (pack, game) = *trial;
    assert_eq!(
        (game.party().pose.to_string(), &*pack.dungeon),
        ("0,3,2,west".into(), &user.dungeon())
    );
}

#[test]
fn inspecting_every_cell_of_the_built_in_dungeon_changes_nothing() {
    let disk = Disk::empty();
    let mut user = disk.edit_folder(None);
    let dungeon = user.dungeon();
    for (place, _) in dungeon.sites() {
        user.editor().go_to(place);
        user.0.step();
    }
    assert!(!user.editor().document.can_undo());
}

#[test]
fn a_creature_is_placed_given_words_and_a_route_wired_and_moved() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    user.click("Life").click("Old hermit").click_map([1.9, 1.5]);
    user.click("👣 Click out its route")
        .click_map([3.5, 1.5])
        .click_map([0.5, 0.5])
        .click_map([3.5, 2.5]);
    user.key(Key::Escape).click("Talk").click_map([2.5, 2.5]).click_map([1.5, 1.5]);
    user.click("Build").click("Lever").drag([3.9, 1.5], [1.5, 1.5]);
    user.key(Key::V).drag([1.5, 1.5], [2.5, 2.5]).command(Key::S);
    let saved = disk.read("dungeon.xml");
    for line in [
        r#"<creature x="2" y="2" ref="OLD_HERMIT" facing="east" route="3,1 3,2"/>"#,
        r#"<talk x="2" y="2">Well met.</talk>"#,
        r#"<toggle x="2" y="2"/>"#,
    ] {
        assert_eq!(saved.matches(line).count(), 1, "{line} in {saved}");
    }
    user.key(Key::E).click_map([2.5, 2.5]);
    assert_eq!(user.dungeon().levels[0].devices(Cell::new(2, 2)), []);
}
