//! What the editor is to open, or to do next.

use crate::engine::world::Dungeon;
use std::path::PathBuf;

/// What to open.
#[derive(Clone, Default)]
pub struct Opening {
    /// The pack whose dungeon.xml is edited. It need not exist yet.
    pub folder: Option<PathBuf>,
    /// Packs whose items and pictures lie over it.
    pub mods: Vec<PathBuf>,
    /// What to start from if there is no dungeon.xml, in place of the usual.
    pub dungeon: Option<Dungeon>,
}

/// What to do once unsaved work has been dealt with.
#[derive(Clone)]
pub(super) enum Next {
    Stay,
    Quit,
    Open(Opening),
}

/// Why dungeon.xml is looked at.
pub(super) enum Purpose {
    /// To take a changed one, if no work would be lost by that.
    Follow,
    /// To take it, whatever is unsaved.
    Take,
    /// To know whether there is anything to save first.
    Leave(Next),
}
