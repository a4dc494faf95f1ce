//! items.xml

use super::item_fields::ITEM_FIELDS;
use super::kind_entry::{self, Declared, KindEntry};
use super::kind_fields::{self, KindField};
use super::texts::Ids;
use super::xml::{Fields, Tag, XmlDocument};
use crate::engine::diagnostic::{Report, Source, Span};
use crate::engine::limits;
use crate::engine::world::{Category, ItemKind, Name, Registry};

/// Written even when they have their defaults, so that stored references keep their bytes.
const ALWAYS_WRITTEN: [&str; 7] =
    ["category", "floor_image", "weight", "light", "key", "text", "capacity"];

pub struct ItemsFile {
    pub categories: Vec<(Category, Span)>,
    pub entries: Vec<ItemEntry>,
}

pub type ItemEntry = KindEntry<ItemKind>;

impl Declared for ItemKind {
    const NOUN: &'static str = "item";
    const FIELDS: &'static [KindField<Self>] = ITEM_FIELDS;

    fn id(&self) -> &Name {
        &self.id
    }

    fn set_id(&mut self, id: Name) {
        self.id = id;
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
        entries.extend(kind_entry::read(&mut fields, &mut ids));
    }
    Some(ItemsFile { categories, entries })
}

pub fn too_many_items() -> String {
    format!("the registry has more items than the limit of {}", limits::ITEMS)
}

/// A file that gives the registry's items with no pack under it.
pub fn write(registry: &Registry) -> String {
    write_over(registry, &Registry::default())
}

/// A file that gives them when it is laid over another registry.
pub fn write_over(registry: &Registry, under: &Registry) -> String {
    let categories =
        registry.declared_categories.iter().map(|it| Tag::new("category").with("name", it));
    let blank = ItemKind::default();
    let items = registry.kinds().iter().filter_map(|kind| {
        let tags = match under.kind(&kind.id) {
            Some(earlier) => kind_fields::changed_tags(ITEM_FIELDS, [kind, earlier]),
            None => kind_fields::tags(ITEM_FIELDS, [kind, &blank], &ALWAYS_WRITTEN),
        };
        (!tags.is_empty()).then(|| Tag::new("item").with("name", &kind.id).children(tags))
    });
    Tag::new("items").children(categories).children(items).to_document()
}
