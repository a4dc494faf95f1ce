//! What holds in a crowd, whatever the party does.

use super::conservation::census;
use super::*;
use crate::engine::rules::{Figure, Presence};

/// Every kind of creature that drops nothing of its own, with all that can move or stop one.
fn menagerie() -> Game {
    let upper = r#"
        <creature ref="thief" x="2" y="0"><item ref="scroll"/></creature>
        <creature ref="bully" x="4" y="0"/><creature ref="warden" x="4" y="4" state="asleep"/>
        <creature ref="rat" x="2" y="2"/><creature ref="rat" x="2" y="2"><item ref="key"/></creature>
        <creature ref="rat" x="2" y="2"/><creature ref="pet" x="0" y="2"/>
        <creature ref="walker" x="0" y="4" route="3,3 3,1"/><creature ref="bat" x="1" y="3" facing="east"/>
        <creature ref="ghost" x="3" y="4" facing="north"/><creature ref="coward" x="1" y="1" state="absent"/>
        <creature ref="glutton" x="4" y="2"/><talk x="4" y="2">Here<item ref="coin"/></talk>
        <prop x="1" y="0" image="crate" pushable="true"><item ref="apple"/></prop>
        <prop x="0" y="1" image="stool" corner="se" pushable="true"/>
        <pit x="3" y="3" state="closed"/><door x="3" y="1" state="open"/>
        <teleporter x="2" y="1" to="0,1,1" hidden="true"/><stairs x="0" y="3" direction="down"/>
        <plate x="1" y="2"><toggle x="3" y="3"/><toggle x="1" y="1"/><open x="5" y="1" delay="9"/></plate>
        <plate x="3" y="0"><hold x="3" y="1"/><toggle x="4" y="4"/></plate>
        <launcher x="5" y="1" side="west"><item ref="axe"/><item ref="apple"/><item ref="rock"/></launcher>"#;
    let lower = r#"<stairs x="0" y="3" direction="up"/><teleporter x="3" y="2" to="0,0,0"/>
        <creature ref="roamer" x="3" y="3"/><creature ref="thief" x="1" y="1"/>"#;
    let rows = "..... ..... ..... ..... .....";
    game_on(&[(rows, upper), (rows, lower)]).carrying("axe coin apple torch")
}

/// Two that are solid and take the same room, if there are any.
fn clash(game: &Game) -> Option<[Figure; 2]> {
    (0..2).find_map(|level| {
        let all = game.now().crowd(level).all();
        let pairs = all.iter().flat_map(|one| all.iter().map(move |other| [*one, *other]));
        pairs.into_iter().find(|[one, other]| {
            one.id < other.id && one.stands().any(|it| other.stands().any(|its| it.overlaps(its)))
        })
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_item_or_figure_is_lost_and_no_two_blockers_share_a_place(play in any_play()) {
        let mut game = menagerie();
        let count = |game: &Game| (0..2).map(|level| game.now().crowd(level).all().len()).sum::<usize>();
        let (items, figures) = (census(game.now()), count(&game));
        for (action, ticks) in play.into_iter().filter(|it| !matches!(it.0, Action::Ghost(_))) {
            game.act(action);
            for _ in 0..ticks {
                game.advance();
                prop_assert_eq!(clash(&game), None, "after {}", action);
                let pose = game.party().pose;
                let on_party = game.now().crowd(pose.level).all().iter().find(|it| it.presence == Presence::Here && it.stand.cell == pose.cell);
                prop_assert_eq!(on_party, None, "after {}", action);
            }
            prop_assert_eq!((&census(game.now()), count(&game)), (&items, figures), "after {}", action);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_save_and_a_recording_both_go_on_exactly_as_the_game_does(play in any_play()) {
        let mut game = menagerie();
        game.recording = Some(Script::default());
        for (action, ticks) in play.into_iter().filter(|it| !matches!(it.0, Action::Ghost(_) | Action::Instant(_))) {
            game.act(action);
            game.wait(ticks);
        }
        while game.is_moving() {
            game.advance();
        }
        let mut replayed = menagerie();
        game.recording.take().unwrap().run(&mut replayed).unwrap();
        replayed.wait(game.tick() - replayed.tick());
        prop_assert!(replayed.state() == game.state());
        let mut loaded = Game::from_save(&game.to_save().unwrap(), game.registry().clone(), menagerie().dungeon()).unwrap();
        prop_assert_eq!(loaded.trail(400), game.trail(400));
        prop_assert_eq!(loaded.party(), game.party());
    }
}
