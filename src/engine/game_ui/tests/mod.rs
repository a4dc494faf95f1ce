//! The game's screens, driven as a keyboard and a mouse would drive them.

mod comfort;
mod full_view;

use super::*;
use crate::authoring::loading;
use crate::engine::game::Script;
use crate::engine::pack::Loaded;
use crate::engine::pixels::Image;
use crate::engine::render::blank_screen;
use anyhow::Result;

const APPLE: &str = "ITEM157";

pub fn loaded(things: &str) -> Loaded {
    let rows = "<row>.</row>".repeat(12);
    let xml = format!(
        "<dungeon name='t'><start x='0' y='11'/><level><grid>{rows}</grid>{things}</level></dungeon>"
    );
    loading::load_files("m", vec![("dungeon.xml".into(), xml.into())])
}

fn stack(y: i32, corner: &str, id: &str) -> String {
    format!("<stack x='0' y='{y}' corner='{corner}'><item ref='{id}'/></stack>")
}

/// For the tests that store nothing. Those of files are with the desktop's storage.
struct NoStorage;

impl Storage for NoStorage {
    fn keeps_saves(&self) -> bool {
        false
    }
    fn saves(&self, _: &Pack) -> Vec<StoredSave> {
        Vec::new()
    }
    fn read_save(&self, _: &StoredSave) -> Result<Vec<u8>> {
        unreachable!()
    }
    fn write_save(&mut self, _: &Pack, _: SaveKind, _: &[u8]) -> Result<()> {
        unreachable!()
    }
    fn write_options(&mut self, _: &Options, _: &Options) -> Result<()> {
        Ok(())
    }
    fn write_screenshot(&mut self, _: &[u8]) -> Result<String> {
        unreachable!()
    }
    fn write_recording(&mut self, _: &Script) -> Result<Option<String>> {
        unreachable!()
    }
}

/// In a corridor that runs north from (0, 11).
pub fn shell_with(things: &str, storage: impl Storage + 'static, settings: Settings) -> GameUi {
    let pack = loaded(things).into_pack().unwrap();
    let (game, setup) = (
        pack.game_at(pack.dungeon.start).unwrap(),
        GameUiSetup { settings, ..GameUiSetup::default() },
    );
    GameUi::new(pack, game, Box::new(storage), setup)
}

fn game_ui(things: &str) -> GameUi {
    shell_with(things, NoStorage, Settings::default())
}

impl GameUi {
    pub fn pass(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.advance(1));
    }

    pub fn tap(&mut self, keys: &str) {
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

    pub fn y(&self) -> i32 {
        self.game.party().pose.cell.y
    }

    pub fn hand(&self) -> Option<&str> {
        self.game.party().hand.as_ref().map(|item| &*item.id)
    }

    pub fn notice(&self) -> &str {
        self.notice.as_ref().map_or("", |(text, _)| text)
    }

    fn picture(&mut self) -> Image {
        let mut image = blank_screen(1);
        self.draw(&mut image, self.shape, 0.0);
        image
    }
}

#[test]
fn a_held_key_walks_on_and_letting_go_stops_the_party() {
    let mut game_ui = game_ui("");
    game_ui.input(Input::KeyDown("W".into()));
    for _ in 0..45 {
        game_ui.input(Input::KeyRepeat("W".into()));
        game_ui.pass(1);
    }
    // Steps began at ticks 0, 16, 28 and 40.
    assert_eq!(game_ui.y(), 7);
    game_ui.input(Input::KeyUp("W".into()));
    game_ui.pass(100);
    assert_eq!((game_ui.y(), game_ui.next_change()), (7, Some(AUTOSAVE_TICKS - 145)));
}

#[test]
fn it_sleeps_unless_something_in_view_is_animated() {
    let next_change = |things| {
        let mut game_ui = game_ui(things);
        game_ui.pass(3);
        game_ui.picture();
        game_ui.next_change()
    };
    assert_eq!(next_change("<torch x='1' y='1' side='west'/>"), None);
    assert_eq!(next_change("<torch x='1' y='10' side='west'/>"), Some(5));
}

#[test]
fn only_a_creature_that_can_be_seen_is_drawn_at_every_tick() {
    let busy_ticks = |door: &str| {
        let rat = "<creature x='0' y='8' ref='SHY_RAT' behaviour='patrol' route='0,6 0,8'/>";
        let mut game_ui = game_ui(&format!("<door x='0' y='10' state='{door}'/>{rat}"));
        let is_busy = |_: &u32| {
            game_ui.pass(1);
            game_ui.next_change() == Some(0)
        };
        (0..200).filter(is_busy).count()
    };
    assert!(busy_ticks("open") > 50);
    assert_eq!(busy_ticks("closed"), 0);
}

#[test]
fn clicks_take_drop_and_throw() {
    let mut game_ui = game_ui(&(stack(11, "nw", APPLE) + &stack(9, "se", "ITEM031")));
    game_ui.click(134, 117);
    assert_eq!((game_ui.hand(), game_ui.game.message()), (None, Some("The ROCK is out of reach.")));
    game_ui.click(62, 160);
    assert_eq!(game_ui.hand(), Some(APPLE));
    game_ui.click(150, 142);
    assert_eq!(game_ui.game.now().top_item(Reach::FarRight).map(|item| &*item.id), Some(APPLE));
    game_ui.click(147, 139);
    game_ui.click(80, 70);
    let sites = game_ui.game.level().sites();
    let landed = sites.iter().find(|(_, site)| site.floor_items().any(|item| &*item.id == APPLE));
    assert!(landed.is_some_and(|(cell, _)| cell.y < 10));
}

#[test]
fn a_thin_item_is_hit_from_a_little_way_off() {
    let things = stack(11, "ne", "ITEM028");
    let game_ui = game_ui(&things);
    let picked = |y| game_ui.pick(162, y).item;
    assert_eq!([picked(168), picked(130)], [Some("ITEM028".into()), None]);
}

#[test]
fn the_arrows_on_the_screen_move_the_party() {
    let mut game_ui = game_ui("");
    game_ui.click(270, 135);
    game_ui.click(300, 135);
    assert_eq!(game_ui.game.party().pose.to_string(), "0,0,10,east");
}

#[test]
fn the_keyboard_alone_chooses_a_spot_and_unpacks_a_chest() {
    let chest = "<stack x='0' y='10' corner='sw'><item ref='ITEM127'><item ref='ITEM001'/><item ref='ITEM002'/></item></stack>";
    let mut game_ui = game_ui(&(stack(11, "nw", APPLE) + chest));
    game_ui.tap("C C C G R C G Escape C C X 1");
    assert_eq!(game_ui.hand(), Some("ITEM002"));
    assert_eq!(
        game_ui.game.now().top_item(Reach::NearRight).map(|chest| chest.contents.len()),
        Some(1)
    );
}

#[test]
fn the_maps_show_nothing_of_what_is_behind_a_door() {
    for key in ["M", "V"] {
        let pictures = ["", "<pit x='0' y='8' illusion='true'/>"].map(|beyond| {
            let mut game_ui = game_ui(&format!("<door x='0' y='10'/>{beyond}"));
            game_ui.tap(key);
            let closed = game_ui.picture();
            game_ui.tap(&format!("{key} Space {key}"));
            (closed, game_ui.picture())
        });
        assert!(pictures[0].0 == pictures[1].0 && pictures[0].1 != pictures[1].1, "{key}");
    }
}

#[test]
fn a_reload_keeps_the_partys_place_and_belongings_even_through_a_gap() {
    let mut game_ui = game_ui(&stack(11, "nw", APPLE));
    game_ui.tap("G W W");
    game_ui.reload(Ok(loaded("<stack/>")));
    assert!(game_ui.pack_fault.as_ref().is_some_and(|fault| fault.starts_with("dungeon.xml:1:")));
    game_ui.reload(Ok(loading::load_files("m", Vec::new())));
    game_ui.reload(Ok(loaded("")));
    assert_eq!(game_ui.game.party().pose.to_string(), "0,0,9,north");
    assert_eq!((game_ui.hand(), &game_ui.pack_fault), (Some(APPLE), &None));
}

#[test]
fn every_control_has_a_line_in_the_list() {
    use crate::engine::keyword::Keyword;
    let registry = Pack::built_in().registry;
    for control in Control::ALL.iter().filter(|control| control.slot().is_none_or(|slot| slot == 0))
    {
        assert!(registry.texts.contains_key(&help::text_id(*control)), "{control}");
    }
}

#[test]
fn the_ending_is_not_missed_in_the_ground_view() {
    let mut game_ui = game_ui("<ending x='0' y='10'>Out</ending>");
    game_ui.tap("V W");
    assert!(matches!(game_ui.mode, Mode::Walk) && game_ui.game.ending().is_some());
}

#[test]
fn only_a_click_on_a_small_button_presses_it() {
    let things = "<door x='0' y='5' opens='remote'/>
        <button x='1' y='11' side='west' image='button_small' secret='true'><open x='0' y='5'/></button>";
    let pressed_at = |x, y| {
        let mut game_ui = game_ui(things);
        game_ui.tap("E");
        game_ui.click(x, y);
        game_ui.game.is_open("0,0,5")
    };
    // The wall ahead is 160×111 at (32, 42), and shows the whole of a 192×128 picture.
    let art = Pack::built_in().art;
    let button = art
        .series(crate::engine::art::ArtFolder::Ornaments, "button_small")
        .unwrap()
        .first()
        .drawn_part();
    let middle = |first: f64, last: f64, start: f64, length: f64| {
        (start + length * (first + last) / 2.0) as i32
    };
    let (x, y) =
        (middle(button[0], button[2], 32.0, 160.0), middle(button[1], button[3], 42.0, 111.0));
    assert_eq!(
        [pressed_at(x, y), pressed_at(x - 30, y), pressed_at(x, y - 25)],
        [true, false, false]
    );
}

/// With the flask in slot 1 and the full waterskin in the hand.
fn with_flask_and_waterskin() -> GameUi {
    let mut game_ui = game_ui(&(stack(11, "nw", "ITEM126") + &stack(11, "ne", "ITEM185")));
    game_ui.tap("G G");
    game_ui
}

#[test]
fn items_are_applied_and_combined_by_keyboard_mouse_and_gamepad() {
    let right_click = |game_ui: &mut GameUi, x, y| {
        [Input::Pointer(Some((x, y))), Input::RightClick]
            .into_iter()
            .for_each(|it| game_ui.input(it));
    };
    let pad = |game_ui: &mut GameUi, key: &str| game_ui.input(Input::KeyDown(format!("Pad {key}")));
    let drinking: [&dyn Fn(&mut GameUi); 4] =
        [&|it| it.tap("Z"), &|it| it.click(12, 161), &|it| right_click(it, 20, 185), &|it| {
            pad(it, "R3")
        }];
    let filling: [&dyn Fn(&mut GameUi); 4] =
        [&|it| it.tap("H"), &|it| it.click(12, 148), &|it| right_click(it, 60, 185), &|it| {
            ["Stick Right", "R3"].into_iter().for_each(|key| pad(it, key))
        }];
    for (ways, in_slot) in [(drinking, "ITEM126"), (filling, "ITEM121")] {
        for (index, way) in ways.into_iter().enumerate() {
            let mut game_ui = with_flask_and_waterskin();
            way(&mut game_ui);
            let party = game_ui.game.party();
            assert_eq!(party.hand.as_ref().map(|it| it.used), Some(1), "way {index}");
            assert_eq!(party.slots[0].as_ref().map(|it| &*it.id), Some(in_slot), "way {index}");
        }
    }
}

#[test]
fn a_door_is_broken_by_key_click_and_gamepad() {
    let ways: [fn(&mut GameUi); 3] =
        [|it| it.tap("K"), |it| it.click(112, 90), |it| it.input(Input::KeyDown("Pad R3".into()))];
    for way in ways {
        let door = "<door x='0' y='10' opens='remote' strength='4'/>";
        let mut game_ui = game_ui(&(stack(11, "nw", "ITEM019") + door));
        game_ui.tap("G");
        way(&mut game_ui);
        assert!(game_ui.game.is_open("0,0,10"));
    }
}

#[test]
fn a_long_message_and_a_long_scroll_are_read_to_their_ends() {
    let lines: String = (1..=20).map(|number| format!("line {number}\n")).collect();
    let scroll = format!(
        "<stack x='0' y='11' corner='nw'><item ref='ITEM105'><text>{lines}</text></item></stack>"
    );
    let mut game_ui = game_ui(&format!("<message x='0' y='11'>{lines}</message>{scroll}"));
    // Nine lines to a page.
    for opening in ["R", "G R"] {
        game_ui.tap(opening);
        let mut pictures = Vec::new();
        while game_ui.shows_parchment() && pictures.len() < 9 {
            pictures.push(game_ui.picture());
            game_ui.tap("Space");
        }
        pictures.dedup();
        assert_eq!(pictures.len(), 3, "{opening}");
    }
}

#[test]
fn the_options_change_the_language_and_go_back() {
    let german = "<texts><text id='UI_RESUME'>Weiter</text></texts>";
    let mut game_ui = game_ui("");
    game_ui.reload(Ok(loading::load_files("m", vec![("texts.de.xml".into(), german.into())])));
    for (keys, word) in
        [("Escape Down Down Down Return Up Up Return", "Weiter"), ("Return", "Resume")]
    {
        game_ui.tap(keys);
        assert_eq!(game_ui.game.registry().text("UI_RESUME"), word);
    }
}

#[test]
fn the_ending_leads_to_a_menu_whose_first_choice_is_to_stay() {
    let mut game_ui = game_ui("<ending x='0' y='10'>Out</ending>");
    game_ui.tap("W Space");
    assert!(matches!(game_ui.mode, Mode::Menu(_)));
    game_ui.tap("Space");
    assert!(matches!(game_ui.mode, Mode::Walk) && game_ui.game.ending().is_none());
}
