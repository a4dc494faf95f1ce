//! `flagstone solve`

use super::destination::{self, FileType};
use super::{ExitStatus, output, pack_args::PackArgs, start_args};
use crate::authoring::{files, solving};
use crate::engine::diagnostic::{Diagnostic, Severity, Source};
use crate::engine::game::{Script, ScriptLine};
use crate::engine::keyword::{counted, did_you_mean};
use crate::engine::pack::Pack;
use crate::engine::solver::{
    self, Effort, Goal, Halt, Quest, Shortfall, Solution, Trap, Walkthrough,
};
use crate::engine::world::Name;
use anyhow::{Result, anyhow, bail};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// What the program and the pack take, besides the search.
const BASE_MEGABYTES: usize = 100;

/// Prove that a dungeon can be finished, and find where a player can get stuck
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone solve my-dungeon -o way.txt")]
pub struct Args {
    #[command(flatten)]
    packs: PackArgs,
    /// Look for a way to a level or a cell, in place of an ending
    #[arg(long, value_name = "LEVEL[,X,Y]", allow_hyphen_values = true)]
    to: Option<Goal>,
    /// Arrive with this item; give it twice for two
    #[arg(long, value_name = "ID", requires = "to")]
    carrying: Vec<String>,
    /// Play this replay first, and look for a way on from its end
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Write the way as a replay, and each trap beside it as NAME-trap-N
    #[arg(short, long, value_name = "REPLAY")]
    output: Option<PathBuf>,
    /// How much to search for traps: 0 for not at all
    #[arg(long, value_name = "TIMES", default_value_t = 1)]
    trap_effort: u16,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    time: u32,
    /// Use no more than about this much memory
    #[arg(long, value_name = "MB", default_value_t = 500, value_parser = clap::value_parser!(u16).range(120..))]
    memory: u16,
    /// Print the verdict, the causes and the traps as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitStatus> {
        let inputs = self.inputs();
        self.output
            .iter()
            .try_for_each(|path| destination::check(path, FileType::Replay, &inputs))?;
        let mut loaded = self.packs.check()?;
        let source = loaded.dungeon_source.take().unwrap_or_else(|| Source::new("dungeon.xml", ""));
        let (pack, goal) =
            (self.packs.translated(loaded.into_pack()?)?, self.to.unwrap_or(Goal::Ending));
        check_goal(&pack, goal)
            .map_err(|cause| anyhow!("cannot look for a way to {goal}: {cause}"))?;
        let quest = Quest { goal, luggage: self.luggage(&pack)?, opening: self.opening(&pack)? };
        let deadline = Instant::now() + Duration::from_secs(self.time.into());
        let effort = Effort {
            for_way: u64::MAX,
            for_traps: Effort::USUAL.for_traps * u64::from(self.trap_effort),
            most_bytes: (usize::from(self.memory) - BASE_MEGABYTES) << 20,
            should_stop: &|| Instant::now() > deadline,
            ..Effort::USUAL
        };
        let solution = solver::solve(&pack.registry, &pack.dungeon, quest, effort);
        let (mut value, diagnostics, summary) = match &solution {
            Solution::Finishable(way) => self.tell_of_way(way, goal, &source)?,
            Solution::Unfinishable(causes) => {
                let causes =
                    causes.iter().map(|it| (Severity::Error, &it.subject, it.message.clone()));
                let causes = solving::located(&source, causes);
                let summary = format!("unfinishable: {}", goal.out_of_reach());
                (json!({"verdict": "unfinishable", "causes": causes}), causes, summary)
            }
            Solution::Unknown(shortfall) => self.tell_of_shortfall(shortfall, goal),
        };
        if self.json {
            for list in ["causes", "traps"] {
                value[list] = value.get(list).cloned().unwrap_or(json!([]));
            }
            output::json(&value)?;
        } else {
            let colour = output::is_colourful(&std::io::stdout());
            for diagnostic in &diagnostics {
                output::exact_line(format_args!("{}\n", diagnostic.render(colour)))?;
            }
            output::line(summary)?;
        }
        let is_sound = matches!(&solution, Solution::Finishable(way) if way.traps.iter().all(|it| it.is_intended));
        Ok(if is_sound { ExitStatus::Success } else { ExitStatus::Found })
    }

    fn inputs(&self) -> Vec<PathBuf> {
        self.packs.inputs().into_iter().chain(self.replay.clone()).collect()
    }

    fn luggage(&self, pack: &Pack) -> Result<Vec<Name>> {
        let known = |id: &String| match pack.registry.kind(id) {
            Some(kind) => Ok(kind.id.clone()),
            None => {
                let ids = pack.registry.kinds().iter().map(|kind| &*kind.id);
                Err(anyhow!("--carrying: no item has the id '{id}'{}", did_you_mean(id, ids)))
            }
        };
        self.carrying.iter().map(known).collect()
    }

    fn opening(&self, pack: &Pack) -> Result<Script> {
        let Some(path) = &self.replay else { return Ok(Script::default()) };
        let script = start_args::read_script(path)?;
        let mut game = start_args::new_game(pack, script.start)?;
        script.run(&mut game)?;
        if game.state().is_ghost() || game.state().is_instant() {
            bail!(
                "a way is found in ordinary play, so end {} with 'ghost off; instant off'",
                path.display()
            );
        }
        if self.to.is_none() && game.ending().is_some() {
            bail!("{} already leads to an ending", path.display());
        }
        let place = game.party().pose.place();
        pack.dungeon
            .check_standing(place)
            .map_err(|cause| anyhow!("{} ends at {place}: {cause}", path.display()))?;
        Ok(script)
    }

    /// Writes its replays too.
    fn tell_of_way(
        &self,
        way: &Walkthrough,
        goal: Goal,
        source: &Source,
    ) -> Result<(Value, Vec<Diagnostic>, String)> {
        let (intended, traps): (Vec<_>, Vec<_>) = way.traps.iter().partition(|it| it.is_intended);
        let paths =
            self.output.iter().flat_map(|path| (1..=traps.len()).map(|it| trap_path(path, it)));
        let (paths, inputs) = (Vec::from_iter(paths), self.inputs());
        paths.iter().try_for_each(|path| destination::check(path, FileType::Replay, &inputs))?;
        let scripts = [&way.script].into_iter().chain(traps.iter().map(|it| &it.script));
        for (path, script) in self.output.iter().chain(&paths).zip(scripts) {
            files::write(path, script.to_string().as_bytes())?;
        }
        let located = |traps: &[&Trap]| {
            let traps =
                traps.iter().map(|it| (Severity::Warning, &it.step.subject, it.message(goal)));
            solving::located(source, traps)
        };
        let described = |traps: &[&Trap], paths: &[PathBuf]| {
            let all =
                traps.iter().zip(located(traps)).enumerate().map(|(index, (trap, diagnostic))| {
                    let mut value = json!(diagnostic);
                    value["place"] = json!(trap.step.subject.place.to_string());
                    value["replay"] = json!(trap.script.to_string());
                    value["replay_file"] = json!(paths.get(index).map(|it| it.to_string_lossy()));
                    value
                });
            Vec::from_iter(all)
        };
        let actions = way.script.lines.iter().filter(|it| matches!(it, ScriptLine::Act(_))).count();
        let steps =
            way.steps.iter().map(|(words, place)| json!({"do": words, "place": place.to_string()}));
        let value = json!({
            "verdict": "finishable",
            "actions": actions,
            "ticks": way.ticks,
            "steps": Vec::from_iter(steps),
            "route": Vec::from_iter(way.route.iter().map(ToString::to_string)),
            "replay": way.script.to_string(),
            "traps": described(&traps, &paths),
            "intended_traps": described(&intended, &[]),
            "searched": way.searched,
        });
        let mut lines = vec![format!(
            "finishable: {} and {} of play lead to {goal}",
            counted(actions, "action"),
            counted(way.ticks.div_ceil(60) as usize, "second")
        )];
        lines.push(self.trap_summary(way, traps.len(), intended.len()));
        for (index, trap) in traps.iter().enumerate() {
            let actions =
                trap.script.lines.iter().filter(|it| !matches!(it, ScriptLine::Comment(_)));
            lines.push(match paths.get(index) {
                Some(path) => format!("trap {} is sprung by {}", index + 1, path.display()),
                None => format!(
                    "trap {} is sprung by: {}",
                    index + 1,
                    Vec::from_iter(actions.map(ToString::to_string)).join("; ")
                ),
            });
        }
        Ok((value, located(&traps), lines.join("\n")))
    }

    fn trap_summary(&self, way: &Walkthrough, traps: usize, intended: usize) -> String {
        if self.trap_effort == 0 {
            return "traps were not looked for".into();
        }
        let searched = way.searched;
        let mut words = if traps == 0 { "no trap".into() } else { counted(traps, "trap") };
        if intended > 0 {
            words += &format!(", besides {intended} marked as intended,");
        }
        words += &format!(
            " in {} from {}",
            counted(searched.steps, "step"),
            counted(searched.states, "state")
        );
        words += if searched.is_complete {
            ", which are all that reasonable steps lead to"
        } else {
            " on and near that way"
        };
        if searched.undecided > 0 {
            words +=
                &format!("; {} of those steps were not followed to the end", searched.undecided);
        }
        words
    }

    fn tell_of_shortfall(
        &self,
        shortfall: &Shortfall,
        goal: Goal,
    ) -> (Value, Vec<Diagnostic>, String) {
        let Shortfall { halt, furthest, zones, states } = *shortfall;
        let limit = match halt {
            Halt::Memory => format!("the limit of {} MB (--memory)", self.memory),
            Halt::Time | Halt::Work => {
                format!("the limit of {} (--time)", counted(self.time as usize, "second"))
            }
        };
        let summary = format!(
            "unknown: a way to {goal} was neither found nor disproved within {limit}\n\
             the furthest try came through {} to cell {} of level {}, and it tried {} an action at a time",
            counted(zones, "area"),
            furthest.cell,
            furthest.level,
            counted(states, "state"),
        );
        let value = json!({"verdict": "unknown", "stopped_by": halt, "furthest": furthest.to_string(), "areas": zones, "states": states});
        (value, Vec::new(), summary)
    }
}

fn check_goal(pack: &Pack, goal: Goal) -> Result<(), String> {
    match goal {
        Goal::Cell(place) => pack.dungeon.check_standing(place),
        Goal::Level(level) if level >= pack.dungeon.levels.len() => {
            Err(format!("the last is level {}", pack.dungeon.levels.len() - 1))
        }
        _ => Ok(()),
    }
}

fn trap_path(way: &Path, number: usize) -> PathBuf {
    let mut name = way.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-trap-{number}."));
    name.push(way.extension().unwrap_or("txt".as_ref()));
    way.with_file_name(name)
}
