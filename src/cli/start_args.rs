//! The arguments that say where a game starts.

use crate::authoring::files;
use crate::engine::diagnostic::Diagnostic;
use crate::engine::formats::png;
use crate::engine::game::{Game, Script};
use crate::engine::grid::Pose;
use crate::engine::limits;
use crate::engine::pack::Pack;
use crate::engine::rules::Action;
use anyhow::{Context, Result, anyhow};
use std::path::{Path, PathBuf};

#[derive(clap::Args, Default)]
pub struct StartArgs {
    /// LEVEL,X,Y,FACING, as in 0,4,9,north, or a screenshot to take it from [default: the start]
    #[arg(long, value_name = "POSE", value_parser = pose, allow_hyphen_values = true)]
    at: Option<StartingPose>,
    /// Go on from a save file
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
}

fn pose(text: &str) -> Result<StartingPose, String> {
    if !text.to_lowercase().ends_with(".png") {
        return Ok(StartingPose { pose: text.parse()?, screenshot: None });
    }
    let bytes =
        files::read(Path::new(text), limits::PNG_BYTES).map_err(|cause| cause.to_string())?;
    let pose = png::recorded_pose(&bytes)
        .ok_or("it records no pose: only a PNG that Flagstone wrote does")?;
    Ok(StartingPose { pose, screenshot: Some(text.into()) })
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

    /// With `is_recorded`, the game keeps a script of all that is done in it.
    #[cfg(feature = "game")]
    pub fn game(&self, pack: &Pack, is_recorded: bool) -> Result<Game> {
        let (game, played) = self.game_after(pack, |game| {
            game.recording = is_recorded.then(|| Script::starting_at(game.party().pose))
        })?;
        // The player is then where it failed, and can look round.
        played.err().iter().for_each(super::output::diagnostic);
        Ok(game)
    }

    /// `prepare` has the game before anything is done in it. With the game comes the `expect` at
    /// which the replay stopped, if any.
    pub fn game_after(
        &self,
        pack: &Pack,
        prepare: impl FnOnce(&mut Game),
    ) -> Result<(Game, Result<(), Diagnostic>)> {
        let script = self.replay.as_deref().map(read_script).transpose()?.unwrap_or_default();
        let mut game = match &self.load {
            Some(path) => {
                let attempt = || pack.saved_game(&files::read(path, limits::SAVE_BYTES)?);
                attempt().with_context(|| format!("cannot load {}", path.display()))?
            }
            None => {
                let at = self.at.as_ref().map(|at| at.pose);
                let pose = at.or(script.start).unwrap_or(pack.dungeon.start);
                pack.game_at(pose)
                    .map_err(|cause| anyhow!("the party cannot stand at {pose}: {cause}"))?
            }
        };
        prepare(&mut game);
        if self.peaceful {
            game.act(Action::Peaceful(true));
        }
        if self.ghost {
            game.act(Action::Ghost(true));
        }
        let played = script.run(&mut game);
        Ok((game, played))
    }
}

fn read_script(path: &Path) -> Result<Script> {
    let name = path.display().to_string();
    let bytes =
        files::read(path, limits::XML_BYTES).with_context(|| format!("cannot read {name}"))?;
    Ok(Script::read(&name, &bytes)?)
}
