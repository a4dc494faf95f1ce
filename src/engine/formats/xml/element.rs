//! One element of a parsed file, read on demand from its source text.

use super::{XmlDocument, slips};
use crate::engine::diagnostic::{Report, Source, Span};
use quick_xml::events::{Event, attributes::Attributes};
use quick_xml::{Reader, XmlVersion, escape};
use std::borrow::Cow;

/// An attribute's value or an element's text: unescaped and trimmed.
#[derive(Clone, Debug)]
pub struct Value<'a> {
    pub text: Cow<'a, str>,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    pub(super) document: &'a XmlDocument<'a>,
    pub(super) index: usize,
}

impl<'a> Element<'a> {
    pub fn source(self) -> &'a Source {
        self.document.source
    }

    /// From the `<` of its start tag to the `>` of its end tag.
    #[cfg(feature = "editor")]
    pub fn span(self) -> Span {
        let node = self.document.nodes[self.index];
        node.start as usize..node.end as usize
    }

    /// Between its tags. Empty, and at the element's end, for `<this/>`.
    pub fn content_span(self) -> Span {
        let node = self.document.nodes[self.index];
        let rest = &self.source().text()[node.content as usize..node.end as usize];
        node.content as usize..node.content as usize + rest.rfind('<').unwrap_or(0)
    }

    /// The name and attributes, without the brackets.
    fn tag(self) -> &'a str {
        let node = self.document.nodes[self.index];
        let tag = &self.source().text()[node.start as usize + 1..node.content as usize - 1];
        tag.strip_suffix('/').unwrap_or(tag)
    }

    pub fn name(self) -> &'a str {
        self.tag().split([' ', '\t', '\r', '\n']).next().unwrap_or_default()
    }

    pub fn name_span(self) -> Span {
        self.source().span_of(self.name())
    }

    pub fn attributes(self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        let mut attributes = Attributes::new(self.tag(), self.name().len());
        attributes.with_checks(false);
        attributes.map_while(Result::ok).map(move |attribute| {
            let span = self.source().span_of(attribute.value.trim());
            let text = attribute.normalized_value(XmlVersion::Implicit1_0).unwrap_or_default();
            // As it would be written, so that a name is the same after a save.
            (attribute.key.0, Value { text: super::tag::legal(trimmed(text)), span })
        })
    }

    pub fn attribute(self, name: &str) -> Option<Value<'a>> {
        self.attributes().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    pub fn children(self) -> impl Iterator<Item = Element<'a>> {
        let nodes = &self.document.nodes;
        let end = nodes[self.index].after as usize;
        let inside = move |index: usize| (index < end).then_some(index);
        std::iter::successors(inside(self.index + 1), move |&index| {
            inside(nodes[index].after as usize)
        })
        .map(move |index| Element { index, ..self })
    }

    /// The element and all that are inside it.
    pub fn with_descendants(self) -> impl Iterator<Item = Element<'a>> {
        (self.index..self.document.nodes[self.index].after as usize)
            .map(move |index| Element { index, ..self })
    }

    /// Its own text, without that of its children, with each line trimmed.
    pub fn text(self) -> Value<'a> {
        let raw = self.source().text()[self.content_span()].trim();
        let span = if raw.is_empty() { self.name_span() } else { self.source().span_of(raw) };
        if !raw.contains(['<', '&', '\r', '\n']) {
            return Value { text: raw.into(), span };
        }
        let (mut reader, mut text, mut depth) = (Reader::from_str(raw), String::new(), 0);
        loop {
            match reader.read_event() {
                Ok(Event::Start(_)) => depth += 1,
                Ok(Event::End(_)) => depth -= 1,
                Ok(Event::Text(part)) if depth == 0 => text += &part.xml10_content(),
                Ok(Event::CData(part)) if depth == 0 => text += &part.xml10_content(),
                Ok(Event::GeneralRef(name)) if depth == 0 => {
                    text += &escape::unescape(&format!("&{};", name.xml10_content()))
                        .unwrap_or_default();
                }
                Ok(Event::Eof) | Err(_) => break,
                Ok(_) => {}
            }
        }
        Value {
            text: text.trim().lines().map(str::trim).collect::<Vec<_>>().join("\n").into(),
            span,
        }
    }

    /// Warns that this element means nothing where it is.
    pub fn warn_unknown(self, known: &[&str], report: &mut Report) {
        let near =
            Some(report.suggest(self.name(), known.iter().copied())).filter(|it| !it.is_empty());
        let advice = near.or_else(|| slips::for_element(self.name())).unwrap_or_default();
        report.warning(
            self.source(),
            self.name_span(),
            format!("unknown element <{}>{advice}", self.name()),
        );
    }

    /// The text of an element that should have no children.
    pub fn leaf_text(self, report: &mut Report) -> Value<'a> {
        self.children().for_each(|child| child.warn_unknown(&[], report));
        self.text()
    }
}

fn trimmed(text: Cow<'_, str>) -> Cow<'_, str> {
    match text {
        Cow::Borrowed(text) => text.trim().into(),
        Cow::Owned(text) => text.trim().to_owned().into(),
    }
}
