//! Turns the mouse's events into scrolling, zooming and drags.
//!
//! Events are taken one by one, since a slow frame may hold a press, a stroke and a release.

use crate::authoring::edit::Aim;
use crate::desktop::editor_ui::Editor;
use egui::{CursorIcon, Event, Key, MouseWheelUnit, PointerButton, Pos2, Ui, Vec2, vec2};

/// In points a second, with Shift and an arrow.
const SCROLL_SPEED: f32 = 900.0;
/// A right click that wanders less than this is no pan.
const CLICK_SLACK: f32 = 4.0;

pub struct Pan {
    button: PointerButton,
    last: Pos2,
    travelled: f32,
}

impl Editor {
    pub(super) fn follow_pointer(&mut self, ui: &Ui) {
        let (context, area) = (ui.ctx(), self.map.viewport.area);
        // The click that closes a menu is not meant for the map, nor one on a panel's handle.
        let is_free = self.dialog.is_none() && !context.any_popup_open();
        let is_over = |position: Pos2| {
            let layer = context.layer_id_at(position).filter(|it| it.order != egui::Order::Tooltip);
            is_free
                && area.shrink2(vec2(0.0, 5.0)).contains(position)
                && layer.is_none_or(|it| it == ui.layer_id())
        };
        let (events, latest) = ui.input(|input| (input.events.clone(), input.pointer.latest_pos()));
        let is_space_down = ui.input(|input| input.key_down(Key::Space));
        for event in events {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers } if is_over(pos) => {
                    context.memory_mut(|memory| memory.stop_text_input());
                    if button != PointerButton::Primary || is_space_down {
                        self.map.pan = Some(Pan { button, last: pos, travelled: 0.0 });
                    } else {
                        self.press(self.aim_at(pos), modifiers);
                    }
                }
                Event::PointerButton { pos, button, pressed: false, .. } => {
                    self.button_up(button, pos)
                }
                Event::PointerMoved(position) => self.pointer_moved(position),
                Event::MouseWheel { unit, delta, .. } if latest.is_some_and(is_over) => {
                    match unit {
                        MouseWheelUnit::Point => self.map.viewport.pan(delta),
                        _ if delta.y != 0.0 => {
                            self.map.viewport.zoom(delta.y.signum() as isize, latest)
                        }
                        _ => self.map.viewport.pan(delta * 40.0),
                    }
                }
                Event::Zoom(factor) if latest.is_some_and(is_over) && factor != 1.0 => {
                    self.map.viewport.zoom(if factor > 1.0 { 1 } else { -1 }, latest);
                }
                _ => {}
            }
        }
        self.scroll_by_itself(ui, latest.filter(|_| self.map.is_dragging()), is_free);
        let hover = latest.filter(|&position| is_over(position) || self.map.is_dragging());
        self.map.hover = hover.map(|position| self.aim_at(position));
        if self.map.pan.as_ref().is_some_and(|pan| pan.travelled > CLICK_SLACK) {
            context.set_cursor_icon(CursorIcon::Move);
        }
    }

    /// A drag that has left the map goes on along its edge.
    fn aim_at(&self, position: Pos2) -> Aim {
        let viewport = &self.map.viewport;
        Aim { level: self.camera.level, point: viewport.point_at(viewport.area.clamp(position)) }
    }

    fn pointer_moved(&mut self, position: Pos2) {
        if let Some(pan) = &mut self.map.pan {
            let by = position - std::mem::replace(&mut pan.last, position);
            pan.travelled += by.length();
            self.map.viewport.pan(by);
        } else {
            self.drag_to(self.aim_at(position));
        }
    }

    fn button_up(&mut self, button: PointerButton, position: Pos2) {
        let aim = self.aim_at(position);
        match self.map.pan.take_if(|pan| pan.button == button) {
            Some(pan) if button == PointerButton::Secondary && pan.travelled <= CLICK_SLACK => {
                self.place_camera(aim);
            }
            None if button == PointerButton::Primary => self.release(aim),
            _ => {}
        }
    }

    /// With Shift and the arrows, or while a drag is held beyond an edge.
    fn scroll_by_itself(&mut self, ui: &Ui, dragged: Option<Pos2>, is_free: bool) {
        let beyond = dragged.map_or(Vec2::ZERO, |at| at - self.map.viewport.area.clamp(at));
        let has_keys = is_free && !ui.ctx().text_edit_focused();
        let (steered, seconds) = ui.input(|input| {
            let held = |key| f32::from(has_keys && input.modifiers.shift && input.key_down(key));
            let across = held(Key::ArrowRight) - held(Key::ArrowLeft);
            (vec2(across, held(Key::ArrowDown) - held(Key::ArrowUp)), input.stable_dt.min(0.1))
        });
        let speed = (steered + beyond / 120.0).clamp(Vec2::splat(-1.0), Vec2::splat(1.0));
        if speed != Vec2::ZERO {
            self.map.viewport.pan(-speed * SCROLL_SPEED * seconds);
            dragged.into_iter().for_each(|position| self.drag_to(self.aim_at(position)));
            ui.ctx().request_repaint();
        }
    }
}
