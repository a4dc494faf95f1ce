use super::*;

#[test]
fn a_script_is_read_as_people_type_it() {
    let text =
        "\u{feff}# A comment\r\nversion 1\r\nstart 0,1,0,n\r\n  Forward 2; TURN left # why\r\ndrop";
    let script = Script::read("walk", text.as_bytes()).unwrap().to_string();
    let lines: Vec<_> = script.lines().skip(1).collect();
    let expected =
        ["version 1", "start 0,1,0,north", "forward", "forward", "turn left", "drop near-right"];
    assert_eq!(lines, expected);
}

#[test]
fn a_fault_in_a_script_is_placed_and_explained() {
    let faults = [
        ("use\n  use; froward", "walk:2:8: unknown action 'froward': did you mean 'forward'?"),
        ("slot 25", "walk:1:1: the slot must be a whole number from 1 to 24, not '25'"),
        ("version 2", "walk:1:1: this Flagstone reads replay version 1, not '2'"),
        ("use; start 0,0,0,n", "walk:1:6: 'start' must come before every action"),
        ("use it", "walk:1:1: 'use' takes nothing after it, but has 'it'"),
    ];
    for (text, expected) in faults {
        assert_eq!(Script::read("walk", text.as_bytes()).unwrap_err().brief(), expected);
    }
    let endless = "forward 1024\n".repeat(1000);
    assert!(Script::read("walk", endless.as_bytes()).unwrap_err().message.contains("limit"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_recording_replays_to_the_same_state(play in any_play()) {
        let mut live = funfair();
        live.recording = Some(Script::starting_at(live.party().pose));
        for (action, ticks) in play {
            live.act(action);
            // Tick by tick, as the window does it.
            (0..ticks).for_each(|_| live.advance());
        }
        live.advance_until(Game::is_ready);
        let text = live.recording.take().unwrap().to_string();
        let mut replayed = funfair();
        Script::read("recording", text.as_bytes()).unwrap().run(&mut replayed).unwrap();
        let end = live.tick().max(replayed.tick()) + 600;
        [&mut live, &mut replayed].into_iter().for_each(|game| game.wait(end - game.tick()));
        prop_assert_eq!(&replayed.party(), &live.party());
        prop_assert!(replayed.to_save().unwrap() == live.to_save().unwrap());
    }
}
