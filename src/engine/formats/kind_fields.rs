//! A table of the fields of an item or a creature. Reading, overlaying, writing, JSON and QA go by it.

use super::xml::{Fields, Tag};

pub struct KindField<Kind> {
    /// Of its key in JSON.
    pub name: &'static str,
    /// Giving an element replaces every field that it has.
    pub element: &'static str,
    pub(super) form: FieldForm<Kind>,
    /// Into the first from the second.
    pub copy: fn(&mut Kind, &Kind),
    pub json: fn(&Kind) -> serde_json::Value,
}

pub(super) enum FieldForm<Kind> {
    /// The element's text or, with a name, one of its attributes.
    Value {
        attribute: Option<&'static str>,
        read: fn(&mut Kind, &str) -> Result<(), String>,
        write: fn(&Kind) -> String,
    },
    /// Whole elements, each of which adds to the field.
    Elements { read: fn(&mut Kind, &mut Fields<'_, '_>), write: fn(&Kind) -> Vec<Tag> },
}

impl<Kind> KindField<Kind> {
    /// Its value as its file has it, on one line.
    pub fn written(&self, kind: &Kind) -> String {
        match self.form {
            FieldForm::Value { write, .. } => write(kind),
            FieldForm::Elements { write, .. } => {
                let mut lines = String::new();
                write(kind).iter().for_each(|tag| tag.write(0, &mut lines));
                lines.lines().map(str::trim).collect()
            }
        }
    }
}

/// The elements of a kind. A field that is as in `blank` is left out, unless it is in `always`.
pub(super) fn tags<Kind>(
    table: &[KindField<Kind>],
    [kind, blank]: [&Kind; 2],
    always: &[&str],
) -> Vec<Tag> {
    let mut tags: Vec<Tag> = Vec::new();
    for field in table {
        match field.form {
            FieldForm::Elements { write, .. } => tags.extend(write(kind)),
            FieldForm::Value { write, .. }
                if write(kind) == write(blank) && !always.contains(&field.name) => {}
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
    tags
}

/// The elements of only those fields in which a kind differs from an earlier form of it.
pub(super) fn changed_tags<Kind>(
    fields: &[KindField<Kind>],
    [kind, earlier]: [&Kind; 2],
) -> Vec<Tag> {
    let differs = |field: &&KindField<Kind>| (field.json)(kind) != (field.json)(earlier);
    let mut changed = tags(fields, [kind, earlier], &[]);
    changed.retain(|tag| fields.iter().filter(differs).any(|field| field.element == tag.name));
    changed
}

/// A row is a member of the kind, where it stands, how to read it and how to write it.
macro_rules! kind_fields {
    (
        $table:ident of $kind:ident, besides $($other:ident),*;
        $($member:ident in $element:literal $(@ $attribute:literal)?: $read:expr, $write:expr;)*
        --
        $($list:ident in $each:literal: $read_one:expr, $write_one:expr;)*
    ) => {
        pub const $table: &[KindField<$kind>] = &[
            $(kind_fields!(@row $member, $element, FieldForm::Value {
                attribute: [$(Some($attribute),)? None][0],
                read: |kind, text| ($read)(text).map(|value| kind.$member = value),
                write: |kind| ($write)(&kind.$member),
            }),)*
            $(kind_fields!(@row $list, $each, FieldForm::Elements {
                read: |kind, fields| ($read_one)(&mut kind.$list, fields),
                write: |kind| kind.$list.iter().map($write_one).collect(),
            }),)*
        ];

        // A member that has no row does not compile.
        const _: fn($kind) = |$kind { $($other: _,)* $($member: _,)* $($list: _),* }| ();
    };
    (@row $member:ident, $element:literal, $form:expr) => {
        KindField {
            name: stringify!($member),
            element: $element,
            form: $form,
            copy: |to, from| to.$member.clone_from(&from.$member),
            json: |kind| serde_json::json!(kind.$member),
        }
    };
}
pub(super) use kind_fields;

pub(super) fn some_words<T: for<'a> From<&'a str>>(text: &str) -> Result<Option<T>, String> {
    Ok(Some(text.into()))
}

pub(super) fn or_nothing(value: &Option<impl ToString>) -> String {
    value.as_ref().map(ToString::to_string).unwrap_or_default()
}
