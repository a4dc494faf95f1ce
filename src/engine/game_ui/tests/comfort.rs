//! The inventory, the journal, and the map's levels and notes.

use super::*;
use crate::engine::grid::{Cell, Place};

fn journal(game: &Game) -> Vec<&str> {
    game.journal().iter().map(|entry| &*entry.text).collect()
}

fn saved_and_loaded(game_ui: &GameUi) -> Game {
    game_ui.pack.saved_game(&game_ui.game.to_save().unwrap()).unwrap()
}

#[test]
fn the_journal_has_each_thing_that_was_read_or_said_once_and_a_save_keeps_it() {
    let mut game_ui = game_ui(
        "<message x='0' y='10'>Floor</message><inscription x='1' y='10' side='west'>Wall</inscription>
        <inscription x='1' y='9' side='west'>Passed by</inscription>
        <stack x='0' y='11' corner='nw'><item ref='ITEM105'><text>Scroll</text></item></stack>
        <creature x='0' y='8' ref='OLD_HERMIT'/><talk x='0' y='8'>Speech</talk>",
    );
    game_ui.tap("G R R B W E Q S W W Space");
    assert_eq!(journal(&game_ui.game), ["Scroll", "Floor", "Wall", "Speech"]);
    assert_eq!(game_ui.game.journal(), saved_and_loaded(&game_ui).journal());
}

#[test]
fn a_long_journal_is_read_page_by_page() {
    let messages = (0..11)
        .map(|y| format!("<message x='0' y='{y}'>{}</message>", format!("word{y} ").repeat(20)));
    let mut game_ui = game_ui(&messages.collect::<String>());
    game_ui.tap("W W W W W W W W W W W J");
    let mut pictures = Vec::new();
    while matches!(game_ui.mode, Mode::Journal(_)) {
        pictures.push(game_ui.picture());
        game_ui.tap("Space");
    }
    pictures.dedup();
    // Three entries of three lines, each with a gap, fit under a page's heading.
    assert_eq!(pictures.len(), 4);
}

#[test]
fn the_inventory_reaches_every_slot_by_key_and_by_click() {
    let mut game_ui = game_ui(&stack(11, "nw", APPLE));
    game_ui.tap("G I W A Space");
    assert_eq!((game_ui.hand(), game_ui.y()), (None, 11));
    assert!(game_ui.game.party().slots[15].is_some());
    // The last slot of the second row, and then the first of the third.
    game_ui.click(280, 72);
    game_ui.click(40, 100);
    assert!(game_ui.game.party().slots[16].is_some());
    game_ui.tap("I W");
    assert_eq!(game_ui.y(), 10);
}

#[test]
fn a_note_is_typed_changed_kept_and_removed() {
    let mut game_ui = game_ui("");
    let typing = |game_ui: &mut GameUi, text: &str, keys| {
        game_ui.tap("N");
        game_ui.input(Input::Text(text.into()));
        game_ui.tap(keys);
    };
    let here = Place::new(0, Cell::new(0, 11));
    // While typing, the letters of controls do nothing else.
    typing(&mut game_ui, "Clé\n<b>!", "M W Backspace Return");
    assert_eq!(saved_and_loaded(&game_ui).note_at(here), Some("Clé<b>"));
    typing(&mut game_ui, " lost", "Escape");
    assert_eq!(game_ui.game.note_at(here), Some("Clé<b>"));
    typing(&mut game_ui, "", "Backspace Backspace Backspace Backspace Backspace Backspace Return");
    assert!(game_ui.game.notes().is_empty());
    typing(&mut game_ui, &"é".repeat(500), "Return");
    assert_eq!(game_ui.game.note_at(here), Some(&*"é".repeat(80)));
}

#[test]
fn the_map_shows_the_levels_that_have_been_seen_and_stairs_leave_a_message_behind() {
    let grid = "<grid><row>.</row><row>.</row></grid>";
    let mut game_ui = game_ui(&format!(
        "<message x='0' y='11'>Upstairs</message><stairs x='0' y='10' direction='down' to='2,0,0'/></level>
        <level>{grid}</level><level>{grid}"
    ));
    let level = |game_ui: &GameUi| if let Mode::Map(map) = &game_ui.mode { map.level } else { 9 };
    game_ui.tap("M ]");
    assert_eq!((level(&game_ui), game_ui.game.message()), (0, Some("Upstairs")));
    game_ui.tap("M W M");
    assert_eq!((level(&game_ui), game_ui.game.message()), (2, None));
    game_ui.tap("[ [");
    assert_eq!(level(&game_ui), 0);
    game_ui.tap("Space");
    assert_eq!(level(&game_ui), 2);
}

#[test]
fn an_item_underfoot_that_is_out_of_reach_is_told() {
    for (things, words) in
        [(stack(11, "se", APPLE), "Turn round"), (stack(9, "se", APPLE), "nothing within reach")]
    {
        let mut game_ui = game_ui(&things);
        game_ui.tap("G");
        assert!(game_ui.game.message().is_some_and(|it| it.contains(words)), "{words}");
    }
}
