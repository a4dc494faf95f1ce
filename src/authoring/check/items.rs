//! Checks that items have what they need, and that their sprites and texts are good.

use super::texts;
use crate::engine::art::{Art, Picture};
use crate::engine::diagnostic::{Report, Source, Span};
use crate::engine::formats::items::ItemEntry;
use crate::engine::formats::kind_entry::Given;
use crate::engine::pack::file_names::in_gfx;
use crate::engine::pack::pictures::{is_png, sprite_name, sprite_path};
use crate::engine::pack::{Layers, OverlaidPacks};
use crate::engine::world::Registry;

pub fn check(layers: &Layers, overlay: &OverlaidPacks, report: &mut Report) {
    for file in &overlay.items.files {
        let mut checker = ItemChecker { layers, art: &overlay.art, source: &file.source, report };
        for (entry, is_new) in &file.entries {
            checker.fields(entry, *is_new, &overlay.registry);
            if overlay.texts.is_whole {
                checker.name(entry, &overlay.registry);
            }
        }
    }
}

struct ItemChecker<'a> {
    layers: &'a Layers,
    art: &'a Art,
    source: &'a Source,
    report: &'a mut Report,
}

impl ItemChecker<'_> {
    fn fields(&mut self, entry: &ItemEntry, is_new: bool, registry: &Registry) {
        let id = &entry.values.id;
        let [category, image] = ["category", "floor_image"].map(|name| entry.given(name));
        let absent = [
            ("<category>", matches!(category, None | Some((Given::Cleared, _)))),
            ("<floor_image>", image.is_none()),
        ];
        let absent: Vec<_> = absent
            .iter()
            .filter(|(_, is)| is_new && entry.like.is_none() && *is)
            .map(|(name, _)| *name)
            .collect();
        if !absent.is_empty() {
            // An item that was meant to change an existing one has only some fields.
            let near = registry
                .kinds()
                .iter()
                .map(|kind| &*kind.id)
                .take_while(|known| *known != &**id)
                .find(|known| known.eq_ignore_ascii_case(id));
            let advice = self.report.suggest(id, near);
            let message = format!("the new item '{id}' needs a {}{advice}", absent.join(" and a "));
            self.report.error(self.source, entry.id_span.clone(), message);
        }
        if !is_new && matches!(category, Some((Given::Cleared, _))) {
            let message = format!("the item '{id}' has an empty <category>, and becomes Misc");
            self.report.warning(self.source, entry.id_span.clone(), message);
        }
        match image {
            Some((Given::Set, span)) => {
                self.sprite(&entry.values.floor_image, span, !entry.values.crop)
            }
            Some((Given::Cleared, span)) => self.report.warning(
                self.source,
                span,
                format!("the item '{id}' has no image, so it cannot be seen"),
            ),
            _ => {}
        }
        if let (Some(icon), Some((_, span))) = (&entry.values.icon, entry.given("icon")) {
            self.sprite(icon, span, false);
        }
        let own_words =
            entry.values.texts().map(|it| &**it).chain(entry.name.iter().map(|(name, _)| &**name));
        for text in own_words.filter(|text| !registry.texts.contains_key(*text)) {
            for message in texts::warnings(self.art, text) {
                self.report.warning(self.source, entry.id_span.clone(), message);
            }
        }
    }

    fn name(&mut self, entry: &ItemEntry, registry: &Registry) {
        let id = &entry.values.id;
        if !registry.texts.contains_key(&**id) {
            let message = format!(
                "the item '{id}' has no text: give it a <name>, or add <text id=\"{id}\">its name</text> to texts.xml"
            );
            self.report.warning(self.source, entry.id_span.clone(), message);
        }
    }

    fn sprite(&mut self, name: &str, span: Span, may_float: bool) {
        let path = match sprite_path(name) {
            Ok(path) => path,
            Err(message) => return self.report.error(self.source, span, message),
        };
        let Some(picture) = self.art.picture(&path) else {
            let message = format!(
                "the image '{name}' is missing from gfx/{}{}",
                Art::ITEMS,
                self.advice(name)
            );
            return self.report.error(self.source, span, message);
        };
        if name.contains('\\') {
            self.report.warning(
                self.source,
                span.clone(),
                format!(
                    "the image path '{name}' has a backslash: write '{}'",
                    name.replace('\\', "/")
                ),
            );
        }
        if picture.path() != path {
            let message = format!(
                "the image '{name}' differs in letter case or accents from its file, '{}'",
                in_gfx(picture.path())
            );
            self.report.warning(self.source, span.clone(), message);
        }
        if let Some(message) = floating(name, picture).filter(|_| may_float) {
            self.report.warning(self.source, span, message);
        }
    }

    /// Where an image that is missing may have gone.
    fn advice(&self, name: &str) -> String {
        if !self.report.wants_advice() {
            return String::new();
        }
        let base_name =
            |path: &str| Art::key(path).rsplit('/').next().unwrap_or_default().to_owned();
        let wanted = base_name(name);
        let sprites: Vec<_> = self
            .art
            .pictures()
            .map(|picture| sprite_name(picture.path()))
            .filter(|name| !name.starts_with("../"))
            .collect();
        let with_endings = [wanted.clone(), format!("{wanted}.png")];
        if let Some(near) = sprites.iter().find(|sprite| with_endings.contains(&base_name(sprite)))
        {
            return format!(": did you mean '{near}'?");
        }
        let elsewhere = self.layers.mods().iter().find_map(|layer| {
            Some(layer.shown(layer.paths().find(|path| base_name(path) == wanted)?))
        });
        match elsewhere {
            Some(path) if is_png(&path) => format!(": move '{path}' there"),
            Some(path) => format!(": only PNG files are read, so save '{path}' as one"),
            None => self.report.suggest(name, sprites.iter().map(String::as_str)),
        }
    }
}

/// An object stands on the bottom edge of its picture.
fn floating(name: &str, picture: &Picture) -> Option<String> {
    if picture.bytes().is_empty() {
        return None;
    }
    let height = picture.image().height();
    match height - (picture.drawn_part()[3] * height as f64).round() as usize {
        0 => None,
        rows if rows == height => Some(format!("the image '{name}' is wholly transparent")),
        1 => Some(format!(
            "the sprite '{name}' will float, because its bottom row is empty: crop it, or add crop=\"true\""
        )),
        rows => Some(format!(
            "the sprite '{name}' will float, because its bottom {rows} rows are empty: crop them, or add crop=\"true\""
        )),
    }
}
