//! Solves a dungeon from its start, and puts what is found into replays and words.

use super::errand::Errand;
use super::goal::{Goal, Quest};
use super::judging::{Judgement, Shortfall, judge};
use super::meter::{Halt, Meter};
use super::optimist::Hindrance;
use super::player::Beat;
use super::puzzle::Puzzle;
use super::shortening::{follow, shorten};
use super::story;
use super::traps::{self, Snare, TrapSearch};
use super::words::whereabouts;
use crate::engine::formats::dungeon::Part;
use crate::engine::game::{Expectation, Game, Script, ScriptLine};
use crate::engine::grid::Place;
use crate::engine::rules::State;
use crate::engine::world::{Dungeon, Registry};
use std::sync::Arc;

/// How much a search may do. Only `should_stop` can make its result differ between machines.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    /// The work for the verdict, and for the traps after it. See [`Meter`].
    pub for_way: u64,
    pub for_traps: u64,
    /// Whether the way is made short, which takes about the work of finding it.
    pub shortens: bool,
    pub most_bytes: usize,
    pub should_stop: &'a dyn Fn() -> bool,
}

impl Effort<'_> {
    /// That of `solve`.
    pub const USUAL: Self = Self {
        for_way: 1_000_000_000,
        for_traps: 30_000_000,
        shortens: true,
        most_bytes: 400 << 20,
        should_stop: &|| false,
    };
    /// That of the editor.
    #[cfg(feature = "editor")]
    pub const BACKGROUND: Self =
        Self { for_way: 100_000_000, for_traps: 15_000_000, most_bytes: 200 << 20, ..Self::USUAL };
    /// That of `check`.
    pub const BRIEF: Self =
        Self { for_way: 400_000, for_traps: 400_000, most_bytes: 50 << 20, ..Self::USUAL };
}

pub enum Solution {
    Finishable(Box<Walkthrough>),
    Unfinishable(Vec<Hindrance>),
    Unknown(Shortfall),
}

pub struct Walkthrough {
    pub script: Script,
    /// What matters in it, each in words and with its place.
    pub steps: Vec<(String, Place)>,
    /// The cells that the party comes to, in turn.
    pub route: Vec<Place>,
    pub ticks: u64,
    pub traps: Vec<Trap>,
    pub searched: TrapSearch,
}

pub struct Trap {
    /// The step that springs it, at what that is done to.
    pub step: Hindrance,
    /// Why the goal is then out of reach.
    pub cause: Hindrance,
    pub script: Script,
    pub is_intended: bool,
}

impl Trap {
    /// The step and the cause in one.
    pub fn message(&self, goal: Goal) -> String {
        let Hindrance { subject, message } = &self.cause;
        let mut cause = message.clone();
        for (word, other) in [("this ", "the "), ("these ", "the ")] {
            let Some((before, rest)) = message.split_once(word) else { continue };
            let noun = if rest.starts_with("false wall") {
                "false wall".len()
            } else {
                rest.find([' ', ',', ':']).unwrap_or(rest.len())
            };
            cause = format!(
                "{before}{other}{} at {}{}",
                &rest[..noun],
                whereabouts(subject.place),
                &rest[noun..]
            );
        }
        format!(
            "a player can get stuck here. {}, and {}: {cause}",
            self.step.message,
            goal.out_of_reach()
        )
    }
}

/// The party must be able to stand at the start.
pub fn solve(
    registry: &Arc<Registry>,
    dungeon: &Arc<Dungeon>,
    quest: impl Into<Quest>,
    effort: Effort<'_>,
) -> Solution {
    let Quest { goal, luggage, opening } = quest.into();
    let first_pose = opening.start.unwrap_or(dungeon.start);
    let played = |script: &Script| {
        let mut game = Game::new(registry.clone(), dungeon.clone(), first_pose);
        script.run_to_rest(&mut game).ok().map(|ticks| (game, ticks))
    };
    let meter = Meter::new(effort.for_way.saturating_add(effort.for_traps), effort.should_stop);
    let no_start =
        Shortfall { halt: Halt::Work, furthest: dungeon.start.place(), zones: 0, states: 0 };
    let Some((game, settling)) = played(&opening) else { return Solution::Unknown(no_start) };
    let after_opening = |script: &mut Script| {
        let mut whole = Script::starting_at(first_pose);
        whole.lines.clone_from(&opening.lines);
        whole.add_wait(settling as u32);
        whole.lines.append(&mut script.lines);
        *script = whole;
    };
    let start = game.state().clone();
    let Some(puzzle) = Puzzle::new(game.now().rules, &start, goal, &luggage, &meter) else {
        return Solution::Unknown(no_start);
    };
    let tour = match meter.within(effort.for_way, || judge(&puzzle, &start, effort.most_bytes)) {
        Judgement::Way(errands) => errands,
        Judgement::Hopeless(causes) => return Solution::Unfinishable(causes),
        Judgement::Unknown(shortfall) => return Solution::Unknown(shortfall),
    };
    let mut way = tour.clone();
    let share = (meter.done() + 1_000_000).min(effort.for_way.saturating_sub(meter.done()));
    meter.within(if effort.shortens { share } else { 0 }, || {
        shorten(&puzzle, &start, &mut way, |player| player.news.has_won)
    });
    let Some(mut walkthrough) = meter.in_overtime(|| write_up(&puzzle, &start, &way)) else {
        return Solution::Unknown(no_start);
    };
    after_opening(&mut walkthrough.script);
    if played(&walkthrough.script).is_none() {
        return Solution::Unknown(no_start);
    }
    if effort.for_traps > 0 {
        let (snares, searched) = meter.within(effort.for_traps, || {
            traps::hunt(&puzzle, &start, [&way, &tour], effort.most_bytes)
        });
        walkthrough.traps = snares.into_iter().map(|snare| trap(&puzzle, &start, snare)).collect();
        walkthrough.searched = searched;
        walkthrough.traps.iter_mut().for_each(|trap| after_opening(&mut trap.script));
    }
    Solution::Finishable(walkthrough.into())
}

fn write_up(puzzle: &Puzzle<'_>, start: &State, way: &[Errand]) -> Option<Walkthrough> {
    let player = follow(puzzle, start, way).filter(|it| it.news.has_won)?;
    let (mut script, story) = script_of(puzzle, start, &player.beats);
    let expectation = if puzzle.goal == Goal::Ending {
        Expectation::Ending
    } else {
        Expectation::At(player.pose())
    };
    script.lines.push(ScriptLine::Expect((expectation, 0..0).into()));
    let steps =
        story.doings.iter().flatten().map(|it| (it.words(&puzzle.rules.registry), it.place));
    Some(Walkthrough {
        script,
        steps: steps.collect(),
        route: story.route,
        ticks: player.state.tick(),
        traps: Vec::new(),
        searched: TrapSearch::default(),
    })
}

fn script_of(puzzle: &Puzzle<'_>, start: &State, beats: &[Beat]) -> (Script, story::Story) {
    let (mut script, story) =
        (Script::starting_at(start.party().pose), story::tell(puzzle, start, beats));
    for (beat, doing) in beats.iter().zip(&story.doings) {
        let comment =
            doing.as_ref().map(|it| format!("{} ({})", it.words(&puzzle.rules.registry), it.place));
        script.lines.extend(comment.map(|words| ScriptLine::Comment(words.into())));
        match *beat {
            Beat::Act(action) => script.add(0, action),
            Beat::Wait(ticks) => script.add_wait(ticks),
        }
    }
    (script, story)
}

fn trap(puzzle: &Puzzle<'_>, start: &State, snare: Snare) -> Trap {
    let Snare { doing, is_delay, beats, cause, is_intended } = snare;
    let (mut script, _) = script_of(puzzle, start, &beats);
    script.lines.push(ScriptLine::Comment(format!("Now {}.", puzzle.goal.out_of_reach()).into()));
    let words = doing.words(&puzzle.rules.registry) + if is_delay { ", then wait" } else { "" };
    // A stack that play has made is in no file.
    let is_declared =
        |corner| puzzle.dungeon().site(doing.place).is_some_and(|it| !it.stack(corner).is_empty());
    let part = if matches!(doing.part, Part::Stack(it) if !is_declared(it)) {
        Part::Terrain
    } else {
        doing.part
    };
    Trap { step: Hindrance::at(doing.place, part, words), cause, script, is_intended }
}
