//! Everything on the selected cell, a card for each thing.

use super::card::{CardContext, InspectorRequest};
use super::form::{self, Reordering};
use super::{devices, features, items};
use crate::authoring::edit::{Area, Brush};
use crate::desktop::editor_ui::actions::EditorCommand;
use crate::desktop::editor_ui::{Editor, PendingClick, catalogue, theme};
use crate::engine::art::ArtFolder;
use crate::engine::grid::{Corner, Facing, Place};
use crate::engine::world::{Site, Terrain};
use egui::{Button, Ui};

impl Editor {
    pub(super) fn selection_tab(&mut self, ui: &mut Ui) {
        match self.selection {
            Some(area) if area.size() == (1, 1) => {
                self.cell_cards(ui, Place::new(self.camera.level, area.north_west))
            }
            Some(area) => theme::card(ui, |ui| self.area_card(ui, area)),
            None => drop(ui.weak("Click a cell with Select to see and change what is on it.")),
        }
    }

    fn area_card(&mut self, ui: &mut Ui, area: Area) {
        let (width, height) = area.size();
        ui.label(theme::heading(format!("{width} × {height} cells from {}", area.north_west)));
        ui.label("Drag the area to move it. Links and stairs follow.");
        ui.horizontal(|ui| {
            for (text, action) in [
                ("Copy", EditorCommand::Copy),
                ("Cut", EditorCommand::Cut),
                ("Paste", EditorCommand::Paste),
                ("Clear", EditorCommand::Delete),
            ] {
                self.action_button(ui, Button::new(text), action);
            }
        });
    }

    fn cell_cards(&mut self, ui: &mut Ui, place: Place) {
        self.terrain_line(ui, place);
        for (_, problem) in
            self.problems.on_level(place.level).filter(|(at, _)| *at == place).take(5)
        {
            ui.label(problem.text());
        }
        let (dungeon, library) = (&**self.document.dungeon(), &self.library);
        let mut start = dungeon.start;
        if start.place() == place {
            theme::card(ui, |ui| {
                ui.label(theme::heading("The party starts here"));
                form::choice(ui, "Facing", &mut start.facing);
            });
        }
        let before = dungeon.site(place).cloned().unwrap_or_default();
        let (mut site, mut context) =
            (before.clone(), CardContext { dungeon, library, place, request: None });
        context.cards(ui, &mut site);
        let request = context.request;
        self.document.set_start(start);
        if site != before {
            // A wire in hand may have lost its trigger.
            self.pending_click = None;
            self.document.edit_site(place, |old| *old = site);
        }
        match request {
            Some(InspectorRequest::GoTo(place)) => self.go_to(place),
            Some(InspectorRequest::Wire(trigger)) => {
                (self.pending_click, self.notice) = (Some(PendingClick::Wire(trigger)), None)
            }
            Some(InspectorRequest::Route(index)) => {
                (self.pending_click, self.notice) = (Some(PendingClick::Route(place, index)), None)
            }
            Some(InspectorRequest::Look(pose)) => self.camera = pose,
            None => {}
        }
    }

    fn terrain_line(&mut self, ui: &mut Ui, place: Place) {
        ui.horizontal(|ui| {
            ui.label(egui::RichText::new(format!("Cell {}", place.cell)).size(16.0));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let mut terrain = self.level().terrain(place.cell);
                let menu =
                    egui::ComboBox::from_id_salt("terrain").selected_text(format!("{terrain:?}"));
                menu.show_ui(ui, |ui| {
                    for other in Terrain::ALL {
                        ui.selectable_value(&mut terrain, other, format!("{other:?}"));
                    }
                });
                self.document.paint(place.level, vec![place.cell], &Brush::Terrain(terrain));
            });
        });
    }
}

impl CardContext<'_> {
    fn cards(&mut self, ui: &mut Ui, site: &mut Site) {
        for corner in [Corner::Nw, Corner::Ne, Corner::Sw, Corner::Se] {
            if !site.stack(corner).is_empty() {
                let name =
                    ["North-west", "North-east", "South-east", "South-west"][corner as usize];
                card(ui, corner, |ui| {
                    ui.label(format!("{name} spot, top first"));
                    items::stack(ui, site.stack_mut(corner), self.library, 0);
                });
            }
        }
        site.feature.take_if(|feature| {
            card(ui, "feature", |ui| {
                let asked = self.title(ui, &Brush::Feature(feature.clone()), (0, 1));
                features::fields(ui, feature, self);
                asked.is_some()
            })
        });
        self.list(ui, "device", &mut site.devices, |context, ui, device, position| {
            let asked = context.title(ui, &Brush::Device(device.clone()), position);
            devices::fields(ui, device, position.0, context);
            asked
        });
        self.list(ui, "overlay", &mut site.overlays, |context, ui, image, position| {
            let asked = context.title(ui, &Brush::Overlay(image.clone()), position);
            form::picture(ui, "Picture", image, context.library, ArtFolder::Ground, &[]);
            asked
        });

        site.hole =
            site.hole && card(ui, "hole", |ui| self.title(ui, &Brush::Hole, (0, 1))).is_none();
        if *site == Site::default() && self.dungeon.start.place() != self.place {
            ui.weak("Nothing is on this cell.");
        }
        self.walls_round(ui);
    }

    /// The map draws what hangs on a wall in the cell before it, so that is where people look.
    fn walls_round(&mut self, ui: &mut Ui) {
        for way in Facing::ALL {
            let wall = self.place.towards(way);
            if let Some((_, device)) =
                self.dungeon.site(wall).and_then(|it| it.shown(way.opposite()))
            {
                let name = catalogue::name(&Brush::Device(device.clone()), self.library);
                if ui.button(format!("➡ {name}, on the {way} wall")).clicked() {
                    self.request = Some(InspectorRequest::GoTo(wall));
                }
            }
        }
    }

    /// A card for each of some things, the top one first.
    fn list<T>(
        &mut self,
        ui: &mut Ui,
        name: &str,
        things: &mut Vec<T>,
        show: impl Fn(&mut Self, &mut Ui, &mut T, (usize, usize)) -> Option<Reordering>,
    ) {
        let (count, mut asked) = (things.len(), None);
        for (index, thing) in things.iter_mut().enumerate().rev() {
            let request = card(ui, (name, index), |ui| show(self, ui, thing, (index, count)));
            asked = asked.or(request.zip(Some(index)));
        }
        asked.into_iter().for_each(|(request, index)| request.apply(things, index));
    }

    fn title(
        &mut self,
        ui: &mut Ui,
        thing: &Brush,
        position: (usize, usize),
    ) -> Option<Reordering> {
        let picture =
            catalogue::picture(thing, self.library, &self.dungeon.levels[self.place.level]);
        let side = if let Brush::Device(device) = thing { device.side } else { None };
        let name = catalogue::name(thing, self.library);
        let name = side.map_or(name.clone(), |side| format!("{name}, {side} side"));
        form::title(ui, self.library, (picture, &name), position, |ui| {
            let sides = side.map_or(Facing::ALL.to_vec(), |side| vec![side]);
            let poses =
                sides.into_iter().map(|side| self.place.towards(side).facing(side.opposite()));
            let pose = poses.into_iter().find(|pose| self.dungeon.is_not_rock(pose.place()));
            if form::small_button(ui, "👁", "Look at it in the preview", pose.is_some()) {
                self.request = pose.map(InspectorRequest::Look);
            }
        })
    }
}

fn card<T>(ui: &mut Ui, id: impl egui::AsIdSalt, content: impl FnOnce(&mut Ui) -> T) -> T {
    ui.push_id(id, |ui| theme::card(ui, content)).inner
}
