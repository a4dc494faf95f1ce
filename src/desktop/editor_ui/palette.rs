//! The brushes, with their pictures.

use super::catalogue::{self, Page, PaletteEntry};
use super::{Editor, theme};
use crate::authoring::edit::Brush;
use crate::engine::formats::creatures::CREATURE_FIELDS;
use crate::engine::formats::item_fields::ITEM_FIELDS;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, FontId, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui,
    Vec2, WidgetInfo, WidgetType, vec2,
};

const COLUMNS: usize = 4;
const TILE: Vec2 = vec2(61.0, 68.0);
const ICON: usize = 36;
const HEADING_HEIGHT: f32 = 22.0;
pub const WIDTH: f32 = COLUMNS as f32 * TILE.x + 22.0;

#[derive(Default)]
pub struct Palette {
    page: Page,
    pub wants_focus: bool,
    category: Option<String>,
    search: String,
    entries: Vec<PaletteEntry>,
    /// Of the library that the entries came from.
    generation: Option<u64>,
}

impl Palette {
    /// A search looks through every page.
    fn listed(&self) -> Vec<&PaletteEntry> {
        let search = self.search.to_lowercase();
        let words: Vec<_> = search.split_whitespace().collect();
        let category = self.category.as_ref().filter(|_| self.page == Page::Items);
        let is_listed = |entry: &&PaletteEntry| match words.is_empty() {
            true => entry.page == self.page && category.is_none_or(|it| *it == entry.section),
            false => words.iter().all(|word| entry.words.contains(word)),
        };
        self.entries.iter().filter(is_listed).collect()
    }

    fn filters(&mut self, ui: &mut Ui) {
        ui.add_space(6.0);
        let field = TextEdit::singleline(&mut self.search).hint_text("🔍 Search everything");
        let field = ui.add(field.desired_width(f32::INFINITY).margin(vec2(6.0, 4.0)));
        if std::mem::take(&mut self.wants_focus) {
            self.search.clear();
            field.request_focus();
        }
        let is_browsing = self.search.trim().is_empty();
        ui.columns_const(|columns: &mut [Ui; 4]| {
            for (ui, page) in
                columns.iter_mut().zip([Page::Build, Page::Decor, Page::Life, Page::Items])
            {
                let tab = egui::Button::new(format!("{page:?}"))
                    .selected(is_browsing && page == self.page);
                if ui.add_sized([ui.available_width(), 24.0], tab).clicked() {
                    (self.page, self.search) = (page, String::new());
                }
            }
        });
        if is_browsing && self.page == Page::Items {
            ui.horizontal_wrapped(|ui| {
                ui.selectable_value(&mut self.category, None, "All");
                let sections =
                    self.entries.chunk_by(|a, b| a.section == b.section).map(|it| &it[0]);
                for PaletteEntry { section, .. } in sections.filter(|it| it.page == Page::Items) {
                    ui.selectable_value(&mut self.category, Some(section.clone()), section);
                }
            });
        }
    }
}

impl Editor {
    pub(super) fn palette_panel(&mut self, ui: &mut Ui) {
        if self.palette.generation.replace(self.library.generation) != Some(self.library.generation)
        {
            self.palette.entries = catalogue::entries(&self.library);
            self.library.lend_fonts(ui.ctx());
        }
        self.palette.filters(ui);
        let (listed, palette) = (self.palette.listed(), &self.palette);
        if listed.is_empty() {
            ui.weak("Nothing has that name.");
        }
        let scroll = ScrollArea::vertical().id_salt((
            palette.page as u8,
            &palette.category,
            &palette.search,
        ));
        let chosen = scroll.auto_shrink(false).show(ui, |ui| self.tiles(ui, &listed)).inner;
        if let Some(brush) = chosen {
            self.choose_brush(brush);
        }
    }

    /// Only the tiles in view are made, since there may be 65,535 items.
    fn tiles(&self, ui: &mut Ui, listed: &[&PaletteEntry]) -> Option<Brush> {
        let (mut corner, top, mut chosen) = (ui.cursor().min, ui.cursor().top(), None);
        for section in listed.chunk_by(|a, b| a.section == b.section) {
            corner.y += HEADING_HEIGHT;
            let (at, font) = (corner + vec2(1.0, -3.0), FontId::proportional(13.0));
            ui.painter().text(at, Align2::LEFT_BOTTOM, &section[0].section, font, theme::ACCENT);
            for row in section.chunks(COLUMNS) {
                for (column, entry) in row.iter().enumerate() {
                    let area =
                        Rect::from_min_size(corner + vec2(column as f32 * TILE.x, 0.0), TILE);
                    if ui.is_rect_visible(area) && self.tile(ui, area.shrink(1.0), entry).clicked()
                    {
                        chosen = Some(entry.brush.clone());
                    }
                }
                corner.y += TILE.y;
            }
        }
        ui.allocate_space(vec2(0.0, corner.y - top));
        chosen
    }

    fn tile(&self, ui: &Ui, area: Rect, entry: &PaletteEntry) -> Response {
        let response = ui.interact(area, ui.id().with(&entry.words), Sense::CLICK);
        let is_chosen = self.tool.uses_brush() && self.brush == entry.brush;
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, &entry.name));
        let (visuals, painter) = (ui.visuals(), ui.painter());
        let (fill, edge) = match (is_chosen, response.hovered()) {
            (true, _) => (visuals.selection.bg_fill, Stroke::new(1.0, theme::ACCENT)),
            (false, true) => (visuals.widgets.hovered.bg_fill, Stroke::NONE),
            (false, false) => (visuals.widgets.noninteractive.bg_stroke.color, Stroke::NONE),
        };
        painter.rect(area, 0, fill, edge, StrokeKind::Inside);
        if let Some(picture) = catalogue::picture(&entry.brush, &self.library, self.level()) {
            let icon = self.library.icon(ui.ctx(), picture, ICON);
            let size = icon.size().unwrap_or_default();
            let corner =
                (area.center_top() + vec2(0.0, 3.0 + ICON as f32 / 2.0) - size / 2.0).round();
            icon.paint_at(ui, Rect::from_min_size(corner, size));
        }
        let colour = visuals.widgets.inactive.text_color();
        let is_long = entry.name.split(' ').any(|word| word.chars().count() > 10);
        let mut name = LayoutJob::simple(
            entry.name.clone(),
            FontId::proportional(if is_long { 9.5 } else { 11.0 }),
            colour,
            0.0,
        );
        name.wrap =
            TextWrapping { max_width: area.width(), max_rows: 2, ..TextWrapping::default() };
        name.halign = Align::Center;
        let name = painter.layout_job(name);
        painter.galley(area.center_bottom() - vec2(0.0, 14.0 + name.size().y / 2.0), name, colour);
        response.on_hover_ui(|ui| {
            ui.label(theme::heading(&entry.name));
            if let Brush::Item(item) = &entry.brush
                && let Some(kind) = self.library.registry.kind(&item.id)
            {
                let key =
                    kind.key.as_ref().map(|key| format!(", opens locks that ask for '{key}'"));
                ui.weak(format!("{}, {} g{}", kind.id, kind.weight, key.unwrap_or_default()));
                kind.description
                    .as_ref()
                    .inspect(|it| drop(ui.label(self.library.registry.text(it))));
                for field in ITEM_FIELDS
                    .iter()
                    .filter(|it| ["force", "effects", "uses", "after"].contains(&it.name))
                {
                    let written = field.written(kind);
                    if written != field.written(&Default::default()) {
                        ui.weak(format!("{}: {written}", field.name));
                    }
                }
            }
            if let Brush::Device(device) = &entry.brush
                && let Some(creature) = device.kind.creature()
            {
                let kind = self.library.registry.creature(&creature.id);
                ui.weak(&*kind.id);
                for field in CREATURE_FIELDS
                    .iter()
                    .filter(|it| !it.name.contains("sound") && it.name != "image")
                {
                    let written = field.written(kind);
                    if written != field.written(&Default::default()) {
                        ui.weak(format!("{}: {written}", field.name));
                    }
                }
            }
            ui.label(catalogue::tip(&entry.brush));
        })
    }
}
