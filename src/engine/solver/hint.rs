//! What a player should do next, from where they are.

use super::goal::Goal;
use super::judging::{Judgement, judge};
use super::meter::Meter;
use super::optimist;
use super::puzzle::Puzzle;
use super::shortening::{follow, shorten};
use super::story::{self, Doing};
use crate::engine::rules::{Action, Situation, State, play};

/// About a second's, so that the window does not seem to hang.
const HINT_WORK: u64 = 5_000_000;
const GLANCE_WORK: u64 = 500_000;
const MOST_BYTES: usize = 50 << 20;

pub enum Hint {
    Next(Doing),
    Stuck,
    /// There is no ending, or none is left to find.
    NothingToFind,
    NoIdea,
}

/// The game as it will be when the party has come to rest, on its own feet.
fn at_rest(now: Situation<'_>) -> State {
    let mut state = now.state.clone();
    for _ in 0..10_000 {
        if play::step(now.rules, &mut state, Action::Ghost(false), &mut ()) {
            break;
        }
        play::tick(now.rules, &mut state, &mut ());
    }
    state
}

/// With an ending that is still to be reached, and a party that is not in the rock.
fn puzzle_for<'a>(
    now: Situation<'a>,
    state: &State,
    meter: &'a Meter<'a>,
) -> Result<Puzzle<'a>, Hint> {
    let puzzle = Puzzle::new(now.rules, state, Goal::Ending, &[], meter).ok_or(Hint::NoIdea)?;
    let endings = &puzzle.chart.endings;
    if endings.is_empty()
        || endings.iter().any(|&id| now.device(id).state.spent && !now.rules.device(id).state.spent)
    {
        return Err(Hint::NothingToFind);
    }
    puzzle.chart.index(state.party().pose.place()).ok_or(Hint::NoIdea)?;
    Ok(puzzle)
}

pub fn hint(now: Situation<'_>) -> Hint {
    let (meter, state) = (Meter::new(HINT_WORK, &|| false), at_rest(now));
    let puzzle = match puzzle_for(now, &state, &meter) {
        Ok(puzzle) => puzzle,
        Err(hint) => return hint,
    };
    let mut way = match judge(&puzzle, &state, MOST_BYTES) {
        Judgement::Way(errands) => errands,
        Judgement::Hopeless(_) => return Hint::Stuck,
        Judgement::Unknown(_) => return Hint::NoIdea,
    };
    shorten(&puzzle, &state, &mut way, |player| player.news.has_won);
    let beats =
        meter.in_overtime(|| follow(&puzzle, &state, &way)).map(|it| it.beats).unwrap_or_default();
    let doings = Vec::from_iter(story::tell(&puzzle, &state, &beats).doings.into_iter().flatten());
    Doing::first_of_note(&doings, |id| puzzle.needs.is_needed(id))
        .cloned()
        .map_or(Hint::NoIdea, Hint::Next)
}

/// Whether a glance proves that no ending can be reached.
pub fn is_stuck(now: Situation<'_>) -> bool {
    let (meter, state) = (Meter::new(GLANCE_WORK, &|| false), at_rest(now));
    puzzle_for(now, &state, &meter).is_ok_and(|puzzle| optimist::is_hopeless(&puzzle, &state))
}
