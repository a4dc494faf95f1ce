//! An element's attributes as typed values, with a diagnostic for each one that is wrong.

use super::{Element, Value, slips};
use crate::engine::diagnostic::{Report, Span};
use crate::engine::keyword::{Keyword, keywords};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

keywords! {
    enum Flag("value") { True = "true" | "yes" | "1", False = "false" | "no" | "0" }
}

pub fn flag(text: &str) -> Result<bool, String> {
    Flag::parse_word(text).map(|flag| flag == Flag::True)
}

/// A whole number within a range.
pub fn number<T: FromStr + PartialOrd + Display>(
    what: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    text.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        format!(
            "{what} must be a whole number from {} to {}, not '{text}'",
            range.start(),
            range.end()
        )
    })
}

/// When it is dropped, it warns about the attributes that nobody asked for.
pub struct Fields<'a, 'r> {
    pub element: Element<'a>,
    pub report: &'r mut Report,
    unread: Vec<(&'a str, Value<'a>)>,
    asked: Vec<&'static str>,
}

impl<'a, 'r> Fields<'a, 'r> {
    pub fn new(element: Element<'a>, report: &'r mut Report) -> Self {
        Self { element, report, unread: element.attributes().collect(), asked: Vec::new() }
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report.error(self.element.source(), span, message);
    }

    /// Reports each of these attributes that is absent or empty.
    pub fn require(&mut self, names: &[&str]) {
        for name in names {
            if !self.unread.iter().any(|(key, value)| key == name && !value.text.is_empty()) {
                let message = format!("<{}> needs a value for '{name}'", self.element.name());
                self.error(self.element.name_span(), message);
            }
        }
    }

    /// None if the attribute is absent or empty.
    pub fn value(&mut self, name: &'static str) -> Option<Value<'a>> {
        self.asked.push(name);
        let index = self.unread.iter().position(|(key, _)| *key == name)?;
        Some(self.unread.remove(index).1).filter(|value| !value.text.is_empty())
    }

    pub fn parsed<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let value = self.value(name)?;
        parse(&value.text).map_err(|message| self.error(value.span, message)).ok()
    }

    pub fn keyword<K: Keyword>(&mut self, name: &'static str) -> Option<K> {
        self.parsed(name, K::parse_word)
    }

    pub fn flag(&mut self, name: &'static str) -> Option<bool> {
        self.parsed(name, flag)
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        name: &'static str,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        self.parsed(name, |text| number(name, text, range))
    }
}

impl Drop for Fields<'_, '_> {
    fn drop(&mut self) {
        let source = self.element.source();
        // Namespaced attributes belong to other tools, such as the one that names a schema.
        for (key, _) in self.unread.iter().filter(|(key, _)| !key.contains(':') && *key != "xmlns")
        {
            let advice = slips::for_attribute(self.element.name(), key)
                .unwrap_or_else(|| self.report.suggest(key, self.asked.iter().copied()));
            let message = format!("unknown attribute '{key}' on <{}>{advice}", self.element.name());
            self.report.warning(source, source.span_of(key), message);
        }
    }
}
