//! items.xml

use super::texts::Ids;
use super::xml::{self, Element, Fields, Tag, XmlDocument};
use crate::engine::diagnostic::{Report, Source, Span};
use crate::engine::keyword::Keyword;
use crate::engine::limits;
use crate::engine::world::{Category, ItemKind, Name};

const FIELDS: [&str; 7] = ["category", "floor_image", "weight", "light", "key", "text", "capacity"];

/// What one file says about a field of an item.
#[derive(Clone, Debug, Default)]
pub enum Field<T> {
    /// Left out: an earlier pack's value stays.
    #[default]
    Kept,
    /// An empty element.
    Cleared,
    /// Already reported.
    Faulty,
    Set(T),
}

impl<T: Clone> Field<T> {
    /// The value once this is laid over an earlier one.
    pub fn over(&self, earlier: Option<T>) -> Option<T> {
        match self {
            Self::Kept | Self::Faulty => earlier,
            Self::Cleared => None,
            Self::Set(value) => Some(value.clone()),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct ItemEntry {
    pub id: Name,
    pub id_span: Span,
    pub category: Field<Category>,
    pub floor_image: Field<String>,
    pub floor_image_span: Span,
    pub weight: Field<u32>,
    pub light: Field<u8>,
    pub key: Field<Name>,
    pub text: Field<Name>,
    pub capacity: Field<u8>,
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
        let entry = read_fields(element, fields.report);
        entries.extend(id.map(|id| ItemEntry { id: id.text.into(), id_span: id.span, ..entry }));
    }
    Some(entries)
}

pub fn too_many_items() -> String {
    format!("the registry has more items than the limit of {}", limits::ITEMS)
}

fn read_fields(item: Element<'_>, report: &mut Report) -> ItemEntry {
    let mut entry = ItemEntry::default();
    for child in item.children() {
        match child.name() {
            "category" => read_field(&mut entry.category, child, report, Category::parse_word),
            "floor_image" => {
                entry.floor_image_span = child.text().span;
                read_field(&mut entry.floor_image, child, report, |text| Ok(text.into()));
            }
            "weight" => read_field(&mut entry.weight, child, report, |text| {
                xml::number("weight, in grams,", text, 0..=1_000_000)
            }),
            "light" => read_field(&mut entry.light, child, report, |text| {
                xml::number("light, in cells,", text, 0..=8)
            }),
            "key" => read_field(&mut entry.key, child, report, |text| Ok(text.into())),
            "text" => read_field(&mut entry.text, child, report, |text| Ok(text.into())),
            "capacity" => read_field(&mut entry.capacity, child, report, |text| {
                xml::number("capacity", text, 0..=8)
            }),
            _ => child.warn_unknown(&FIELDS, report),
        }
    }
    entry
}

fn read_field<T>(
    field: &mut Field<T>,
    element: Element<'_>,
    report: &mut Report,
    parse: impl Fn(&str) -> Result<T, String>,
) {
    let mut fields = Fields::new(element, report);
    if !matches!(field, Field::Kept) {
        return fields
            .error(element.name_span(), format!("this item already has a <{}>", element.name()));
    }
    let value = element.leaf_text(fields.report);
    *field = match parse(&value.text) {
        _ if value.text.is_empty() => Field::Cleared,
        Ok(parsed) => Field::Set(parsed),
        Err(message) => {
            fields.error(value.span, message);
            Field::Faulty
        }
    };
}

/// Writes every field, so that the file means the same over any other pack.
pub fn write(kinds: &[ItemKind]) -> String {
    let items = kinds.iter().map(|kind| {
        let values = [
            kind.category.to_string(),
            kind.floor_image.clone(),
            kind.weight.to_string(),
            kind.light.to_string(),
            kind.key.as_deref().unwrap_or_default().into(),
            kind.text.as_deref().unwrap_or_default().into(),
            kind.capacity.to_string(),
        ];
        let fields =
            FIELDS.into_iter().zip(values).map(|(name, value)| Tag::new(name).text(&value));
        Tag::new("item").with("name", &kind.id).children(fields)
    });
    Tag::new("items").children(items).to_document()
}
