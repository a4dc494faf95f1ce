//! Settles one state: finds a way on from it, or proves that there is none.

use super::ascent::Ascent;
use super::errand::Errand;
use super::exhaustion::{Exhausted, Exhaustion};
use super::meter::Halt;
use super::obstacles::first_step_beyond;
use super::optimist::{self, Hindrance};
use super::puzzle::Puzzle;
use crate::engine::formats::dungeon::Part;
use crate::engine::grid::Place;
use crate::engine::keyword::counted;
use crate::engine::rules::State;
use crate::engine::solver::goal::Goal;

/// The work that one progress may take in the first attempt, besides an amount for each cell.
const PATIENCE: u64 = 100_000;
const PATIENCE_A_CELL: u64 = 3000;
/// Once trying every action has run out of memory, a small dungeon gets only this many more attempts.
const LAST_ATTEMPTS: u32 = 12;

/// How far, in steps, the first tries from the middle of a game go for an errand, and the work of each.
const NEIGHBOURHOODS: [u32; 2] = [4, 16];
const NEIGHBOURHOOD_WORK: u64 = 3_000_000;

pub enum Judgement {
    Way(Vec<Errand>),
    Hopeless(Vec<Hindrance>),
    Unknown(Shortfall),
}

/// How far a search got, and what stopped it.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortfall {
    pub halt: Halt,
    /// Where the party was when it had been in the most zones, and how many those were.
    pub furthest: Place,
    pub zones: usize,
    /// How many states it tried one action at a time.
    pub states: usize,
}

pub fn judge(puzzle: &Puzzle<'_>, state: &State, most_bytes: usize) -> Judgement {
    let (meter, here) = (puzzle.meter, state.party().pose.place());
    if puzzle.has_arrived(state) {
        return Judgement::Way(Vec::new());
    }
    if let Some(causes) = optimist::disprove(puzzle, state, false) {
        return Judgement::Hopeless(causes);
    }
    let mut exhaustion = Exhaustion::new(puzzle, state);
    let mut shortfall = Shortfall { halt: Halt::Work, furthest: here, zones: 0, states: 0 };
    let (patience, mut attempts_left) =
        (PATIENCE + PATIENCE_A_CELL * puzzle.chart.cells.len() as u64, LAST_ATTEMPTS);
    // A short leg of a long way is most likely settled by what is near, and the rest only distracts.
    for furthest in
        NEIGHBOURHOODS.into_iter().filter(|_| puzzle.is_resumed && puzzle.goal != Goal::Ending)
    {
        let mut ascent = Ascent::new(puzzle, state, 0);
        ascent.furthest = furthest;
        if meter.within(NEIGHBOURHOOD_WORK, || ascent.climb(NEIGHBOURHOOD_WORK)) {
            return Judgement::Way(ascent.errands);
        }
    }
    let is_small = puzzle.chart.cells.len() < 100;
    for attempt in (0..).take_while(|_| !meter.is_spent()) {
        let (mut ascent, before) = (Ascent::new(puzzle, state, attempt), meter.done());
        if ascent.climb(patience << (attempt / 3).min(16)) {
            return Judgement::Way(ascent.errands);
        }
        if ascent.zones_seen > shortfall.zones {
            (shortfall.zones, shortfall.furthest) =
                (ascent.zones_seen, ascent.state.party().pose.place());
        }
        if attempt == 0
            && let Some(causes) = optimist::disprove(puzzle, state, true)
        {
            return Judgement::Hopeless(causes);
        }
        // A small dungeon is likelier to be settled by this than by another attempt.
        let spent = meter.done() - before;
        let share = if is_small { spent * 4 } else { spent / 8 }.max(PATIENCE << attempt.min(4));
        match meter.within(share, || exhaustion.search(most_bytes, |_, player| player.news.has_won))
        {
            Exhausted::Found(beats) => {
                return Judgement::Way(beats.into_iter().map(Errand::of_beat).collect());
            }
            Exhausted::Nothing => {
                return Judgement::Hopeless(vec![last_obstacle(puzzle, &exhaustion)]);
            }
            Exhausted::Halted(halt) => {
                (shortfall.halt, shortfall.states) = (halt, exhaustion.states())
            }
        }
        attempts_left = attempts_left.saturating_sub((shortfall.halt == Halt::Memory).into());
        if attempts_left == 0 && is_small {
            break;
        }
    }
    Judgement::Unknown(Shortfall {
        halt: if meter.is_stopped() { Halt::Time } else { shortfall.halt },
        ..shortfall
    })
}

fn last_obstacle(puzzle: &Puzzle<'_>, exhaustion: &Exhaustion<'_>) -> Hindrance {
    let endings = &puzzle.chart.endings;
    let is_wanted = |place| {
        puzzle.goal.is_met_at(place)
            || puzzle.goal == Goal::Ending && endings.iter().any(|it| it.place == place)
    };
    let tried = format!(
        "every order of actions has been tried, in {}",
        counted(exhaustion.states(), "state")
    );
    if exhaustion.stood.iter().any(|&place| puzzle.goal.is_met_at(place)) {
        let message = format!("{} can be reached, but not with those items: {tried}", puzzle.goal);
        return Hindrance::at(puzzle.dungeon().start.place(), Part::Start, message);
    }
    match (
        first_step_beyond(puzzle, &|it| exhaustion.stood.contains(&it), &is_wanted, &[]),
        endings.first(),
    ) {
        (Some((_, place)), _) => {
            let feature = puzzle.dungeon().feature(place).map(|it| it.tag().replace('_', " "));
            let (part, what) =
                feature.map_or((Part::Terrain, "cell".into()), |it| (Part::Feature, it));
            Hindrance::at(place, part, format!("the party can never get past this {what}: {tried}"))
        }
        (None, Some(id)) if puzzle.goal == Goal::Ending => Hindrance::at(
            id.place,
            Part::Device(id.index),
            format!("this ending never gets what it needs: {tried}"),
        ),
        _ => Hindrance::at(
            puzzle.dungeon().start.place(),
            Part::Start,
            format!("{}: {tried}", puzzle.goal.out_of_reach()),
        ),
    }
}
