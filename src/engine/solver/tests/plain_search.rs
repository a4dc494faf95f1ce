//! Tries every line that a replay can have, on whole states. It shares no code with the solver.

use crate::engine::grid::Side;
use crate::engine::keyword::Keyword;
use crate::engine::rules::{Action, Event, Reach, Rules, Situation, State, Step, play};
use rustc_hash::FxHashMap;

/// Pressing a timed button again and again would never end.
const MOST_SIGNALS: usize = 3;

#[derive(Default)]
pub struct StateGraph {
    /// For each state, those that lead to it, and whether by putting something down or throwing it.
    sources: Vec<Vec<(usize, bool)>>,
    winners: Vec<usize>,
    pub is_complete: bool,
    is_cut_short: bool,
}

fn actions(now: Situation<'_>) -> Vec<Action> {
    let (state, reaches) = (now.state, Reach::ALL.iter().copied());
    let mut all = Vec::from_iter(Step::ALL.iter().map(|&it| Action::Step(it)));
    all.extend([Action::Turn(Side::Left), Action::Turn(Side::Right), Action::Use, Action::Apply]);
    all.extend(
        reaches.clone().filter(|&it| now.top_item(it).is_some()).map(Some).map(Action::Take),
    );
    if state.party().hand.is_some() {
        all.extend(Side::ALL.iter().map(|&it| Action::Throw(it)).chain(reaches.map(Action::Drop)));
        all.extend([Action::Stow, Action::Look, Action::Strike, Action::Unpack(0)]);
    }
    let slots = (0..state.party().slots.len()).filter(|&it| state.party().slots[it].is_some());
    all.into_iter().chain(slots.flat_map(|it| [Action::Slot(it), Action::Combine(it)])).collect()
}

/// With no action, it waits for as long as a step takes.
fn after(rules: &Rules, state: &State, action: Option<Action>) -> (State, bool) {
    let (mut state, mut events) = (state.clone(), Vec::new());
    match action {
        Some(action) => {
            while !play::step(rules, &mut state, action, &mut events) {
                play::tick(rules, &mut state, &mut events);
            }
        }
        None => (0..12).for_each(|_| play::tick(rules, &mut state, &mut events)),
    }
    while !state.is_at_rest() {
        play::tick(rules, &mut state, &mut events);
    }
    (state, events.iter().any(|event| matches!(event, Event::Ended(_))))
}

impl StateGraph {
    pub fn explore(rules: &Rules, start: &State, most_states: usize) -> Self {
        let mut graph = Self { sources: vec![Vec::new()], ..Self::default() };
        let (mut states, mut numbers) =
            (vec![start.clone()], FxHashMap::from_iter([(start.clone(), 0)]));
        for from in 0..most_states {
            let Some(state) = states.get(from).cloned() else {
                return Self { is_complete: !graph.is_cut_short, ..graph };
            };
            for action in
                actions(Situation { rules, state: &state }).into_iter().map(Some).chain([None])
            {
                let (next, has_won) = after(rules, &state, action);
                if has_won {
                    graph.winners.push(from);
                } else if next.signals().count() > MOST_SIGNALS {
                    graph.is_cut_short = true;
                } else if next != state {
                    let to = *numbers.entry(next).or_insert_with_key(|next| {
                        states.push(next.clone());
                        graph.sources.push(Vec::new());
                        states.len() - 1
                    });
                    graph.sources[to]
                        .push((from, matches!(action, Some(Action::Drop(_) | Action::Throw(_)))));
                }
            }
        }
        graph
    }

    pub fn is_finishable(&self) -> bool {
        !self.winners.is_empty()
    }

    /// Whether a party that puts nothing down can get to where no ending can be reached.
    pub fn has_trap(&self) -> bool {
        let (mut is_alive, mut waiting) = (vec![false; self.sources.len()], self.winners.clone());
        while let Some(state) = waiting.pop() {
            if !std::mem::replace(&mut is_alive[state], true) {
                waiting.extend(self.sources[state].iter().map(|&(from, _)| from));
            }
        }
        let mut is_tidy = vec![false; self.sources.len()];
        for state in 0..self.sources.len() {
            is_tidy[state] = state == 0
                || self.sources[state].iter().any(|&(from, is_loss)| is_tidy[from] && !is_loss);
        }
        is_tidy.iter().zip(is_alive).any(|(&is_tidy, is_alive)| is_tidy && !is_alive)
    }
}
