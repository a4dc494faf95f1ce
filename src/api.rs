//! The library's way in: load a pack, walk about in it, and draw frames.

use crate::authoring::import::{self, Unreadable};
use crate::authoring::loading;
use crate::engine::game::{Game, Script};
use crate::engine::grid::Pose;
use crate::engine::pack::{Loaded, Pack};
use crate::engine::pixels::Image;
use crate::engine::render::ScreenShape;
use crate::engine::render::{Hud, MOST_SCALE, Scene, Screen, View, blank_screen};
use anyhow::anyhow;
use std::fmt;
use std::path::Path;

/// Why something could not be done, in the words that the command line would use.
#[derive(Debug)]
pub struct Error(anyhow::Error);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.0)
    }
}

impl std::error::Error for Error {}

fn error(cause: impl Into<anyhow::Error>) -> Error {
    Error(cause.into())
}

impl Pack {
    /// Lays folders over the built-in pack, later over earlier.
    pub fn load(folders: &[impl AsRef<Path>]) -> Result<Self, Error> {
        loading::load(folders).and_then(whole).map_err(Error)
    }

    /// Lays a mod that is in memory over the built-in pack: paths such as `items.xml`, with their
    /// contents.
    pub fn from_memory(files: &[(&str, &[u8])]) -> Result<Self, Error> {
        let files = files.iter().map(|&(path, bytes)| (path.into(), bytes.into()));
        whole(loading::load_files("", files.collect())).map_err(Error)
    }

    /// The dungeon of a DUNGEON.DAT, with the built-in items and art.
    pub fn import(bytes: &[u8]) -> Result<Self, Error> {
        whole(loading::load_files("", import::import(bytes).map_err(Error)?.files)).map_err(Error)
    }

    /// The same with the art, the sounds and the names of a GRAPHICS.DAT.
    pub fn import_with_graphics(dungeon: &[u8], graphics: &[u8]) -> Result<Self, Error> {
        let imported = import::import_dressed(dungeon, graphics);
        let imported = imported
            .map_err(|(Unreadable::Dungeon(cause) | Unreadable::Graphics(cause))| Error(cause))?;
        whole(loading::load_files("", imported.files)).map_err(Error)
    }

    /// Where its dungeon starts.
    pub fn start(&self) -> Pose {
        self.dungeon.start
    }
}

fn whole(loaded: Loaded) -> anyhow::Result<Pack> {
    Ok(loaded.into_pack()?)
}

/// A screen to draw on: 320×200 at some whole scale, or a full view of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame(Image, ScreenShape);

impl Frame {
    /// `scale` is from 1 to 16.
    pub fn new(scale: usize) -> Result<Self, Error> {
        match scale {
            1..=MOST_SCALE => Ok(Self(blank_screen(scale), ScreenShape::Classic(scale))),
            _ => Err(Error(anyhow!("the scale must be from 1 to {MOST_SCALE}, not {scale}"))),
        }
    }

    /// One that the dungeon fills, from 320×200 to 5120×3200.
    pub fn full_view(width: usize, height: usize) -> Result<Self, Error> {
        let size = ScreenShape::parse_size(&format!("{width}x{height}"))
            .map_err(|why| Error(anyhow!(why)))?;
        Ok(Self(ScreenShape::Full(size).blank(), ScreenShape::Full(size)))
    }

    pub fn width(&self) -> usize {
        self.0.width()
    }

    pub fn height(&self) -> usize {
        self.0.height()
    }

    /// Row by row from the top left. Red is in the lowest byte, then green, blue and alpha.
    pub fn pixels(&self) -> &[u32] {
        self.0.pixels()
    }
}

/// A game in progress. Its time passes only when it is told to.
#[derive(Clone)]
pub struct Viewer {
    pack: Pack,
    game: Game,
}

impl Viewer {
    /// A new game, with the party at a pose.
    pub fn new(pack: &Pack, pose: Pose) -> Result<Self, Error> {
        let game = pack.game_at(pose).map_err(|cause| Error(anyhow!(cause)))?;
        Ok(Self { pack: pack.clone(), game })
    }

    /// Goes on from the contents of a save file.
    pub fn from_save(pack: &Pack, save: &[u8]) -> Result<Self, Error> {
        let game = pack.saved_game(save).map_err(Error)?;
        Ok(Self { pack: pack.clone(), game })
    }

    /// The contents of a save file.
    pub fn save(&self) -> Result<Vec<u8>, Error> {
        self.game.to_save().map_err(Error)
    }

    /// Where the party is or, in mid-move, will be.
    pub fn pose(&self) -> Pose {
        self.game.party().pose
    }

    /// Plays a replay script from where the party stands, until all is at rest. An `expect` that
    /// fails is an error.
    pub fn replay(&mut self, script: &[u8]) -> Result<(), Error> {
        Script::read("the script", script).and_then(|it| it.run(&mut self.game)).map_err(error)
    }

    /// Starts one action, written as in a replay script: `forward`, `turn left`, `use`.
    pub fn begin(&mut self, action: &str) -> Result<(), Error> {
        self.game.act(action.parse().map_err(|cause: String| Error(anyhow!(cause)))?);
        Ok(())
    }

    /// Lets ticks of 1/60 s pass.
    pub fn wait(&mut self, ticks: u32) {
        self.game.wait(ticks.into());
    }

    /// Draws the whole screen, as `flagstone render` does.
    pub fn draw(&self, frame: &mut Frame) {
        let scene = Scene::of_game(&self.game, &self.pack.art, 0.0);
        Screen::new(&scene, &self.game, &Hud::default(), frame.1).draw(&mut frame.0);
    }

    /// Draws only the first-person viewport, which is 224×136 at (0, 33) before scaling,
    /// or all of a full view.
    pub fn draw_viewport(&self, frame: &mut Frame) {
        let scene = Scene::of_game(&self.game, &self.pack.art, 0.0);
        View::through(&scene, frame.1.lens()).draw(&mut frame.0);
    }
}
