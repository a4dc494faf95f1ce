//! What one file says about one kind of item or creature.

use super::kind_fields::{FieldForm, KindField};
use super::texts::Ids;
use super::xml::{Element, Fields};
use crate::engine::diagnostic::{Report, Span};
use crate::engine::world::Name;
use unicode_normalization::UnicodeNormalization;

/// A kind that packs declare and lay over each other.
pub trait Declared: Default + 'static {
    /// Its element.
    const NOUN: &'static str;
    const FIELDS: &'static [KindField<Self>];

    fn id(&self) -> &Name;
    fn set_id(&mut self, id: Name);
}

/// What one file says about a field. An earlier pack's value stays if it says nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Given {
    Set,
    /// By an empty element.
    Cleared,
    /// Already reported.
    Faulty,
}

#[derive(Default)]
pub struct KindEntry<Kind> {
    /// Its id, and the fields that are given. The others have their defaults.
    pub values: Kind,
    pub id_span: Span,
    /// The one of which it starts as a copy.
    pub like: Option<(Name, Span)>,
    /// In place of a text with its id.
    pub name: Option<(String, Span)>,
    pub mentions: Vec<Mention>,
    /// By element, with where each one's text is.
    given: Vec<(&'static str, Given, Span)>,
}

/// An attribute by which a field names something else.
pub struct Mention {
    /// `becomes`, `with`, `ref`, `on` or `sound`.
    pub attribute: &'static str,
    pub name: Name,
    pub span: Span,
}

impl<Kind: Declared> KindEntry<Kind> {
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

    pub fn lay_over(&self, kind: &mut Kind) {
        for (element, ..) in self.given.iter().filter(|(_, given, _)| *given != Given::Faulty) {
            let fields = Kind::FIELDS.iter().filter(|field| field.element == *element);
            fields.for_each(|field| (field.copy)(kind, &self.values));
        }
    }
}

/// None if it has no id, or that of an earlier entry.
pub(super) fn read<Kind: Declared>(
    fields: &mut Fields<'_, '_>,
    ids: &mut Ids,
) -> Option<KindEntry<Kind>> {
    let id = fields.value("name").filter(|id| ids.is_new(id, fields));
    let like = fields.value("like").map(|like| (like.text.into(), like.span));
    let mut entry = KindEntry::<Kind> { like, ..KindEntry::default() };
    fields.element.children().for_each(|child| read_element(child, &mut entry, fields.report));
    let id = id?;
    entry.values.set_id(id.text.into());
    Some(KindEntry { id_span: id.span, ..entry })
}

fn read_element<Kind: Declared>(
    element: Element<'_>,
    entry: &mut KindEntry<Kind>,
    report: &mut Report,
) {
    let name = element.name();
    let mut rows = Kind::FIELDS.iter().filter(|field| field.element == name);
    let first = rows.next();
    if first.is_none() && name != "name" {
        let known = Kind::FIELDS.iter().map(|it| it.element).chain(["name"]);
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
            return fields
                .error(element.name_span(), format!("this {} already has a <{name}>", Kind::NOUN));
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
    ["becomes", "with", "ref", "on", "sound"].into_iter().filter_map(move |attribute| {
        let value = element.attribute(attribute).filter(|value| !value.text.is_empty())?;
        Some(Mention { attribute, name: value.text.into(), span: value.span })
    })
}
