//! Puts one thing, a copy or the camera where the pointer is.

use super::gestures::Gesture;
use crate::authoring::edit::{Aim, Area, Brush, Trigger};
use crate::desktop::editor_ui::Editor;
use crate::desktop::editor_ui::inspector_tab::Tab;
use crate::desktop::editor_ui::tools::Tool;
use crate::engine::grid::{Place, Pose};
use crate::engine::world::{Device, DeviceKind, Feature, Item};

impl Editor {
    /// A trigger can be wired in the same drag.
    pub(super) fn put_brush(&mut self, aim: Aim) -> Option<Gesture> {
        let (mut brush, old_start) = (self.brush.clone(), self.document.dungeon().start);
        if let Brush::Device(Device { kind: DeviceKind::Creature { creature }, .. }) = &mut brush
            && aim.distance_to(aim.edges()[0]) < 0.35
        {
            creature.facing = aim.edges()[0];
        }
        let home = match &brush {
            Brush::Device(device) => {
                aim.home_for(device, self.level()).map_or(aim.cell(), |(cell, _)| cell)
            }
            _ => aim.cell(),
        };
        let outcome = self.document.put(aim, &brush);
        if !self.report(outcome) {
            return None;
        }
        // Someone who is following the guide keeps it in view, unless there is a text to type.
        self.selection = Some(Area::of_cell(home));
        if self.inspector.tab != Tab::Guide
            || matches!(&brush, Brush::Device(it) if it.kind.text().is_some())
        {
            self.inspector.tab = Tab::Cell;
        }
        let place = Place::new(aim.level, home);
        let trigger = match brush {
            Brush::Device(device) if device.kind.has_links() => {
                Some(Trigger::Device(place, self.level().devices(home).len() - 1))
            }
            Brush::Feature(Feature::Teleporter(_)) => Some(Trigger::Way(place)),
            _ => None,
        };
        self.lead_on(place, old_start);
        trigger.map(|trigger| Gesture::Wire { trigger, waits: self.needs_wire(trigger) })
    }

    /// An alcove or a holder is of use with no wire, and a picked copy may have its own.
    fn needs_wire(&self, trigger: Trigger) -> bool {
        let Trigger::Device(place, index) = trigger else { return true };
        let device = &self.level().devices(place.cell)[index];
        !device.kind.facts().holds_items
            && device.links.is_empty()
            && !matches!(device.kind, DeviceKind::Gate { .. } | DeviceKind::Counter)
    }

    /// Readies what naturally comes after putting the brush down.
    fn lead_on(&mut self, place: Place, old_start: Pose) {
        let dungeon = self.document.dungeon();
        match &self.brush {
            Brush::Start if self.camera == old_start => self.camera = dungeon.start,
            Brush::LockedDoor(key) => {
                let mut kinds = self.library.registry.kinds().iter();
                if let Some(kind) = kinds.find(|kind| kind.key.as_ref() == Some(key)) {
                    self.choose_brush(Brush::Item(Item::new(kind.id.clone())));
                    self.say(
                        "The door is locked. Now click a spot for its key, on this side of it.",
                    );
                }
            }
            Brush::Feature(Feature::Stairs(_)) if let Some(end) = dungeon.destination(place) => {
                self.say(format!(
                    "The stairs lead to level {}. Its tab is above the map.",
                    end.level
                ));
            }
            _ => {}
        }
    }

    pub(super) fn paste_at(&mut self, corner: Place) {
        let Some(clip) = &self.clipboard else { return };
        self.document.paste(clip, corner);
        let (area, grid) = (clip.area_at(corner.cell), Area::of_level(self.level()));
        self.select(Area::between(grid.nearest(area.north_west), grid.nearest(area.south_east)));
        self.tool = Tool::Select;
    }

    /// It faces the nearest edge of its cell or, if a wall was clicked, that wall.
    pub(super) fn place_camera(&mut self, aim: Aim) -> bool {
        let pose = match self.level().is_rock(aim.cell()) {
            true => {
                aim.face(self.level()).map(|(wall, side)| (wall.towards(side), side.opposite()))
            }
            false => Some((aim.cell(), aim.edges()[0])),
        };
        if let Some((cell, facing)) = pose {
            self.camera = Place::new(aim.level, cell).facing(facing);
        }
        self.report(pose.map(drop).ok_or("The camera stands on the floor."))
    }
}
