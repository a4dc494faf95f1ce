//! What the cards of the inspector share.

use crate::authoring::edit::Trigger;
use crate::desktop::editor_ui::library::Library;
use crate::engine::grid::{Place, Pose};
use crate::engine::world::Dungeon;

/// What a card's fields need besides their own value.
pub struct CardContext<'a> {
    pub dungeon: &'a Dungeon,
    pub library: &'a Library,
    pub place: Place,
    pub request: Option<InspectorRequest>,
}

/// What a card asks of the editor.
pub enum InspectorRequest {
    GoTo(Place),
    Wire(Trigger),
    Look(Pose),
    /// For the creature with this index on the cell.
    Route(usize),
}
