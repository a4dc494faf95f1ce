//! The arguments that say where a game starts.

use super::output;
use crate::authoring::files;
use crate::engine::formats::png;
use crate::engine::game::{Game, Script};
use crate::engine::grid::Pose;
use crate::engine::limits;
use crate::engine::moment::{Moment, Showing};
use crate::engine::pack::Pack;
use crate::engine::rules::Action;
use anyhow::{Context, Result, anyhow};
use std::path::{Path, PathBuf};

#[derive(clap::Args, Default)]
pub struct StartArgs {
    /// LEVEL,X,Y,FACING, as in 0,4,9,north, or a screenshot to go on from [default: the start]
    #[arg(long, value_name = "POSE", value_parser = pose, allow_hyphen_values = true)]
    at: Option<StartingPose>,
    /// Go on from a save file, or from a screenshot with the dungeon as it was then
    #[arg(long, value_name = "FILE", conflicts_with = "at")]
    pub load: Option<PathBuf>,
    /// Run a replay script first
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    /// Pass through walls and doors
    #[arg(long)]
    pub ghost: bool,
    /// Let no creature chase or catch the party
    #[arg(long)]
    pub peaceful: bool,
    /// Walk a gallery of the pack's items, in place of its dungeon
    #[arg(long)]
    pub showroom: bool,
}

#[derive(Clone)]
struct StartingPose {
    pose: Pose,
    /// Where it was read from, if it was not typed.
    screenshot: Option<PathBuf>,
    moment: Option<Box<Moment>>,
}

fn pose(text: &str) -> Result<StartingPose, String> {
    if !text.to_lowercase().ends_with(".png") {
        return Ok(StartingPose { pose: text.parse()?, screenshot: None, moment: None });
    }
    let bytes =
        files::read(Path::new(text), limits::PNG_BYTES).map_err(|cause| cause.to_string())?;
    let pose = png::recorded_pose(&bytes)
        .ok_or("it records no pose: `flagstone locate` finds where it was taken")?;
    let moment = Moment::in_png(&bytes).map_err(|cause| cause.to_string())?.map(Box::new);
    Ok(StartingPose { pose, screenshot: Some(text.into()), moment })
}

impl StartArgs {
    /// The files that these arguments name.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let screenshot = self.at.iter().flat_map(|at| &at.screenshot);
        screenshot.chain(&self.load).chain(&self.replay).cloned().collect()
    }

    /// The pack with the dungeon that is to be played.
    pub fn staged(&self, pack: Pack) -> Pack {
        if self.showroom { pack.with_showroom() } else { pack }
    }

    /// Whether it is a new game from the start.
    #[cfg(feature = "game")]
    pub fn is_plain(&self) -> bool {
        self.at.is_none() && self.load.is_none() && self.replay.is_none()
    }

    /// The game before anything is done in it, and the replay. A recording has to begin at a pose,
    /// so with `is_recorded` a screenshot gives no more than that.
    pub fn opening(&self, pack: &Pack, is_recorded: bool) -> Result<GameStart> {
        let script = self.replay.as_deref().map(read_script).transpose()?.unwrap_or_default();
        let mut moment = self.at.as_ref().and_then(|at| at.moment.as_deref().cloned());
        moment.take_if(|_| is_recorded);
        if moment.take_if(|moment| !moment.is_of(pack)).is_some() {
            output::note(
                "warning: the dungeon has changed since the screenshot, so only its pose is taken; \
                 --load gives the game as it was",
            );
        }
        let mut game = match (&self.load, &moment) {
            (Some(path), _) => {
                let mut attempt = || {
                    let bytes = files::read(path, limits::SAVE_BYTES)?;
                    moment = Moment::in_png(&bytes)?;
                    moment.as_ref().map_or_else(|| pack.saved_game(&bytes), |it| it.game(pack))
                };
                attempt().with_context(|| format!("cannot load {}", path.display()))?
            }
            (None, Some(moment)) => moment.game(pack).context("cannot load the screenshot")?,
            (None, None) => {
                let at = self.at.as_ref().map(|at| at.pose);
                new_game(pack, at.or(script.start))?
            }
        };
        game.recording = is_recorded.then(|| Script::starting_at(game.party().pose));
        if self.peaceful {
            game.act(Action::Peaceful(true));
        }
        if self.ghost {
            game.act(Action::Ghost(true));
        }
        // Even an empty script would let a screenshot's move come to its end.
        let script = (self.replay.is_some() || moment.is_none()).then_some(script);
        Ok(GameStart { game, script, showing: moment.map(|it| it.showing) })
    }
}

pub struct GameStart {
    pub game: Game,
    pub script: Option<Script>,
    /// If the game is a screenshot's.
    pub showing: Option<Showing>,
}

impl GameStart {
    /// Plays the replay. If an `expect` fails, it says so, stops there and returns false.
    pub fn play(&mut self) -> bool {
        let played = self.script.as_ref().map_or(Ok(()), |script| script.run(&mut self.game));
        played.inspect_err(output::diagnostic).is_ok()
    }
}

/// At a pose, or else at the dungeon's start.
pub fn new_game(pack: &Pack, pose: Option<Pose>) -> Result<Game> {
    let pose = pose.unwrap_or(pack.dungeon.start);
    pack.game_at(pose).map_err(|cause| anyhow!("the party cannot stand at {pose}: {cause}"))
}

pub fn read_script(path: &Path) -> Result<Script> {
    let name = path.display().to_string();
    let bytes =
        files::read(path, limits::XML_BYTES).with_context(|| format!("cannot read {name}"))?;
    Ok(Script::read(&name, &bytes)?)
}
