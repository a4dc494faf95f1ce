//! What a front end keeps for the game: saves, options, screenshots and the recording.

use super::Options;
use crate::engine::game::Script;
use crate::engine::pack::Pack;
use anyhow::Result;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveKind {
    /// Replaces the last of its kind.
    Quick,
    /// Replaces nothing.
    Numbered,
    /// Replaces the one that this run of the game made before.
    Automatic,
    /// The first of a new game, or of a party that is stuck. It leaves the last one for the player to go back to.
    AutomaticAnew,
}

#[derive(Clone, Debug)]
pub struct StoredSave {
    /// By which the storage finds it, and messages name it.
    pub id: String,
    /// `quick`, `save-001`, `auto-001`, or whatever the player has renamed it to.
    pub name: String,
    pub age: Duration,
}

#[derive(Clone, Debug)]
pub struct ListedDungeon {
    /// None for the built-in one.
    #[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only the desktop opens one"))]
    pub path: Option<std::path::PathBuf>,
    pub title: String,
    pub author: Option<String>,
    /// False for those that come with the program.
    pub is_players_own: bool,
}

pub trait Storage {
    /// Where the player keeps dungeons. None if this game cannot go on to another.
    fn dungeon_folder(&self) -> Option<String> {
        None
    }
    fn dungeons(&self) -> Vec<ListedDungeon> {
        Vec::new()
    }
    /// False in a browser, whose page only the player can close.
    fn can_quit(&self) -> bool {
        true
    }
    /// False for a walk that is not worth saving, such as one from the editor.
    fn keeps_saves(&self) -> bool;
    /// Those of the pack's dungeon, newest first.
    fn saves(&self, pack: &Pack) -> Vec<StoredSave>;
    fn read_save(&self, save: &StoredSave) -> Result<Vec<u8>>;
    fn write_save(&mut self, pack: &Pack, kind: SaveKind, bytes: &[u8]) -> Result<()>;
    /// Stores only the options that differ, since another copy of the game may have changed others.
    fn write_options(&mut self, before: &Options, after: &Options) -> Result<()>;
    /// Returns the name that it was given.
    fn write_screenshot(&mut self, png: &[u8]) -> Result<String>;
    /// Returns what the player should be told, if anything.
    fn write_recording(&mut self, script: &Script) -> Result<Option<String>>;
}
