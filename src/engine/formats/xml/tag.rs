//! Elements to be written, one to a line so that they diff well.

use quick_xml::escape;
use std::borrow::Cow;
use std::fmt::{Display, Write};

pub const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tag {
    pub name: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub text: String,
    pub children: Vec<Tag>,
}

impl Tag {
    pub fn new(name: &'static str) -> Self {
        Self { name, attributes: Vec::new(), text: String::new(), children: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    pub fn with_some(self, name: &'static str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    /// Adds the attribute unless it has the value that a reader assumes.
    pub fn with_unless<T: Display + PartialEq>(
        self,
        name: &'static str,
        value: T,
        default: T,
    ) -> Self {
        self.with_some(name, (value != default).then_some(value))
    }

    pub fn text(self, text: &str) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Tag>) -> Self {
        self.children.extend(children);
        self
    }

    /// `<name a="b"`, without the closing bracket.
    pub fn write_opening(&self, out: &mut String) {
        *out += "<";
        *out += self.name;
        for (name, value) in &self.attributes {
            let value = escape::escape(legal(value)).replace('\n', "&#10;").replace('\t', "&#9;");
            let _ = write!(out, " {name}=\"{value}\"");
        }
    }

    pub fn escaped_text(&self) -> String {
        escape::partial_escape(legal(&self.text)).replace('\n', "&#10;")
    }

    /// Appends whole lines, indented by two spaces for each of `depth`.
    pub fn write(&self, depth: usize, out: &mut String) {
        out.extend(std::iter::repeat_n("  ", depth));
        self.write_opening(out);
        if self.text.is_empty() && self.children.is_empty() {
            *out += "/>\n";
            return;
        }
        *out += ">";
        *out += &self.escaped_text();
        if !self.children.is_empty() {
            *out += "\n";
            self.children.iter().for_each(|child| child.write(depth + 1, out));
            out.extend(std::iter::repeat_n("  ", depth));
        }
        let _ = writeln!(out, "</{}>", self.name);
    }

    /// A whole file with this as its root.
    pub fn to_document(&self) -> String {
        let mut out = DECLARATION.to_string();
        self.write(0, &mut out);
        out
    }
}

/// XML has no way to write most control characters.
pub(super) fn legal<'a>(text: impl Into<Cow<'a, str>>) -> Cow<'a, str> {
    let is_illegal =
        |c| (c < ' ' && c != '\n' && c != '\t') || matches!(c, '\u{fffe}' | '\u{ffff}');
    match text.into() {
        text if text.contains(is_illegal) => text.replace(is_illegal, "\u{fffd}").into(),
        text => text,
    }
}
