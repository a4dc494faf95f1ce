//! What the game keeps in files, driven as a keyboard would drive it.

use super::*;
use crate::engine::controls::Control;
use crate::engine::game_ui::tests::{loaded, shell_with};
use crate::engine::game_ui::{GameUi, Input};
use crate::engine::rules::Action;
use tempfile::TempDir;

fn storage_in(folder: &TempDir, pack: &str) -> FileStorage {
    let (root, pack) = (folder.path().join("saves"), folder.path().join(pack));
    FileStorage {
        saves: Some(SaveFolders::new(root, Some(&pack), &loaded("").pack.dungeon)),
        settings: Some(folder.path().join("settings.toml")),
        recording: None,
        dungeons: None,
    }
}

/// With its saves and settings in a folder.
fn shell_in(folder: &TempDir, things: &str) -> GameUi {
    let storage = storage_in(folder, "");
    let (settings, _) = storage.settings();
    shell_with(things, storage, settings)
}

fn settings_in(path: &Path) -> (Settings, Vec<String>) {
    FileStorage { settings: Some(path.into()), ..FileStorage::default() }.settings()
}

/// Where the party is in each save, in order.
fn rows_saved(game_ui: &GameUi) -> Vec<i32> {
    let game =
        |save: &StoredSave| game_ui.pack.saved_game(&std::fs::read(&save.id).unwrap()).unwrap();
    let mut rows: Vec<_> =
        game_ui.saves().iter().map(|save| game(save).party().pose.cell.y).collect();
    rows.sort();
    rows
}

#[test]
fn a_quick_save_comes_back_and_a_damaged_one_is_left_untouched() {
    let folder = TempDir::new().unwrap();
    let mut game_ui = shell_in(&folder, "");
    game_ui.tap("F9");
    assert_eq!(game_ui.notice(), "There is no quick save yet. F5 makes one.");
    game_ui.tap("W F5 W W F9");
    assert_eq!(game_ui.y(), 10);
    let path = game_ui.saves()[0].id.clone();
    std::fs::write(&path, "{\"flagstone_sa").unwrap();
    game_ui.tap("W F9");
    assert!(game_ui.notice().contains("damaged"));
    game_ui.store().unwrap();
    assert_eq!(
        (game_ui.y(), std::fs::read_to_string(path).unwrap().as_str()),
        (9, "{\"flagstone_sa")
    );
}

#[test]
fn a_new_game_never_replaces_an_earlier_autosave() {
    let folder = TempDir::new().unwrap();
    for keys in ["W W W", "M", "W"] {
        let mut game_ui = shell_in(&folder, "");
        game_ui.tap(keys);
        game_ui.store().unwrap();
    }
    let mut game_ui = shell_in(&folder, "");
    assert_eq!(game_ui.saves().len(), 2);
    game_ui.tap("Escape Down Down Return Down Return");
    assert_eq!(game_ui.y(), 8);
}

#[test]
fn continue_takes_the_latest_save_that_opens_and_a_new_game_keeps_it() {
    let folder = TempDir::new().unwrap();
    let mut game_ui = shell_in(&folder, "");
    game_ui.offer_to_continue();
    game_ui.tap("W W");
    game_ui.store().unwrap();
    game_ui.tap("W F5");
    let quick = game_ui.saves().into_iter().find(|save| save.name == "quick").unwrap();
    std::fs::write(&quick.id, "{").unwrap();
    for keys in ["Return", "Escape"] {
        let mut game_ui = shell_in(&folder, "");
        game_ui.offer_to_continue();
        game_ui.tap(keys);
        assert_eq!(game_ui.y(), 9, "{keys}");
    }
    std::fs::remove_file(quick.id).unwrap();
    // New game is the last row of a menu that has Quit and no Dungeons, but for Quit.
    game_ui.tap("Escape Up Up Return W");
    game_ui.store().unwrap();
    assert_eq!(rows_saved(&game_ui), [8, 10]);
}

#[test]
fn stairs_make_an_autosave() {
    let folder = TempDir::new().unwrap();
    let mut game_ui = shell_in(&folder, "<stairs x='0' y='10' direction='down' to='0,0,3'/>");
    game_ui.tap("W");
    assert_eq!(
        game_ui
            .pack
            .saved_game(&std::fs::read(&game_ui.saves()[0].id).unwrap())
            .unwrap()
            .party()
            .pose
            .cell
            .y,
        3
    );
}

#[test]
fn a_save_that_cannot_be_written_says_why() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("saves"), "").unwrap();
    let mut game_ui = shell_in(&folder, "");
    game_ui.tap("F5");
    assert!(game_ui.notice().contains("cannot write"), "{}", game_ui.notice());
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
    let mut game_ui = shell_in(&folder, "");
    game_ui.tap("W");
    game_ui.input(Input::KeyDown("I".into()));
    assert_eq!((game_ui.y(), game_ui.game.is_ready()), (10, true));
}

#[test]
fn broken_settings_are_reported_and_never_overwritten() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    std::fs::write(&path, "[keys]\nfroward = ['I']\nback = 'K'\n[options]\nfullscreen = true")
        .unwrap();
    let (settings, warnings) = settings_in(&path);
    assert!(
        warnings[0].contains("did you mean 'forward'?")
            && warnings[1].contains("did you mean 'full-screen'?")
    );
    assert_eq!(settings.keys[&Control::Back], ["K"]);
    std::fs::write(&path, "[keys]\nuse = 'E'\ntake = 'e'").unwrap();
    assert!(settings_in(&path).1[0].contains("already given to use"));
    std::fs::write(&path, "[keys").unwrap();
    shell_in(&folder, "").tap("F11");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "[keys");
}

#[test]
fn settings_of_version_1_open_whole() {
    let (settings, warnings) = settings_in("tests/fixtures/settings-1.toml".as_ref());
    let all_on = Options {
        full_screen: true,
        high_resolution: true,
        tall_pixels: true,
        instant_steps: true,
        ..Options::default()
    };
    assert_eq!((settings.options, warnings), (all_on, vec![]));
    assert_eq!(settings.keys.into_values().collect::<Vec<_>>(), [&["I", "Pad Up"][..], &["0"]]);
}

#[test]
fn a_quick_save_is_not_replaced_by_one_that_would_not_open() {
    let folder = TempDir::new().unwrap();
    let mut game_ui = shell_in(&folder, "");
    game_ui.tap("F5 W");
    game_ui.game = game_ui.game.clone().carrying("RENAMED");
    game_ui.tap("F5");
    assert!(game_ui.notice().contains("RENAMED"));
    game_ui.tap("F9");
    assert_eq!((game_ui.y(), game_ui.hand()), (11, None));
}

#[test]
fn a_ghosts_save_is_still_a_ghosts() {
    let folder = TempDir::new().unwrap();
    let mut ghost = shell_in(&folder, "");
    ghost.game.act(Action::Ghost(true));
    ghost.tap("F5");
    let mut game_ui = shell_in(&folder, "");
    game_ui.tap("F9");
    assert!(game_ui.game.state().is_ghost());
}

#[test]
fn two_games_at_once_keep_each_others_saves_and_options() {
    let folder = TempDir::new().unwrap();
    let (mut one, mut other) = (shell_in(&folder, ""), shell_in(&folder, ""));
    one.tap("W F5 W F11");
    other.tap("W W W F5 W Escape Down Down Down Return Down Return");
    one.store().and(other.store()).unwrap();
    assert_eq!(rows_saved(&one), [7, 8, 9, 10]);
    let options = shell_in(&folder, "").settings.options;
    assert!(options.full_screen && options.high_resolution);
}

#[test]
fn saves_that_are_numbered_at_the_same_moment_get_a_file_each() {
    let folder = TempDir::new().unwrap();
    let write =
        |number: u8| files::write_numbered(folder.path(), "auto", "json", &[number]).unwrap();
    let paths = std::thread::scope(|scope| {
        let writers = [0, 1, 2, 3, 4, 5, 6, 7].map(|number| scope.spawn(move || write(number)));
        writers.map(|writer| writer.join().unwrap())
    });
    assert_eq!(paths.map(|path| std::fs::read(path).unwrap()[0]), [0, 1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_minute_of_play_is_saved_and_only_numbered_autosaves_are_cleared_away() {
    let folder = TempDir::new().unwrap();
    let mut game_ui = shell_in(&folder, "");
    game_ui.tap("W");
    game_ui.advance(3600);
    let first = PathBuf::from(&game_ui.saves()[0].id);
    std::fs::rename(&first, first.with_file_name("auto-mine.json")).unwrap();
    for _ in 0..12 {
        game_ui = shell_in(&folder, "");
        game_ui.tap("W W");
        game_ui.store().unwrap();
    }
    assert_eq!(rows_saved(&game_ui), [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 10]);
}

#[test]
fn a_copy_of_a_pack_has_its_own_saves_and_a_moved_one_keeps_them() {
    let folder = TempDir::new().unwrap();
    let playing = |pack| shell_with("", storage_in(&folder, pack), Settings::default());
    std::fs::create_dir(folder.path().join("a")).unwrap();
    playing("a").tap("W F5");
    assert_eq!(rows_saved(&playing("b")), [0; 0]);
    std::fs::rename(folder.path().join("a"), folder.path().join("b")).unwrap();
    assert_eq!(rows_saved(&playing("b")), [10]);
}

#[test]
fn two_recordings_to_one_file_are_both_kept() {
    let folder = TempDir::new().unwrap();
    let mut copies = [(); 2].map(|()| FileStorage::default());
    copies.iter_mut().for_each(|it| it.record_to(folder.path().join("run.txt")).unwrap());
    for (copy, actions) in copies.iter_mut().zip(["forward", "back"]) {
        copy.write_recording(&Script::read("", actions.as_bytes()).unwrap()).unwrap();
    }
    let text = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(text("run.txt").ends_with("forward\n") && text("run-001.txt").ends_with("back\n"));
}

#[test]
fn a_stuck_party_is_offered_the_last_autosave_that_has_a_way_on() {
    let folder = TempDir::new().unwrap();
    // The lever shuts the party off from the ending for good.
    let things = "<ending x='0' y='2'>Out</ending><door x='0' y='4' opens='remote' state='open'/>
                  <lever x='-1' y='9' side='east' once='true'><close x='0' y='4'/></lever>";
    let mut game_ui = shell_in(&folder, things);
    game_ui.tap("W F2");
    assert_eq!(game_ui.game.message(), Some("Walk to the way out, to the north."));
    game_ui.store().unwrap();
    game_ui.tap("W Q Space");
    game_ui.store().unwrap();
    game_ui.tap("D");
    game_ui.store().unwrap();
    assert_eq!(rows_saved(&game_ui), [8, 10]);
    game_ui.tap("F2 Return");
    assert_eq!((game_ui.y(), game_ui.notice()), (10, "Loaded."));
}

#[test]
fn settings_with_the_options_of_views_and_sound_open_whole() {
    let (settings, faults) = settings_in(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/settings-2.toml").as_ref(),
    );
    let wanted = Options {
        full_view: false,
        ground_view: false,
        peaceful: true,
        captions: true,
        effects_volume: 40,
        language: Some("de".into()),
        ..Options::default()
    };
    assert_eq!((settings.options, faults), (wanted, Vec::new()));
    assert_eq!(settings.keys[&Control::Journal], ["L"]);
}
