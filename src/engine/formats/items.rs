//! items.xml

use super::item_fields::{FieldForm, ITEM_FIELDS};
use super::texts::Ids;
use super::xml::{Element, Fields, Tag, XmlDocument};
use crate::engine::diagnostic::{Report, Source, Span};
use crate::engine::limits;
use crate::engine::world::{Category, ItemKind, Name, Registry};
use unicode_normalization::UnicodeNormalization;

/// Written even when they have their defaults, so that stored references keep their bytes.
const ALWAYS_WRITTEN: [&str; 7] =
    ["category", "floor_image", "weight", "light", "key", "text", "capacity"];

/// What one file says about a field of an item. An earlier pack's value stays if it says nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Given {
    Set,
    /// By an empty element.
    Cleared,
    /// Already reported.
    Faulty,
}

pub struct ItemsFile {
    pub categories: Vec<(Category, Span)>,
    pub entries: Vec<ItemEntry>,
}

#[derive(Default)]
pub struct ItemEntry {
    /// Its id, and the fields that are given. The others have their defaults.
    pub values: ItemKind,
    pub id_span: Span,
    /// The item of which it starts as a copy.
    pub like: Option<(Name, Span)>,
    /// In place of a text with its id.
    pub name: Option<(String, Span)>,
    pub mentions: Vec<Mention>,
    /// By element, with where each one's text is.
    given: Vec<(&'static str, Given, Span)>,
}

/// An attribute by which an item's behaviour names something else.
pub struct Mention {
    /// `becomes`, `with`, `ref` or `on`.
    pub attribute: &'static str,
    pub name: Name,
    pub span: Span,
}

impl ItemEntry {
    /// By the name of the field's element.
    pub fn given(&self, element: &str) -> Option<(Given, Span)> {
        let (_, given, span) = self.given.iter().find(|(name, ..)| *name == element)?;
        Some((*given, span.clone()))
    }

    pub fn sets(&self, element: &str) -> bool {
        matches!(self.given(element), Some((Given::Set, _)))
    }

    /// The elements that it has.
    pub fn elements(&self) -> impl Iterator<Item = &'static str> {
        self.given.iter().map(|(name, ..)| *name).chain(self.name.as_ref().map(|_| "name"))
    }

    pub fn lay_over(&self, kind: &mut ItemKind) {
        for (element, ..) in self.given.iter().filter(|(_, given, _)| *given != Given::Faulty) {
            let fields = ITEM_FIELDS.iter().filter(|field| field.element == *element);
            fields.for_each(|field| (field.copy)(kind, &self.values));
        }
    }
}

/// None if the file is not well-formed or has too many items.
pub fn read(source: &Source, report: &mut Report) -> Option<ItemsFile> {
    let document = XmlDocument::parse(source, "items").map_err(|fault| report.push(fault)).ok()?;
    let (mut entries, mut categories, mut ids) = (Vec::new(), Vec::new(), Ids::default());
    for element in document.root().children() {
        if !matches!(element.name(), "item" | "category") {
            element.warn_unknown(&["item", "category"], report);
            continue;
        }
        let mut fields = Fields::new(element, report);
        fields.require(&["name"]);
        if element.name() == "category" {
            categories
                .extend(fields.value("name").map(|name| (Category(name.text.into()), name.span)));
            continue;
        }
        if entries.len() == limits::KINDS {
            fields.error(element.name_span(), too_many_items());
            return None;
        }
        let id = fields.value("name").filter(|id| ids.is_new(id, &mut fields));
        let like = fields.value("like").map(|like| (like.text.into(), like.span));
        let mut entry = ItemEntry { like, ..ItemEntry::default() };
        element.children().for_each(|child| read_element(child, &mut entry, fields.report));
        if let Some(id) = id {
            (entry.values.id, entry.id_span) = (id.text.into(), id.span);
            entries.push(entry);
        }
    }
    Some(ItemsFile { categories, entries })
}

pub fn too_many_items() -> String {
    format!("the registry has more items than the limit of {}", limits::ITEMS)
}

fn read_element(element: Element<'_>, entry: &mut ItemEntry, report: &mut Report) {
    let name = element.name();
    let mut rows = ITEM_FIELDS.iter().filter(|field| field.element == name);
    let first = rows.next();
    if first.is_none() && name != "name" {
        let known = ITEM_FIELDS.iter().map(|it| it.element).chain(["name"]);
        return element.warn_unknown(&Vec::from_iter(known), report);
    }
    let fields = &mut Fields::new(element, report);
    let is_repeated = entry.elements().any(|earlier| earlier == name);
    let is_empty = element.text().text.is_empty();
    let (field, given) = match first.map(|field| (field, &field.form)) {
        Some((field, FieldForm::Elements { read, .. })) => {
            let is_bare =
                is_empty && element.attributes().count() + element.children().count() == 0;
            if !is_bare {
                read(&mut entry.values, fields);
                entry.mentions.extend(element.with_descendants().flat_map(mentions));
            }
            (field, if is_bare { Given::Cleared } else { Given::Set })
        }
        _ if is_repeated => {
            return fields.error(element.name_span(), format!("this item already has a <{name}>"));
        }
        Some((field, FieldForm::Value { read, .. })) => {
            for row in rows {
                if let FieldForm::Value { attribute: Some(attribute), read, .. } = row.form {
                    fields.parsed(attribute, |text| read(&mut entry.values, text));
                }
            }
            let text = element.leaf_text(fields.report);
            // `<glow/>` is how people say yes.
            let is_flag = is_empty && (field.json)(&entry.values).is_boolean();
            let outcome = match is_empty {
                true if is_flag => read(&mut entry.values, "true").map(|()| Given::Set),
                true => Ok(Given::Cleared),
                false => read(&mut entry.values, &text.text).map(|()| Given::Set),
            };
            (
                field,
                outcome
                    .map_err(|message| fields.error(text.span, message))
                    .unwrap_or(Given::Faulty),
            )
        }
        None => {
            let text = element.leaf_text(fields.report);
            return entry.name = (!is_empty).then(|| (text.text.nfc().collect(), text.span));
        }
    };
    if !is_repeated {
        entry.given.push((field.element, given, element.text().span));
    }
}

fn mentions(element: Element<'_>) -> impl Iterator<Item = Mention> {
    ["becomes", "with", "ref", "on"].into_iter().filter_map(move |attribute| {
        let value = element.attribute(attribute).filter(|value| !value.text.is_empty())?;
        Some(Mention { attribute, name: value.text.into(), span: value.span })
    })
}

/// A file that gives the registry's items with no pack under it.
pub fn write(registry: &Registry) -> String {
    let categories =
        registry.declared_categories.iter().map(|it| Tag::new("category").with("name", it));
    let blank = ItemKind::default();
    let items = registry.kinds().iter().map(|kind| {
        let mut tags: Vec<Tag> = Vec::new();
        for field in ITEM_FIELDS {
            match field.form {
                FieldForm::Elements { write, .. } => tags.extend(write(kind)),
                FieldForm::Value { write, .. }
                    if write(kind) == write(&blank) && !ALWAYS_WRITTEN.contains(&field.name) => {}
                FieldForm::Value { attribute: None, write, .. } => {
                    tags.push(Tag::new(field.element).text(&write(kind)))
                }
                FieldForm::Value { attribute: Some(name), write, .. } => {
                    tags.last_mut()
                        .into_iter()
                        .for_each(|tag| tag.attributes.push((name, write(kind))));
                }
            }
        }
        Tag::new("item").with("name", &kind.id).children(tags)
    });
    Tag::new("items").children(categories).children(items).to_document()
}
