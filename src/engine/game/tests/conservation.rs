//! No action loses or duplicates an item, except a key that a lock uses up.

use super::*;
use crate::engine::world::{DeviceKind, Name};

fn census(game: &Game) -> Vec<Name> {
    let placed = game.dungeon().sites().flat_map(|(_, site)| site.all_items());
    let flying = game.state().flights().iter().flat_map(|flight| flight.item.with_contents());
    let mut ids: Vec<_> =
        placed.chain(flying).chain(game.party().all_items()).map(|item| item.id.clone()).collect();
    ids.sort();
    ids
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn items_are_never_lost_or_duplicated(play in any_play(), ballast in select(&[0, 23, 24][..])) {
        let mut game = funfair().carrying(&format!("-{}", " apple".repeat(ballast)));
let mut expected = census(&game);
        for (action, ticks) in play {
            let at_lock = matches!(game.now().device_ahead(), Some(it) if matches!(it.kind, DeviceKind::Lock { .. }));
            if action == Action::Use && at_lock && game.hand() == "key" {
                expected.remove(expected.binary_search(&"key".into()).unwrap());
            }
            game.act(action);
            prop_assert_eq!(&census(&game), &expected, "after {}", action);
            game.wait(ticks);
            game.advance_until(Game::is_ready);
            prop_assert_eq!(&census(&game), &expected, "some time after {}", action);
        }
        let bytes = game.to_save().unwrap();
        let loaded = Game::from_save(&bytes, game.registry().clone(), &game.dungeon()).unwrap();
        prop_assert_eq!(census(&loaded), expected, "after a save");
    }
}
