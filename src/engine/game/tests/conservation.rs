//! No action loses or duplicates an item, except as a lock or the items' own data says.

use super::*;
use crate::engine::rules::{Event, Listener, Situation, play};
use crate::engine::world::Name;

pub fn census(now: Situation<'_>) -> Vec<Name> {
    let places =
        now.rules.dungeon().sites().map(|(place, _)| place).chain(now.state.changed_places());
    let sites: Vec<_> =
        std::collections::BTreeSet::from_iter(places).into_iter().map(|it| now.site(it)).collect();
    let flying = now.state.flights().iter().flat_map(|flight| flight.item.with_contents());
    let all = sites
        .iter()
        .flat_map(|site| site.all_items())
        .chain(flying)
        .chain(now.state.party().all_items());
    let mut ids: Vec<_> = all.map(|item| item.id.clone()).collect();
    ids.sort();
    ids
}

/// What should be in the world, kept by hand from what the test's items say.
struct Ledger {
    /// With the tick at which it changes, for those that do.
    items: Vec<(Name, Option<u64>)>,
    /// What is being done, and the hand's item before it.
    action: Action,
    hand: Option<Item>,
}

impl Ledger {
    fn add(&mut self, id: &str, now: u64) {
        let lifetime = [("glow", 200), ("sack", 400)].into_iter().find(|it| it.0 == id);
        self.items.push((id.into(), lifetime.map(|(_, ticks)| now + ticks)));
    }

    fn exchange(&mut self, gone: &[&str], come: &[&str], now: u64) {
        for id in gone {
            self.items.remove(self.items.iter().position(|it| &*it.0 == *id).expect(id));
        }
        come.iter().for_each(|id| self.add(id, now));
    }

    fn at(&mut self, now: u64) -> Vec<Name> {
        let due: Vec<_> =
            self.items.extract_if(.., |it| it.1.is_some_and(|due| due <= now)).collect();
        due.iter().filter(|it| &*it.0 == "glow").for_each(|_| self.add("vial", now));
        let mut ids: Vec<_> = self.items.iter().map(|it| it.0.clone()).collect();
        ids.sort();
        ids
    }
}

impl Listener for Ledger {
    fn hear(&mut self, event: Event, now: Situation<'_>) {
        let is_last_charge = self.hand.as_ref().is_some_and(|item| item.used == 1);
        let (gone, come): (&[&str], &[&str]) = match (&event, self.action) {
            (Event::Unlocked { .. }, _) => (&["key"], &[]),
            (Event::Used { .. }, Action::Combine(_)) => (&["water", "salt"], &["glow"]),
            (Event::Used { item, .. }, _) => match &**item {
                "vial" => (&["vial"], &["water"]),
                "water" => (&["water"], &["vial"]),
                "salt" => (&["salt", "apple"], &[]),
                "purse" => (&[], &["coin"]),
                "wand" if is_last_charge => (&["wand"], &[]),
                "sack" => (&["sack"], &[]),
                _ => return,
            },
            _ => return,
        };
        self.exchange(gone, come, now.state.tick());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn items_come_and_go_only_as_their_data_says(actions in any_play(), ballast in select(&[0, 20, 21][..])) {
        let mut game = funfair().carrying(&format!("water salt purse vial{}", " apple".repeat(ballast)));
        let mut ledger = Ledger { items: Vec::new(), action: Action::Use, hand: None };
        census(game.now()).iter().for_each(|id| ledger.add(id, 0));
        for (action, ticks) in actions {
            (ledger.action, ledger.hand) = (action, game.party().hand.clone());
            play::step(&game.rules, &mut game.state, action, &mut ledger);
            prop_assert_eq!(census(game.now()), ledger.at(game.tick()), "after {}", action);
            (0..ticks).for_each(|_| play::tick(&game.rules, &mut game.state, &mut ledger));
            prop_assert_eq!(census(game.now()), ledger.at(game.tick()), "some time after {}", action);
        }
        game.shown.stale.extend(game.state.changed_places());
        game.advance();
        let loaded = Game::from_save(&game.to_save().unwrap(), game.registry().clone(), game.dungeon()).unwrap();
        prop_assert_eq!(census(loaded.now()), ledger.at(loaded.tick()), "after a save");
    }
}
