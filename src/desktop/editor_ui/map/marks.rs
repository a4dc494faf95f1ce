//! What is drawn over the tiles: the start, the camera, problems, the selection and the pointer.

use super::arrows::{colour_of, draw_arrow, tail_of};
use super::gestures::Drag;
use super::label::tag;
use crate::authoring::edit::{Aim, Area, Brush, Thing, Trigger};
use crate::desktop::editor_ui::tools::Tool;
use crate::desktop::editor_ui::{Editor, PendingClick, catalogue, theme};
use crate::engine::grid::{Cell, Facing, Pose, Spot};
use egui::{Align2, Color32, FontId, Painter, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

const MOST_PROBLEMS_MARKED: usize = 100;
const PROBLEM_RADIUS: f32 = 6.0;

/// Dark under light, so that it shows on any tile.
fn outline(painter: &Painter, area: Rect, colour: Color32) {
    let area = area.intersect(painter.clip_rect().expand(4.0));
    if area.is_positive() {
        painter.rect_stroke(area, 0, (3.0, Color32::from_black_alpha(150)), StrokeKind::Outside);
        painter.rect_stroke(area, 0, (2.0, colour), StrokeKind::Outside);
    }
}

fn vector(way: Facing) -> Vec2 {
    vec2(way.offset().0 as f32, way.offset().1 as f32)
}

impl Editor {
    pub(super) fn draw_marks(&mut self, ui: &Ui, painter: &Painter) {
        if self.map.shows_way {
            self.draw_way(painter);
        }
        self.draw_camera(painter);
        self.draw_start(painter, self.document.dungeon().start);
        if self.map.shows_links {
            self.draw_arrows(painter);
        }
        self.draw_problems(painter);
        let viewport = &self.map.viewport;
        if let Some(area) = self.selection {
            outline(painter, viewport.rect_of(area), theme::ACCENT);
        }
        if let Some(aim) = self.map.hover {
            self.draw_pointer(ui, painter, aim);
        }
        self.draw_notice(painter);
        if let Some(text) = self.pointer_readout() {
            tag(
                painter,
                viewport.area.left_bottom() + vec2(10.0, -8.0),
                Align2::LEFT_BOTTOM,
                &text,
                Color32::WHITE,
            );
        }
    }

    /// Over the map, where the eye is. It is only painted, so that clicks go through it.
    fn draw_notice(&self, painter: &Painter) {
        let (text, colour) = match &self.notice {
            Some((severity, text)) => (text.clone(), theme::of_severity(*severity)),
            None if self.pending_click.is_some() => (self.hint(), theme::ACCENT),
            None => return,
        };
        let map = self.map.viewport.area;
        let words = painter.layout(text, FontId::proportional(14.0), colour, map.width() - 60.0);
        let area = Align2::CENTER_TOP.anchor_size(map.center_top() + vec2(0.0, 12.0), words.size());
        painter.rect(
            area.expand2(vec2(10.0, 5.0)),
            4,
            theme::DEEP,
            (1.0, colour),
            StrokeKind::Inside,
        );
        painter.galley(area.min, words, colour);
    }

    fn cell_rect(&self, cell: Cell) -> Rect {
        self.map.viewport.rect_of(Area::of_cell(cell))
    }

    fn spot_rect(&self, spot: Spot) -> Rect {
        let viewport = &self.map.viewport;
        Rect::from_center_size(
            viewport.on_screen(spot.middle()),
            Vec2::splat(viewport.tile() / 2.0),
        )
    }

    /// The strip of floor in front of a wall's face, or the whole cell if there is no face.
    fn face_rect(&self, cell: Cell, side: Option<Facing>) -> Rect {
        let (whole, tile) = (self.cell_rect(cell), self.map.viewport.tile());
        side.map_or(whole, |side| {
            let size = Vec2::splat(tile) - vector(side).abs() * 0.7 * tile;
            Rect::from_center_size(whole.center() + vector(side) * 0.6 * tile, size)
        })
    }

    fn thing_rect(&self, thing: Thing) -> Rect {
        let cell = thing.place(self.document.dungeon()).cell;
        match thing {
            Thing::Item(_, corner) => self.spot_rect(Spot { cell, corner }),
            Thing::Device(_, index) => match &self.level().devices(cell)[index] {
                device if let Some(corner) = device.kind.corner() => {
                    self.spot_rect(Spot { cell, corner })
                }
                device => self.face_rect(cell, device.side),
            },
            _ => self.cell_rect(cell),
        }
    }

    fn draw_start(&self, painter: &Painter, start: Pose) {
        let (middle, size) =
            (self.cell_rect(start.cell).center(), self.map.viewport.tile().max(14.0));
        if start.level == self.camera.level {
            let (ahead, aside) = (vector(start.facing) * size, vector(start.facing).rot90() * size);
            let corners = [0.3 * ahead, 0.24 * (aside - ahead), -0.24 * (aside + ahead)];
            painter.add(Shape::convex_polygon(
                corners.map(|it| middle + it).into(),
                theme::START,
                (1.5, Color32::BLACK),
            ));
        }
    }

    fn draw_camera(&self, painter: &Painter) {
        let (middle, size) =
            (self.cell_rect(self.camera.cell).center(), self.map.viewport.tile().max(14.0));
        let (ahead, aside) =
            (vector(self.camera.facing) * size, vector(self.camera.facing).rot90() * size);
        let cone = [Vec2::ZERO, 1.2 * ahead + 0.6 * aside, 1.2 * ahead - 0.6 * aside]
            .map(|it| middle + it);
        painter.add(Shape::convex_polygon(
            cone.into(),
            theme::WAY.gamma_multiply(0.25),
            (1.0, theme::WAY),
        ));
        painter.circle(middle, 0.16 * size, theme::WAY, (1.5, Color32::BLACK));
    }

    fn draw_problems(&self, painter: &Painter) {
        let problems = self.problems.on_level(self.camera.level);
        let corners =
            problems.map(|(place, it)| (self.cell_rect(place.cell).right_top(), it.severity));
        let mut marked: Vec<egui::Pos2> = Vec::new();
        for (at, severity) in corners.filter(|(at, _)| painter.clip_rect().contains(*at)) {
            // Errors come first, and so are not covered.
            if marked.iter().any(|other| other.distance(at) < 2.0 * PROBLEM_RADIUS) {
                continue;
            } else if marked.len() == MOST_PROBLEMS_MARKED {
                break;
            }
            marked.push(at);
            painter.circle(
                at,
                PROBLEM_RADIUS,
                theme::of_severity(Some(severity)),
                (1.0, Color32::BLACK),
            );
            painter.text(at, Align2::CENTER_CENTER, "!", FontId::monospace(10.0), Color32::BLACK);
        }
    }

    /// Shows what a click would take hold of or make.
    fn draw_pointer(&self, ui: &Ui, painter: &Painter, aim: Aim) {
        let (viewport, drag) = (&self.map.viewport, self.map.drag.as_ref());
        if let Some(area) = drag.and_then(|drag| drag.shape(Area::of_level(self.level()))) {
            let (rect, (width, height)) = (viewport.rect_of(area), area.size());
            outline(painter, rect, theme::ACCENT);
            let size = format!("{width} × {height}");
            return tag(
                painter,
                viewport.on_screen(aim.point) + vec2(18.0, 18.0),
                Align2::LEFT_TOP,
                &size,
                Color32::WHITE,
            );
        }
        let target = match (
            drag.and_then(Drag::trigger).map(PendingClick::Wire).or(self.pending_click),
            self.tool,
        ) {
            (Some(PendingClick::Wire(trigger)), _) => {
                return self.draw_loose_wire(painter, trigger, aim);
            }
            (Some(PendingClick::Paste), _) => {
                self.clipboard.as_ref().map(|it| viewport.rect_of(it.area_at(aim.cell())))
            }
            (None, Tool::Pencil) => self.draw_brush(ui, aim),
            (None, Tool::Select | Tool::Erase | Tool::Pick) => {
                self.thing_shown_at(aim).map(|it| self.thing_rect(it))
            }
            (None, Tool::Wire) => {
                Trigger::at(self.document.dungeon(), aim).map(|trigger| match trigger {
                    Trigger::Device(place, index) => self.thing_rect(Thing::Device(place, index)),
                    Trigger::Way(place) => self.cell_rect(place.cell),
                })
            }
            _ => None,
        };
        match target {
            Some(area) => outline(painter, area, Color32::WHITE),
            None => outline(painter, self.cell_rect(aim.cell()), Color32::from_white_alpha(130)),
        }
    }

    /// A ghost of the brush. Returns where it would go.
    fn draw_brush(&self, ui: &Ui, aim: Aim) -> Option<Rect> {
        let area = match &self.brush {
            Brush::Terrain(_) => return None,
            Brush::Item(_) => self.spot_rect(aim.spot()),
            Brush::Device(device) if device.kind.corner().is_some() => self.spot_rect(aim.spot()),
            Brush::Device(device) => {
                let (cell, side) = aim.home_for(device, self.level()).ok()?;
                self.face_rect(cell, side)
            }
            _ => self.cell_rect(aim.cell()),
        };
        if let Some(picture) = catalogue::picture(&self.brush, &self.library, self.level()) {
            let icon =
                self.library.icon(ui.ctx(), picture, 24).tint(Color32::from_white_alpha(200));
            let corner = self.map.viewport.on_screen(aim.point).round() + vec2(14.0, 14.0);
            icon.paint_at(ui, Rect::from_min_size(corner, icon.size().unwrap_or_default()));
        }
        Some(area)
    }

    fn draw_loose_wire(&self, painter: &Painter, trigger: Trigger, aim: Aim) {
        let (viewport, colour) = (&self.map.viewport, colour_of(trigger));
        let head = viewport.on_screen(aim.point);
        let tail = match trigger.place().level == aim.level {
            true => viewport.on_screen(tail_of(self.document.dungeon(), trigger)),
            false => head - vec2(30.0, 30.0),
        };
        if let Some(end) = self.document.wire_end(trigger, aim) {
            outline(painter, self.cell_rect(end.cell), theme::GOOD);
        }
        draw_arrow(painter, tail, head, Stroke::new(2.5, colour));
    }
}
