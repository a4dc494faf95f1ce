//! Leaves out of a list of errands those that it can do without.

use super::errand::Errand;
use super::player::Player;
use super::puzzle::Puzzle;
use crate::engine::rules::State;

const LONG_TICKS: u64 = 900;

/// Does errands in turn, up to the goal. None if one cannot be done.
pub fn follow<'a>(puzzle: &'a Puzzle<'a>, state: &State, errands: &[Errand]) -> Option<Player<'a>> {
    let mut player = Player::new(puzzle, state);
    errands.iter().try_for_each(|errand| errand.run(&mut player))?;
    Some(player)
}

/// `is_enough` must hold of a player who has done them all. It goes on while there is work left.
pub fn shorten(
    puzzle: &Puzzle<'_>,
    start: &State,
    errands: &mut Vec<Errand>,
    is_enough: impl Fn(&Player<'_>) -> bool,
) {
    // Of two errands that do as well, the long one must go first.
    leave_out(puzzle, start, errands, LONG_TICKS, &is_enough);
    leave_out(puzzle, start, errands, 0, &is_enough);
}

fn leave_out(
    puzzle: &Puzzle<'_>,
    start: &State,
    errands: &mut Vec<Errand>,
    least_ticks: u64,
    is_enough: &impl Fn(&Player<'_>) -> bool,
) {
    if puzzle.meter.is_spent() {
        return;
    }
    let mut states = vec![start.clone()];
    for errand in errands.iter() {
        let done =
            states.last().and_then(|state| follow(puzzle, state, std::slice::from_ref(errand)));
        let Some(player) = done else { return };
        states.push(player.state);
    }
    // From the end, so that what follows is already short. What is useless comes in runs.
    let (mut end, mut run) = (errands.len(), 1);
    while end > 0 && !puzzle.meter.is_spent() {
        let first = end.saturating_sub(run);
        let is_long = states[end].tick() - states[first].tick() >= least_ticks;
        if is_long
            && follow(puzzle, &states[first], &errands[end..]).is_some_and(|it| is_enough(&it))
        {
            errands.drain(first..end);
            (end, run) = (first, if least_ticks == 0 { run * 2 } else { 1 });
        } else if run > 1 {
            run = 1;
        } else {
            end -= 1;
        }
    }
}
