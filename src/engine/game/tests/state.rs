//! The rules alone: their state, and their events.

use super::*;
use crate::engine::grid::Corner;
use crate::engine::rules::{DeviceId, Event, Progress, Refusal, Rules, Situation, State, play};
use std::hash::BuildHasher;

/// Does each action and lets all come to rest.
fn events_of(rules: &Rules, state: &mut State, actions: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for action in actions.split("; ") {
        assert!(play::step(rules, state, action.parse().unwrap(), &mut events));
        while state.is_moving() {
            play::tick(rules, state, &mut events);
        }
    }
    events.retain(|event| *event != Event::LookedAround);
    events
}

fn started(rows: &str, things: &str) -> (Rules, State) {
    let rules = play::rules_of(registry(kinds()), dungeon(&[(rows, things)]).into());
    let state = play::start(&rules, Progress::at(rules.dungeon().start), &mut ());
    (rules, state)
}

#[test]
fn events_say_what_happened_and_where() {
    let things = r#"<stack x="0" y="0" corner="ne"><item ref="key"/></stack><door x="0" y="1"/>
        <lock x="1" y="0" side="west" key="iron"><open x="0" y="1"/></lock>"#;
    let (rules, mut state) = started(".# .#", things);
    let [here, wall, door] = ["0,0,0", "0,1,0", "0,0,1"].map(|it| it.parse().unwrap());
    let lock = Event::DeviceChanged(DeviceId { place: wall, index: 0 });
    let expected = [
        Event::Refused(Refusal::NeedsKey),
        Event::StackChanged(here, Corner::Ne),
        Event::Took(Item::new("key")),
        Event::Unlocked { with: "key".into(), is_key: true },
        lock.clone(),
        Event::Worked { id: DeviceId { place: wall, index: 0 }, on: true },
        lock,
        Event::FeatureSwitched(door),
        Event::DoorStopped(door),
    ];
    assert_eq!(events_of(&rules, &mut state, "use; take; use"), expected);
}

#[test]
fn what_is_put_back_leaves_an_equal_state_at_a_later_time() {
    let things = r#"<stack x="0" y="0" corner="ne"><item ref="key"/></stack><door x="0" y="1"/>
        <ornament x="1" y="0" side="west" image="ring"/>
        <lever x="1" y="0" side="west" after="cycle"><toggle x="0" y="1"/></lever>"#;
    let (rules, start) = started(".# .#", things);
    let (mut state, hash) = (start.clone(), |it: &State| rustc_hash::FxBuildHasher.hash_one(it));
    for (there, back) in [("take", "drop near-left"), ("use", "use"), ("turn left", "turn right")] {
        events_of(&rules, &mut state, there);
        assert!(state != start && hash(&state) != hash(&start), "{there}");
        events_of(&rules, &mut state, back);
        assert!(state == start && hash(&state) == hash(&start), "{back}");
    }
    assert!(state.tick() > start.tick());
}

#[test]
fn a_device_keeps_its_id_when_its_face_cycles_and_others_vanish() {
    let things = r#"<button x="1" y="0" side="west" after="vanish"/><lever x="1" y="0" side="west"/>
        <button x="1" y="0" side="west" after="cycle"/>"#;
    let (rules, mut state) = started(".#", things);
    events_of(&rules, &mut state, "use");
    let devices = Situation { rules: &rules, state: &state }.devices("0,1,0".parse().unwrap());
    let left: Vec<_> = devices.map(|it| (it.id.index, it.kind.tag())).collect();
    assert_eq!(left, [(2, "button"), (1, "lever")]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_dungeon_that_is_drawn_follows_every_change(play in any_play()) {
        let mut game = funfair();
        for (action, ticks) in play {
            game.act(action);
            game.wait(ticks);
            let mut expected = game.rules.dungeon().clone();
            for place in game.state.changed_places() {
                expected.levels[place.level].set_site(place.cell, game.now().site(place));
            }
            prop_assert!(*game.dungeon() == expected, "after {}", action);
        }
    }
}
