//! The fields of doors, stairs, pits, teleporters and false walls.

use super::card::{CardContext, InspectorRequest};
use super::form::{self, choice, flag, optional};
use crate::authoring::edit::Trigger;
use crate::engine::art::ArtFolder;
use crate::engine::grid::Place;
use crate::engine::world::Feature;
use egui::Ui;

pub fn fields(ui: &mut Ui, feature: &mut Feature, context: &mut CardContext<'_>) {
    match feature {
        Feature::Door(door) => {
            form::picture(
                ui,
                "Style",
                &mut door.style.name,
                context.library,
                ArtFolder::Doors,
                &[],
            );
            door.style = (*door.style).into();
            choice(ui, "Opens by", &mut door.opens)
                .on_hover_text("Remote: only when a mechanism says so");
            optional(ui, "Passage", &mut door.axis, "Between its walls");
            let mut can_break = door.strength.is_some();
            ui.horizontal(|ui| {
                flag(ui, &mut door.open, "Starts open", "Its state when the game begins");
                flag(ui, &mut can_break, "Breakable", "By an item with enough force");
                let was_broken = door.is_broken;
                flag(ui, &mut door.is_broken, "Broken", "Open for good");
                door.open |= door.is_broken && !was_broken;
                door.is_broken &= door.open;
            });
            door.strength = can_break.then(|| door.strength.unwrap_or(3));
            if let Some(strength) = &mut door.strength {
                form::number(ui, "Strength", strength, 1..=100, "");
            }
        }
        Feature::Stairs(stairs) => {
            choice(ui, "Direction", &mut stairs.direction);
            optional(ui, "Step off to", &mut stairs.facing, "The first open side");
            end(ui, &mut stairs.to, context);
        }
        Feature::Pit(pit) => {
            ui.horizontal(|ui| {
                flag(ui, &mut pit.open, "Starts open", "Its state when the game begins");
                flag(ui, &mut pit.hidden, "Hidden", "Shows only as a faint seam");
                flag(ui, &mut pit.illusion, "Illusion", "Looks open, but nothing falls");
            });
            end(ui, &mut pit.to, context);
        }
        Feature::Teleporter(teleporter) => {
            form::place(ui, "Leads to", &mut teleporter.to);
            end_buttons(ui, Some(teleporter.to), context);
            optional(ui, "Arrive facing", &mut teleporter.facing, "As before");
            choice(ui, "Then turn", &mut teleporter.turn);
            choice(ui, "Carries", &mut teleporter.carries);
            ui.horizontal(|ui| {
                flag(ui, &mut teleporter.on, "Starts on", "Its state when the game begins");
                flag(ui, &mut teleporter.hidden, "Hidden", "Shows no haze");
            });
        }
        Feature::FalseWall(wall) => {
            choice(ui, "Kind", &mut wall.kind);
            flag(ui, &mut wall.open, "Starts open", "Its state when the game begins");
        }
    }
}

fn end(ui: &mut Ui, to: &mut Option<Place>, context: &mut CardContext<'_>) {
    let (aim, mut is_default) = (context.dungeon.target(context.place), to.is_none());
    if ui.checkbox(&mut is_default, "To the same cell of the next level").changed() {
        *to = (!is_default).then(|| {
            aim.filter(|it| it.level < context.dungeon.levels.len()).unwrap_or(context.place)
        });
    }
    if let Some(to) = to {
        form::place(ui, "Leads to", to);
    }
    end_buttons(ui, aim, context);
}

fn end_buttons(ui: &mut Ui, end: Option<Place>, context: &mut CardContext<'_>) {
    ui.horizontal(|ui| {
        if ui.button("⚡ Choose its end").clicked() {
            context.request = Some(InspectorRequest::Wire(Trigger::Way(context.place)));
        }
        let end = end.filter(|end| end.level < context.dungeon.levels.len());
        if ui.add_enabled(end.is_some(), egui::Button::new("➡ Go there")).clicked() {
            context.request = end.map(InspectorRequest::GoTo);
        }
    });
}
