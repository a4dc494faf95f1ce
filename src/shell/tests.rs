//! The shell, driven as a keyboard and a mouse would drive it.

use super::*;
use crate::pack::{self, Loaded};
use crate::pixels::Image;
use crate::render::blank_screen;
use tempfile::TempDir;

const APPLE: &str = "ITEM157";

fn loaded(things: &str) -> Loaded {
    let rows = "<row>.</row>".repeat(12);
    let xml = format!(
        "<dungeon name='t'><start x='0' y='11'/><level><grid>{rows}</grid>{things}</level></dungeon>"
    );
    pack::load_files("m", vec![("dungeon.xml".into(), xml.into())])
}

fn stack(y: i32, corner: &str, id: &str) -> String {
    format!("<stack x='0' y='{y}' corner='{corner}'><item ref='{id}'/></stack>")
}

/// In a corridor that runs north from (0, 11), with its saves and settings in a folder.
fn shell_in(folder: &TempDir, things: &str) -> Shell {
    let pack = loaded(things).into_pack().unwrap();
    let (settings, _) = Settings::read(Some(folder.path().join("settings.toml")));
    let setup = Setup { settings, saves: Some(folder.path().into()), ..Setup::default() };
    Shell::new(pack.clone(), pack.game_at(pack.dungeon.start).unwrap(), setup)
}

fn shell(things: &str) -> Shell {
    shell_in(&TempDir::new().unwrap(), things)
}

impl Shell {
    fn pass(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.advance(1));
    }

    fn tap(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.input(Input::KeyDown(key.into()));
            self.input(Input::KeyUp(key.into()));
            self.pass(70);
        }
    }

    fn click(&mut self, x: i32, y: i32) {
        [Input::Pointer(Some((x, y))), Input::Press, Input::Release]
            .into_iter()
            .for_each(|it| self.input(it));
        self.pass(70);
    }

    fn y(&self) -> i32 {
        self.game.party.pose.cell.y
    }

    fn hand(&self) -> Option<&str> {
        self.game.party.hand.as_ref().map(|item| &*item.id)
    }

    fn notice(&self) -> &str {
        self.notice.as_ref().map_or("", |(text, _)| text)
    }

    fn picture(&mut self) -> Image {
        let mut image = blank_screen(1);
        self.draw(&mut image, 0.0);
        image
    }
}

#[test]
fn a_held_key_walks_on_and_letting_go_stops_the_party() {
    let mut shell = shell("");
    shell.input(Input::KeyDown("W".into()));
    for _ in 0..45 {
        shell.input(Input::KeyRepeat("W".into()));
        shell.pass(1);
    }
    // Steps began at ticks 0, 16, 28 and 40.
    assert_eq!(shell.y(), 7);
    shell.input(Input::KeyUp("W".into()));
    shell.pass(100);
    assert_eq!((shell.y(), shell.next_change()), (7, None));
}

#[test]
fn it_sleeps_unless_something_in_view_is_animated() {
    let next_change = |things| {
        let mut shell = shell(things);
        shell.pass(3);
        shell.picture();
        shell.next_change()
    };
    assert_eq!(next_change("<torch x='1' y='1' side='west'/>"), None);
    assert_eq!(next_change("<torch x='1' y='10' side='west'/>"), Some(5));
}

#[test]
fn clicks_take_drop_and_throw() {
    let mut shell = shell(&(stack(11, "nw", APPLE) + &stack(9, "se", "ITEM031")));
    shell.click(134, 117);
    assert_eq!((shell.hand(), shell.game.message()), (None, Some("The ROCK is out of reach.")));
    shell.click(62, 160);
    assert_eq!(shell.hand(), Some(APPLE));
    shell.click(150, 142);
    assert_eq!(shell.game.top_item(Reach::FarRight).map(|item| &*item.id), Some(APPLE));
    shell.click(147, 139);
    shell.click(80, 70);
    let sites = shell.game.level().sites();
    let landed = sites.iter().find(|(_, site)| site.floor_items().any(|item| &*item.id == APPLE));
    assert!(landed.is_some_and(|(cell, _)| cell.y < 10));
}

#[test]
fn a_thin_item_is_hit_from_a_little_way_off() {
    let things = stack(11, "ne", "ITEM028");
    let shell = shell(&things);
    let picked = |y| picking::pick(&shell.game, &shell.pack.art, 162, y).item;
    assert_eq!([picked(168), picked(130)], [Some("ITEM028".into()), None]);
}

#[test]
fn the_arrows_on_the_screen_move_the_party() {
    let mut shell = shell("");
    shell.click(270, 135);
    shell.click(300, 135);
    assert_eq!(shell.game.party.pose.to_string(), "0,0,10,east");
}

#[test]
fn the_keyboard_alone_chooses_a_spot_and_unpacks_a_chest() {
    let chest = "<stack x='0' y='10' corner='sw'><item ref='ITEM127'><item ref='ITEM001'/><item ref='ITEM002'/></item></stack>";
    let mut shell = shell(&(stack(11, "nw", APPLE) + chest));
    shell.tap("C C C G R C G Escape C C X 1");
    assert_eq!(shell.hand(), Some("ITEM002"));
    assert_eq!(shell.game.top_item(Reach::NearRight).map(|chest| chest.contents.len()), Some(1));
}

#[test]
fn a_quick_save_comes_back_and_a_damaged_one_is_left_untouched() {
    let folder = TempDir::new().unwrap();
    let mut shell = shell_in(&folder, "");
    shell.tap("F9");
    assert_eq!(shell.notice(), "There is no quick save yet. F5 makes one.");
    shell.tap("W F5 W W F9");
    assert_eq!(shell.y(), 10);
    let path = shell.save_files()[0].path.clone();
    std::fs::write(&path, "{\"flagstone_sa").unwrap();
    shell.tap("W F9");
    assert!(shell.notice().contains("damaged"));
    shell.store().unwrap();
    assert_eq!(
        (shell.y(), std::fs::read_to_string(path).unwrap().as_str()),
        (9, "{\"flagstone_sa")
    );
}

#[test]
fn a_new_game_never_replaces_an_earlier_autosave() {
    let folder = TempDir::new().unwrap();
    for keys in ["W W W", "M", "W"] {
        let mut shell = shell_in(&folder, "");
        shell.tap(keys);
        shell.store().unwrap();
    }
    let mut shell = shell_in(&folder, "");
    assert_eq!(shell.save_files().len(), 2);
    shell.tap("Escape Down Down Return Down Return");
    assert_eq!(shell.y(), 8);
}

#[test]
fn stairs_make_an_autosave() {
    let folder = TempDir::new().unwrap();
    let mut shell = shell_in(&folder, "<stairs x='0' y='10' direction='down' to='0,0,3'/>");
    shell.tap("W");
    assert_eq!(saves::read(&shell.save_files()[0].path, &shell.pack).unwrap().party.pose.cell.y, 3);
}

#[test]
fn a_save_that_cannot_be_written_says_why() {
    let mut shell = shell("");
    let file = tempfile::NamedTempFile::new().unwrap();
    shell.saves = Some(Saves::new(file.path().into()));
    shell.tap("F5");
    assert!(shell.notice().contains("cannot write"), "{}", shell.notice());
}

#[test]
fn options_are_remembered_beside_the_players_keys_and_comments() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    std::fs::write(&path, "\u{feff}# mine\r\n[keys]\r\nforward = \"i\"\r\n[options]\r\ninstant-steps = false # slow\r\n").unwrap();
    shell_in(&folder, "").tap("Escape Down Down Down Return Down Down Down Return");
    let written = std::fs::read_to_string(&path).unwrap();
    assert!(
        written.contains("# mine") && written.contains("instant-steps = true # slow"),
        "{written}"
    );
    let mut shell = shell_in(&folder, "");
    shell.tap("W");
    shell.input(Input::KeyDown("I".into()));
    assert_eq!((shell.y(), shell.game.is_ready()), (10, true));
}

#[test]
fn broken_settings_are_reported_and_never_overwritten() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    std::fs::write(&path, "[keys]\nfroward = ['I']\nback = 'K'\n[options]\nfullscreen = true")
        .unwrap();
    let (settings, warnings) = Settings::read(Some(path.clone()));
    assert!(
        warnings[0].contains("did you mean 'forward'?")
            && warnings[1].contains("did you mean 'full-screen'?")
    );
    assert_eq!(settings.keys[&Control::Back], ["K"]);
    std::fs::write(&path, "[keys]\nuse = 'E'\ntake = 'e'").unwrap();
    assert!(Settings::read(Some(path.clone())).1[0].contains("already given to use"));
    std::fs::write(&path, "[keys").unwrap();
    shell_in(&folder, "").tap("F11");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "[keys");
}

#[test]
fn the_maps_show_nothing_of_what_is_behind_a_door() {
    for key in ["M", "V"] {
        let pictures = ["", "<pit x='0' y='8' illusion='true'/>"].map(|beyond| {
            let mut shell = shell(&format!("<door x='0' y='10'/>{beyond}"));
            shell.tap(key);
            let closed = shell.picture();
            shell.tap(&format!("{key} Space {key}"));
            (closed, shell.picture())
        });
        assert!(pictures[0].0 == pictures[1].0 && pictures[0].1 != pictures[1].1, "{key}");
    }
}

#[test]
fn a_reload_keeps_the_partys_place_and_belongings_even_through_a_gap() {
    let mut shell = shell(&stack(11, "nw", APPLE));
    shell.tap("G W W");
    shell.reload(Ok(loaded("<stack/>")));
    assert!(shell.pack_fault.as_ref().is_some_and(|fault| fault.starts_with("dungeon.xml:1:")));
    shell.reload(Ok(pack::load_files("m", Vec::new())));
    shell.reload(Ok(loaded("")));
    assert_eq!(shell.game.party.pose.to_string(), "0,0,9,north");
    assert_eq!((shell.hand(), &shell.pack_fault), (Some(APPLE), &None));
}

#[test]
fn every_control_has_a_line_in_the_list() {
    use crate::keyword::Keyword;
    let registry = Pack::built_in().registry;
    for control in Control::ALL.iter().filter(|control| control.slot().is_none_or(|slot| slot == 0))
    {
        assert!(registry.texts.contains_key(&help::text_id(*control)), "{control}");
    }
}

#[test]
fn settings_of_version_1_open_whole() {
    let (settings, warnings) = Settings::read(Some("tests/fixtures/settings-1.toml".into()));
    let all_on = Options {
        full_screen: true,
        high_resolution: true,
        tall_pixels: true,
        instant_steps: true,
    };
    assert_eq!((settings.options, warnings), (all_on, vec![]));
    assert_eq!(settings.keys.into_values().collect::<Vec<_>>(), [&["I", "Pad Up"][..], &["0"]]);
}

#[test]
fn the_ending_is_not_missed_in_the_ground_view() {
    let mut shell = shell("<ending x='0' y='10'>Out</ending>");
    shell.tap("V W");
    assert!(matches!(shell.mode, Mode::Walk) && shell.game.ending.is_some());
}

#[test]
fn a_quick_save_is_not_replaced_by_one_that_would_not_open() {
    let folder = TempDir::new().unwrap();
    let mut shell = shell_in(&folder, "");
    shell.tap("F5 W");
    shell.game.party.hand = Some(crate::world::Item::new("RENAMED"));
    shell.tap("F5");
    assert!(shell.notice().contains("RENAMED"));
    shell.tap("F9");
    assert_eq!((shell.y(), shell.hand()), (11, None));
}

#[test]
fn a_ghosts_save_is_still_a_ghosts() {
    let folder = TempDir::new().unwrap();
    let mut ghost = shell_in(&folder, "");
    ghost.game.act(Action::Ghost(true));
    ghost.tap("F5");
    let mut shell = shell_in(&folder, "");
    shell.tap("F9");
    assert!(shell.game.is_ghost());
}
