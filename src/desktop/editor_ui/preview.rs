//! The first-person view from the camera.

use super::actions::EditorCommand;
use super::{Editor, library, theme};
use crate::engine::grid::{Place, Pose};
use crate::engine::pixels::Image;
use crate::engine::render::{Scene, VIEWPORT, View, blank_screen};
use crate::engine::rules::{Figure, Presence};
use crate::engine::world::Lamp;
use crate::engine::world::Lighting;
use egui::{Align, Align2, Button, Color32, FontId, Layout, Sense, TextureHandle, Ui, vec2};

/// The view is drawn at this scale and shown at half of it.
const SCALE: i32 = 3;
pub const WIDTH: f32 = (VIEWPORT.width * SCALE / 2) as f32;
const HEIGHT: f32 = (VIEWPORT.height * SCALE / 2) as f32;

#[derive(Default)]
pub struct Preview {
    /// Shows a dark level as it is not in play.
    is_fully_lit: bool,
    texture: Option<TextureHandle>,
    /// The document's revision, the library's generation, the camera and the light of the texture.
    drawn: Option<(u64, u64, Pose, bool)>,
}

impl Editor {
    pub(super) fn preview_panel(&mut self, ui: &mut Ui) {
        ui.add_space(6.0);
        let (area, _) = ui.allocate_exact_size(vec2(WIDTH, HEIGHT), Sense::hover());
        if self.level().is_rock(self.camera.cell) {
            let advice = "The camera is inside rock.\nRight-click a floor cell to put it there.";
            ui.painter().rect_filled(area, 0, Color32::BLACK);
            let font = FontId::proportional(13.0);
            ui.painter().text(area.center(), Align2::CENTER_CENTER, advice, font, Color32::GRAY);
        } else {
            let wanted = (
                self.document.revision(),
                self.library.generation,
                self.camera,
                self.preview.is_fully_lit,
            );
            if self.preview.drawn.replace(wanted) != Some(wanted) {
                let image = self.preview_image();
                library::upload(ui.ctx(), &mut self.preview.texture, &image);
            }
            self.preview.texture.iter().for_each(|it| egui::Image::new(it).paint_at(ui, area));
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let steps = [
                EditorCommand::TurnLeft,
                EditorCommand::Forward,
                EditorCommand::Back,
                EditorCommand::TurnRight,
            ];
            for (symbol, action) in ["↺", "⬆", "⬇", "↻"].into_iter().zip(steps) {
                self.action_button(ui, Button::new(symbol).min_size(vec2(28.0, 24.0)), action);
            }
            if self.level().has_shadows() {
                let light = ui.toggle_value(&mut self.preview.is_fully_lit, "☀");
                light.on_hover_text("Preview this dark level fully lit");
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let play =
                    Button::new("▶ Play from here  F5").fill(theme::GOOD.gamma_multiply(0.4));
                self.action_button(ui, play.min_size(vec2(0.0, 24.0)), EditorCommand::Play);
            });
        });
        ui.separator();
    }

    pub(super) fn preview_image(&self) -> Image {
        let (library, level) = (&self.library, self.level());
        let mut scene =
            Scene::unplayed(&library.registry, &library.art, self.document.dungeon(), self.camera);
        scene.lighting = (level.has_shadows() && !self.preview.is_fully_lit).then(|| {
            let (registry, eye) = (&library.registry, self.camera);
            let mut lighting =
                Lighting::new(level, registry, eye.cell.middle(), Default::default(), false);
            for cell in eye.cell.around(Lighting::RANGE) {
                let devices = level.devices(cell);
                for figure in Figure::declared(Place::new(eye.level, cell), devices, registry) {
                    let device = &devices[figure.id.index];
                    if figure.presence == Presence::Here {
                        lighting.add(
                            level,
                            Lamp::of_figure(
                                figure.stand.middle(),
                                device.figure_light(&device.state, registry),
                            ),
                        );
                    }
                }
            }
            lighting
        });
        let mut screen = blank_screen(SCALE as usize);
        View::new(&scene, SCALE as usize).draw(&mut screen);
        screen.cropped(VIEWPORT.scaled(SCALE)).averaged(WIDTH as usize, HEIGHT as usize)
    }
}
