use super::*;
use serde_json::{Value, json};

const SOME_PLAY: &str = "take; take; forward; take far-left; throw; turn left; use";

fn reopened(game: &Game, bytes: &[u8]) -> anyhow::Result<Game> {
    Game::from_save(bytes, game.registry().clone(), funfair().dungeon())
}

fn refusal(result: anyhow::Result<Game>) -> String {
    format!("{:#}", result.err().expect("it is refused"))
}

#[test]
fn a_save_outlives_a_mod_that_reorders_and_adds_items() {
    let mut game = funfair();
    let bytes = game.play(SOME_PLAY).to_save().unwrap();
    let mut modded = kinds();
    modded.reverse();
    modded.insert(0, ItemKind { id: "wand".into(), ..modded[0].clone() });
    let loaded = Game::from_save(&bytes, registry(modded), funfair().dungeon()).unwrap();
    assert_eq!(ids(loaded.party().all_items()), "rock");
    assert_eq!((loaded.party(), loaded.dungeon()), (game.party(), game.dungeon()));
}

#[test]
fn a_delayed_mechanism_still_acts_on_time_after_loading() {
    let things = r#"<door x="0" y="1"/><lever x="1" y="0" side="west"><open x="0" y="1" delay="100"/></lever>"#;
    let mut game = game(".# .#", things);
    let bytes = game.play("use").to_save().unwrap();
    let mut loaded = Game::from_save(&bytes, game.registry().clone(), game.dungeon()).unwrap();
    assert_eq!(loaded.state().next_signal(), Some(40));
    assert!(loaded.play("wait 0").is_open("0,0,1"));
}

#[test]
fn a_stale_save_is_refused_with_its_reason() {
    let game = funfair();
    let bytes = game.to_save().unwrap();
    let no_rock = registry(kinds().into_iter().filter(|kind| &*kind.id != "rock").collect());
    assert!(refusal(Game::from_save(&bytes, no_rock, game.dungeon())).contains("the item rock"));
    let other = Dungeon { name: "Other".into(), ..game.dungeon().clone() };
    let said = refusal(Game::from_save(&bytes, game.registry().clone(), &other));
    assert!(said.contains("not the one loaded"));
}

#[test]
fn a_damaged_save_is_refused_with_its_reason() {
    let game = funfair();
    let bytes = game.to_save().unwrap();
    for length in (0..bytes.len()).step_by(97) {
        assert!(refusal(reopened(&game, &bytes[..length])).contains("damaged"));
    }
    let changes = [
        ("/flagstone_save", json!(2), "needs a newer Flagstone"),
        ("/party/pose", json!("7,0,0,north"), "the party is off the map"),
        ("/party/slots", json!([]), "damaged"),
        ("/tick", json!(u64::MAX), "its clock is impossible"),
        ("/world", json!("<dungeon><level>"), "damaged"),
    ];
    for (field, value, words) in changes {
        let mut save: Value = serde_json::from_slice(&bytes).unwrap();
        *save.pointer_mut(field).unwrap() = value;
        let said = refusal(reopened(&game, save.to_string().as_bytes()));
        assert!(said.contains(words), "{field}: {said}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_loaded_game_goes_on_as_the_saved_one_would(before in any_play(), after in any_play()) {
        let run = |game: &mut Game, play: &[(Action, u64)]| for &(action, ticks) in play {
            game.act(action);
            game.wait(ticks);
        };
        let mut game = funfair();
        run(&mut game, &before);
        let mut loaded = reopened(&game, &game.to_save().unwrap()).unwrap();
        game.come_to_rest();
        // Instant steps are an option, and not part of a save.
        loaded.act(Action::Instant(game.state().is_instant()));
        game.act(Action::Instant(game.state().is_instant()));
        let whole = |it: &Game| (
            (it.state.progress(), it.state.motion(), it.state.flights().to_vec(), it.state.is_at_rest()),
            (it.dungeon().clone(), it.shown.exploration.clone(), it.ending().map(String::from)),
        );
        prop_assert!(whole(&loaded) == whole(&game));
        run(&mut game, &after);
        run(&mut loaded, &after);
        prop_assert!(whole(&loaded) == whole(&game));
    }

    #[test]
    fn a_save_with_wrong_digits_is_refused_or_playable(
        changes in proptest::collection::vec((any::<prop::sample::Index>(), b'0'..=b'9'), 1..8),
    ) {
        let mut game = funfair();
        let mut bytes = game.play(SOME_PLAY).to_save().unwrap();
        let digits: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
        changes.into_iter().for_each(|(at, digit)| bytes[*at.get(&digits)] = digit);
        if let Ok(mut loaded) = reopened(&game, &bytes) {
            let pose = loaded.play(SOME_PLAY).play("right 2; use; back 2").party().pose;
            prop_assert!(loaded.level().contains(pose.cell));
        }
    }
}

#[test]
fn a_save_opens_whatever_is_in_the_names_that_it_is_filed_under() {
    for name in ["a\u{7}b", "a&#9;b", "a&#10;b", "a&#13;b"] {
        let text = format!(
            "<dungeon><start x='0' y='0'/><level name='{name}'><grid><row>.</row></grid></level></dungeon>"
        );
        let source = Source::new("test", text);
        let document = XmlDocument::parse(&source, "dungeon").unwrap();
        let read = dungeon::read(document.root(), &mut Report::default()).unwrap();
        let game = Game::new(registry(kinds()), read.clone(), read.start);
        Game::from_save(&game.to_save().unwrap(), game.registry().clone(), &read).expect(name);
    }
}
