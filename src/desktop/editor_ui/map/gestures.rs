//! What a press, a drag and a release do with each tool.
//!
//! A shape is shown by making it: each move takes back the last try and makes the next.

use crate::authoring::edit::{Aim, Area, Brush, Thing, Trigger, line, region};
use crate::desktop::editor_ui::tools::Tool;
use crate::desktop::editor_ui::{Editor, PendingClick};
use crate::engine::grid::Facing;
use crate::engine::world::Terrain;
use egui::Modifiers;

#[derive(Clone, Copy)]
pub struct Drag {
    kind: Gesture,
    from: Aim,
    last: Aim,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gesture {
    Stroke,
    Rectangle {
        digs: bool,
    },
    Room,
    Clear,
    Bury,
    Marquee,
    MoveArea(Area),
    MoveThing(Thing),
    /// If it is let go where it began, `waits` for a click on the target.
    Wire {
        trigger: Trigger,
        waits: bool,
    },
    AimCamera,
}

impl Drag {
    pub fn is_wire(&self) -> bool {
        self.trigger().is_some()
    }

    pub fn trigger(&self) -> Option<Trigger> {
        if let Gesture::Wire { trigger, .. } = self.kind { Some(trigger) } else { None }
    }

    /// The rectangle that is being dragged out. Only one that digs may leave the grid.
    pub fn shape(&self, grid: Area) -> Option<Area> {
        let (from, to) = (self.from.cell(), self.last.cell());
        match self.kind {
            Gesture::Room | Gesture::Rectangle { digs: true } => Some(Area::between(from, to)),
            Gesture::Marquee => Some(Area::between(grid.nearest(from), grid.nearest(to))),
            Gesture::Rectangle { .. } => {
                Some(Area::between(from, to).within(grid).unwrap_or(Area::of_cell(to)))
            }
            _ => None,
        }
    }
}

impl Editor {
    pub(super) fn press(&mut self, aim: Aim, held: Modifiers) {
        self.document.end_step();
        self.notice = None;
        let tool = if held.alt { Tool::Pick } else { self.tool };
        let gesture = match self.pending_click.take() {
            Some(PendingClick::Wire(trigger)) => Some(Gesture::Wire { trigger, waits: false }),
            Some(PendingClick::Paste) => return self.paste_at(aim.place()),
            Some(PendingClick::Route(home, _)) if home == aim.place() => None,
            Some(pending @ PendingClick::Route(home, index)) => {
                let outcome = self.document.extend_route(home, index, aim.place());
                self.report(outcome);
                self.document.end_step();
                return self.pending_click = Some(pending);
            }
            None => self.begin(tool, aim, held),
        };
        self.map.drag = gesture.map(|kind| Drag { kind, from: aim, last: aim });
        self.advance(aim, aim);
    }

    /// None for a tool whose work is done at the press.
    fn begin(&mut self, tool: Tool, aim: Aim, held: Modifiers) -> Option<Gesture> {
        let (dungeon, cell) = (self.document.dungeon(), aim.cell());
        let thing = self.thing_shown_at(aim);
        let area = self.selection.filter(|area| area.size() != (1, 1) && area.contains(cell));
        match tool {
            Tool::Select if held.shift => return Some(Gesture::Marquee),
            Tool::Select if let Some(area) = area => return Some(Gesture::MoveArea(area)),
            Tool::Select if let Some(thing) = thing => {
                self.select(Area::of_cell(thing.place(dungeon).cell));
                return Some(Gesture::MoveThing(thing));
            }
            Tool::Select => return Some(Gesture::Marquee),
            Tool::Pencil | Tool::Fill if self.brush.spreads() && !self.level().contains(cell) => {
                self.report(Err("That is beyond the edge. Dig a room there, and the level grows."));
                return (tool == Tool::Pencil).then_some(Gesture::Stroke);
            }
            Tool::Pencil if self.brush.spreads() => return Some(Gesture::Stroke),
            Tool::Pencil => return self.put_brush(aim),
            Tool::Rectangle => {
                let digs = matches!(self.brush, Brush::Terrain(it) if it != Terrain::Wall);
                return Some(Gesture::Rectangle { digs });
            }
            Tool::Room => return Some(Gesture::Room),
            Tool::Fill => self.document.paint(aim.level, region(self.level(), cell), &self.brush),
            Tool::Erase if let Some(thing) = thing => {
                let outcome = self.document.remove(thing);
                return self.report(outcome).then_some(Gesture::Clear);
            }
            Tool::Erase => return Some(Gesture::Bury),
            Tool::Pick => {
                let brush = thing.and_then(|thing| thing.brush(dungeon));
                self.choose_brush(brush.unwrap_or(Brush::Terrain(self.level().terrain(cell))));
            }
            Tool::Wire if let Some(trigger) = Trigger::at(dungeon, aim) => {
                return Some(Gesture::Wire { trigger, waits: true });
            }
            Tool::Wire => drop(
                self.report(Err("A wire starts at a trigger, such as a lock, a lever or a plate.")),
            ),
            Tool::Camera => return self.place_camera(aim).then_some(Gesture::AimCamera),
        }
        None
    }

    /// What is on a hidden layer cannot be taken hold of.
    pub(super) fn thing_shown_at(&self, aim: Aim) -> Option<Thing> {
        let (things, layers) = (Thing::all_at(self.document.dungeon(), aim), self.map.layers);
        things.into_iter().find(|thing| match thing {
            Thing::Start => true,
            Thing::Item(..) => layers.objects,
            _ => layers.overlays,
        })
    }

    pub(super) fn drag_to(&mut self, aim: Aim) {
        let Some(drag) = &mut self.map.drag else { return };
        let last = std::mem::replace(&mut drag.last, aim);
        if last.cell() != aim.cell() || matches!(drag.kind, Gesture::MoveThing(_)) && last != aim {
            self.advance(last, aim);
        }
    }

    fn advance(&mut self, last: Aim, aim: Aim) {
        let Some(drag @ Drag { kind, from, .. }) = self.map.drag else { return };
        let (level, shape) = (aim.level, drag.shape(Area::of_level(self.level())));
        let stroke = || line(last.cell(), aim.cell());
        let offset = (aim.cell().x - from.cell().x, aim.cell().y - from.cell().y);
        if !matches!(kind, Gesture::Stroke | Gesture::Clear | Gesture::Bury | Gesture::Wire { .. })
        {
            self.document.cancel_step();
        }
        match (kind, shape) {
            (Gesture::Stroke, _) => self.document.paint(level, stroke(), &self.brush),
            (Gesture::Bury, _) => self.document.bury(level, stroke()),
            // The cell that was pressed on loses only the thing that was aimed at.
            (Gesture::Clear, _) => self.document.clear(level, stroke().into_iter().skip(1)),
            (Gesture::Rectangle { .. } | Gesture::Room, Some(area)) => self.make_shape(kind, area),
            (Gesture::Marquee, Some(area)) => self.select(area),
            (Gesture::MoveArea(area), _) => {
                self.selection = Some(self.document.move_area(level, area, offset))
            }
            (Gesture::MoveThing(thing), _) => self.move_thing(thing, from, aim),
            (Gesture::AimCamera, _) if offset != (0, 0) => {
                let towards = |way: &Facing| way.offset().0 * offset.0 + way.offset().1 * offset.1;
                self.camera.facing =
                    Facing::ALL.into_iter().max_by_key(towards).unwrap_or(self.camera.facing);
            }
            _ => {}
        }
    }

    /// Makes as much of a rectangle or a room as is on the grid.
    fn make_shape(&mut self, kind: Gesture, area: Area) {
        let level = self.camera.level;
        match area.within(Area::of_level(self.level())) {
            Some(area) if kind == Gesture::Room => self.document.dig_room(level, area),
            Some(area) => self.document.paint(level, area.cells().collect(), &self.brush),
            None => {}
        }
    }

    /// The level grows only once the drag is over, since growing renumbers its cells.
    fn dig_beyond_grid(&mut self, kind: Gesture, area: Area) {
        self.document.cancel_step();
        match self.document.grow_to_hold(self.camera.level, area) {
            Ok((east, south)) => {
                self.make_shape(kind, area.moved((east, south)));
                self.camera.cell = self.camera.cell.moved(east, south);
                self.selection = self.selection.map(|it| it.moved((east, south)));
                self.map.viewport.follow_shift(east, south);
            }
            Err(refusal) => drop(self.report(Err(refusal))),
        }
    }

    fn move_thing(&mut self, thing: Thing, from: Aim, aim: Aim) {
        /// A hand that shakes in a click moves nothing.
        const SLACK: f64 = 0.2;
        let dungeon = self.document.dungeon();
        let mut home = thing.place(dungeon).cell;
        self.notice = None;
        if (aim.point[0] - from.point[0]).hypot(aim.point[1] - from.point[1]) > SLACK {
            let new_home = match thing.brush(dungeon) {
                Some(Brush::Device(device)) => {
                    aim.home_for(&device, self.level()).map_or(home, |it| it.0)
                }
                _ => aim.cell(),
            };
            let outcome = self.document.move_thing(thing, aim);
            if self.report(outcome) {
                home = new_home;
            }
        }
        self.selection = Some(Area::of_cell(home));
    }

    pub(super) fn release(&mut self, aim: Aim) {
        self.drag_to(aim);
        let Some(drag @ Drag { kind, from, .. }) = self.map.drag.take() else { return };
        let grid = Area::of_level(self.level());
        let overhanging = drag.shape(grid).filter(|&area| area.within(grid) != Some(area));
        match kind {
            Gesture::Room | Gesture::Rectangle { digs: true } if let Some(area) = overhanging => {
                self.dig_beyond_grid(kind, area)
            }
            Gesture::Wire { trigger, waits } => self.end_wire(trigger, waits, from, aim),
            Gesture::MoveArea(_) if from.cell() == aim.cell() => {
                self.select(Area::of_cell(aim.cell()))
            }
            _ => {}
        }
        self.document.end_step();
    }

    fn end_wire(&mut self, trigger: Trigger, waits: bool, from: Aim, aim: Aim) {
        let is_at_start = from.place() == aim.place()
            && (trigger.place() == aim.place()
                || Trigger::at(self.document.dungeon(), from) == Some(trigger));
        if is_at_start {
            self.pending_click = waits.then_some(PendingClick::Wire(trigger));
            return;
        }
        let target = self.document.wire_end(trigger, aim).ok_or(match trigger {
            Trigger::Way(_) => "Nothing was wired: a way must lead to the floor.",
            _ => "Nothing was wired: aim at a door, pit, teleporter, false wall, text, gate, counter, launcher, prop or creature.",
        });
        let outcome = target.and_then(|target| self.document.wire(trigger, target));
        if self.report(outcome) {
            self.say("Wired. Select the trigger to change what its link does.");
            if trigger.place().level == aim.level {
                self.select(Area::of_cell(trigger.place().cell));
            }
        }
    }

    pub(in crate::desktop::editor_ui) fn cancel_drag(&mut self) {
        if let Some(drag) = self.map.drag.take() {
            self.document.cancel_step();
            if let Gesture::MoveArea(area) = drag.kind {
                self.selection = Some(area);
            }
        }
    }
}
