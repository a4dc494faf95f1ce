//! Proves that a goal is out of reach, by showing that even a party which has all the luck fails.
//!
//! It gathers facts about what may ever be so, and never takes one back: a door that may open is
//! open whenever that helps. So it must allow all that the rules do, and may allow more. The tests
//! hold it against real play. Only two things are taken to be for good, and it tries each choice
//! among them: spending an item that something else needs, and going where there is no way back.

mod blame;
mod devices;
mod facts;
mod figures;
mod items;
mod roaming;
mod signals;
mod stock;

pub use blame::Hindrance;

use super::puzzle::Puzzle;
use crate::engine::rules::State;
use facts::{Caution, Optimist};
use rustc_hash::FxHashSet;
use stock::Stock;

/// More choices than this are not tried, in a quick look and in a thorough one.
const FEW_CHOICES: usize = 40;
const MANY_CHOICES: usize = 3000;

/// Whether a quick look proves that the goal is out of reach. The party must be at rest.
pub fn is_hopeless(puzzle: &Puzzle<'_>, state: &State) -> bool {
    let stock = Stock::new(puzzle, state);
    match try_choices(Optimist::new(puzzle, state, &stock, Caution::Choosing), FEW_CHOICES) {
        Choices::AllFail(_) => true,
        Choices::OneWins => false,
        Choices::TooMany => {
            Optimist::new(puzzle, state, &stock, Caution::None).settled().is_hopeless()
        }
    }
}

/// Why the goal is out of reach, if that can be proved.
pub fn disprove(puzzle: &Puzzle<'_>, state: &State, is_thorough: bool) -> Option<Vec<Hindrance>> {
    let stock = Stock::new(puzzle, state);
    let carefree = Optimist::new(puzzle, state, &stock, Caution::None).settled();
    if carefree.has_won {
        let most = if is_thorough { MANY_CHOICES } else { FEW_CHOICES };
        let Choices::AllFail(furthest) =
            try_choices(Optimist::new(puzzle, state, &stock, Caution::Choosing), most)
        else {
            return None;
        };
        return Some(furthest.hindrances());
    }
    carefree.is_hopeless().then(|| carefree.hindrances())
}

enum Choices<'a> {
    /// With the one that got furthest.
    AllFail(Box<Optimist<'a>>),
    OneWins,
    TooMany,
}

fn try_choices(first: Optimist<'_>, most: usize) -> Choices<'_> {
    let (mut seen, mut furthest) = (FxHashSet::default(), None::<Optimist<'_>>);
    // Each with the choices that are left to try from it.
    let mut path = Vec::new();
    let mut next = Some(first);
    for _ in 0..most {
        let Some(tried) = next.map(Optimist::settled) else { break };
        if tried.has_won {
            return Choices::OneWins;
        } else if !tried.is_hopeless() {
            return Choices::TooMany;
        } else if seen.insert(tried.summary()) {
            if furthest.as_ref().is_none_or(|it| it.facts.len() <= tried.facts.len()) {
                furthest = Some(tried.clone());
            }
            path.push((tried.choices(), tried));
        }
        while path.last().is_some_and(|(choices, _)| choices.is_empty()) {
            path.pop();
        }
        next = path.last_mut().and_then(|(choices, from)| Some(from.after(choices.pop()?)));
        if next.is_none() {
            return furthest.map_or(Choices::TooMany, |it| Choices::AllFail(it.into()));
        }
    }
    Choices::TooMany
}
