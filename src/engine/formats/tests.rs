//! Holds the schemas to the tables that the readers go by. The manual is held to the schemas.

use super::creatures::CREATURE_FIELDS;
use super::item_fields::ITEM_FIELDS;
use super::xml::{Element, XmlDocument};
use crate::engine::diagnostic::Source;
use crate::engine::keyword::Keyword;
use crate::engine::world::{Attribute, Device, DeviceForm, DeviceKind, Name, TypedValue};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The names of the elements or attributes that a type of a schema declares itself.
fn declared(schema: &str, type_name: &str, what: &str) -> BTreeSet<String> {
    let source = Source::new("schema", schema);
    let document = XmlDocument::parse(&source, "xs:schema").unwrap();
    let name = |element: Element<'_>| Some(element.attribute("name")?.text.into_owned());
    let is_it = |it: &Element<'_>| {
        it.name() == "xs:complexType" && name(*it).is_some_and(|it| it == type_name)
    };
    let found = document.root().children().find(is_it).expect(type_name);
    found.with_descendants().filter(|it| it.name() == what).filter_map(name).collect()
}

#[test]
fn the_schema_has_every_field_of_an_item_and_no_other() {
    let fields =
        ITEM_FIELDS.iter().map(|field| field.element).chain(["name"]).map(String::from).collect();
    assert_eq!(declared(include_str!("../../../schemas/items.xsd"), "item", "xs:element"), fields);
}

#[test]
fn the_schema_has_every_field_of_a_creature_and_no_other() {
    let fields = CREATURE_FIELDS.iter().map(|it| it.element).chain(["name"]).map(String::from);
    let schema = include_str!("../../../schemas/creatures.xsd");
    assert_eq!(declared(schema, "creature", "xs:element"), fields.collect());
}

impl DeviceForm for BTreeSet<String> {
    fn text(&mut self, _: &mut String) {}
    fn item(&mut self, (name, _): Attribute, _: &mut Option<Name>, _: &str) {
        self.insert(name.into());
    }
    fn required_item(&mut self, (name, _): Attribute, _: &mut Name) {
        self.insert(name.into());
    }
    fn flag(&mut self, (name, _): Attribute, _: &mut bool, _: bool) {
        self.insert(name.into());
    }
    fn word<K: Keyword>(&mut self, (name, _): Attribute, _: &mut K, _: K) {
        self.insert(name.into());
    }
    fn optional_word<K: Keyword>(&mut self, (name, _): Attribute, _: &mut Option<K>, _: &str) {
        self.insert(name.into());
    }
    fn number(
        &mut self,
        (name, _): Attribute,
        _: &mut u32,
        _: RangeInclusive<u32>,
        _: Option<u32>,
    ) {
        self.insert(name.into());
    }
    fn value<T: TypedValue>(&mut self, (name, _): Attribute, _: &mut Option<T>, _: &str) {
        self.insert(name.into());
    }
    fn creature(&mut self, (name, _): Attribute, _: &mut Name) {
        self.insert(name.into());
    }
    fn inputs(&mut self, _: &mut u8, _: &mut u8) {
        self.extend(["wants".into(), "has".into()]);
    }
}

#[test]
fn the_schema_has_every_kind_of_device_with_its_own_attributes() {
    let schema = include_str!("../../../schemas/dungeon.xsd");
    for kind in DeviceKind::all() {
        let (tag, mut attributes) = (kind.tag(), BTreeSet::new());
        Device::new(kind, None).fill(&mut attributes);
        assert!(declared(schema, "level", "xs:element").contains(tag), "{tag}");
        assert_eq!(declared(schema, tag, "xs:attribute"), attributes, "{tag}");
    }
}
