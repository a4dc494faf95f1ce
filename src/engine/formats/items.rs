//! items.xml

use super::item_fields::{ITEM_FIELDS, ItemField};
use super::texts::Ids;
use super::xml::{Element, Fields, Tag, XmlDocument};
use crate::engine::diagnostic::{Report, Source, Span};
use crate::engine::limits;
use crate::engine::world::ItemKind;

/// What one file says about a field of an item. An earlier pack's value stays if it says nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Given {
    Set,
    /// By an empty element.
    Cleared,
    /// Already reported.
    Faulty,
}

pub struct ItemEntry {
    /// Its id, and the fields that are given. The others have their defaults.
    pub values: ItemKind,
    pub id_span: Span,
    /// With where each one's text is.
    given: Vec<(&'static ItemField, Given, Span)>,
}

impl ItemEntry {
    /// By the name of the field's element.
    pub fn given(&self, name: &str) -> Option<(Given, Span)> {
        let (_, given, span) = self.given.iter().find(|(field, ..)| field.name == name)?;
        Some((*given, span.clone()))
    }

    pub fn sets(&self, name: &str) -> bool {
        matches!(self.given(name), Some((Given::Set, _)))
    }

    pub fn lay_over(&self, kind: &mut ItemKind) {
        let sound = self.given.iter().filter(|(_, given, _)| *given != Given::Faulty);
        sound.for_each(|(field, ..)| (field.copy)(kind, &self.values));
    }
}

/// None if the file is not well-formed or has too many items.
pub fn read(source: &Source, report: &mut Report) -> Option<Vec<ItemEntry>> {
    let document = XmlDocument::parse(source, "items").map_err(|fault| report.push(fault)).ok()?;
    let (mut entries, mut ids) = (Vec::new(), Ids::default());
    for element in document.root().children() {
        if element.name() != "item" {
            element.warn_unknown(&["item"], report);
            continue;
        }
        if entries.len() == limits::ITEMS {
            report.error(source, element.name_span(), too_many_items());
            return None;
        }
        let mut fields = Fields::new(element, report);
        fields.require(&["name"]);
        let id = fields.value("name").filter(|id| ids.is_new(id, &mut fields));
        let mut entry = read_fields(element, fields.report);
        if let Some(id) = id {
            (entry.values.id, entry.id_span) = (id.text.into(), id.span);
            entries.push(entry);
        }
    }
    Some(entries)
}

pub fn too_many_items() -> String {
    format!("the registry has more items than the limit of {}", limits::ITEMS)
}

fn read_fields(item: Element<'_>, report: &mut Report) -> ItemEntry {
    let mut entry = ItemEntry { values: ItemKind::default(), id_span: 0..0, given: Vec::new() };
    for child in item.children() {
        let Some(field) = ITEM_FIELDS.iter().find(|field| field.name == child.name()) else {
            child.warn_unknown(&Vec::from_iter(ITEM_FIELDS.iter().map(|it| it.name)), report);
            continue;
        };
        let mut fields = Fields::new(child, report);
        if entry.given(field.name).is_some() {
            fields.error(child.name_span(), format!("this item already has a <{}>", field.name));
            continue;
        }
        let text = child.leaf_text(fields.report);
        let given = match (field.read)(&mut entry.values, &text.text) {
            _ if text.text.is_empty() => {
                (field.copy)(&mut entry.values, &ItemKind::default());
                Given::Cleared
            }
            Ok(()) => Given::Set,
            Err(message) => {
                fields.error(text.span.clone(), message);
                Given::Faulty
            }
        };
        entry.given.push((field, given, text.span));
    }
    entry
}

/// Writes every field, so that the file means the same over any other pack.
pub fn write(kinds: &[ItemKind]) -> String {
    let items = kinds.iter().map(|kind| {
        let fields =
            ITEM_FIELDS.iter().map(|field| Tag::new(field.name).text(&(field.write)(kind)));
        Tag::new("item").with("name", &kind.id).children(fields)
    });
    Tag::new("items").children(items).to_document()
}
