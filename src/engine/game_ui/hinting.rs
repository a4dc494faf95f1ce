//! Tells a player who asks what to do next, or that they are stuck.

use super::menu::Menu;
use super::storage::StoredSave;
use super::{GameUi, Mode};
use crate::engine::grid::Facing;
use crate::engine::solver::{self, Hint};
use std::cmp::Ordering;

/// Of the newest saves, only this many are looked into for one that is not stuck.
const MOST_TRIED: usize = 12;

impl GameUi {
    pub(super) fn give_hint(&mut self) {
        self.switch_to(Mode::Walk);
        let here = self.game.party().pose.place();
        let doing = match solver::hint(self.game.now()) {
            Hint::Next(doing) => doing,
            Hint::NothingToFind => return self.game.say_about("UI_HINT_NOTHING", ""),
            Hint::NoIdea => return self.game.say_about("UI_HINT_NO_IDEA", ""),
            Hint::Stuck => {
                return match self.last_good_save() {
                    Some(save) => self.switch_to(Mode::Menu(Menu::stuck(save))),
                    None => self.game.say_about("UI_STUCK_NO_SAVE", ""),
                };
            }
        };
        let (registry, level) =
            (&self.pack.registry, &self.game.now().rules.dungeon().levels[doing.from.level]);
        // A later level need not be a lower one, so a name says more.
        if doing.from.level != here.level && !level.name.is_empty() {
            let words = registry.text_about("UI_HINT_ELSEWHERE", &doing.words(registry));
            let words = words.replacen("{}", registry.text(&level.name), 1);
            return self.game.say_about(&words, "");
        }
        let text = match (doing.from.level.cmp(&here.level), here.cell.bearing_of(doing.from.cell))
        {
            (Ordering::Less, _) => "UI_HINT_ABOVE",
            (Ordering::Greater, _) => "UI_HINT_BELOW",
            _ if doing.from == here => "UI_HINT_HERE",
            (_, Facing::North) => "UI_HINT_NORTH",
            (_, Facing::East) => "UI_HINT_EAST",
            (_, Facing::South) => "UI_HINT_SOUTH",
            (_, Facing::West) => "UI_HINT_WEST",
        };
        self.game.say_about(text, &doing.words(&self.pack.registry));
    }

    fn last_good_save(&self) -> Option<StoredSave> {
        let is_good = |save: &StoredSave| {
            let game = self.read_save(save).ok().filter(|game| !solver::is_stuck(game.now()));
            game.is_some_and(|game| !matches!(solver::hint(game.now()), Hint::Stuck))
        };
        self.saves().into_iter().take(MOST_TRIED).find(is_good)
    }
}
