//! Bytes to text, and text to a tree of spans.

use super::Element;
use super::document::{Node, XmlDocument};
use crate::engine::diagnostic::{Diagnostic, Severity, Source, Span};
use crate::engine::limits;
use quick_xml::events::{BytesStart, Event, attributes::AttrError};
use quick_xml::{Reader, XmlVersion, errors::IllFormedError, escape};

/// Decodes a file by its byte order mark, or the encoding that it declares, or else as UTF-8.
pub fn decode(name: &str, bytes: &[u8]) -> Result<Source, Diagnostic> {
    let declared = match Reader::from_reader(bytes.trim_ascii_start()).read_event() {
        Ok(Event::Decl(declaration)) => match (declaration.encoding(), declaration.encoder()) {
            (Some(Ok(label)), None) => {
                let message =
                    format!("unknown encoding '{label}': save the file as UTF-8 and declare that");
                return Err(Diagnostic::of_file(Severity::Error, name, message));
            }
            (_, encoding) => encoding,
        },
        _ => None,
    };
    let (text, encoding, malformed) =
        declared.unwrap_or(encoding_rs::UTF_8).output_encoding().decode(bytes);
    let source = Source::new(name, text);
    let fault = match source.text().find('\0') {
        Some(at) => (at, "the file holds a zero byte: if it is UTF-16, save it with a byte order mark, or as UTF-8".into()),
        None if malformed => (
            source.text().find(char::REPLACEMENT_CHARACTER).unwrap_or(0),
            format!(
                "these bytes are not valid {}: save the file as UTF-8, or declare its real encoding, \
                 as in <?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>",
                encoding.name()
            ),
        ),
        None => return Ok(source),
    };
    Err(Diagnostic::at(Severity::Error, &source, fault.0..fault.0 + 1, fault.1))
}

type SyntaxError = (Span, String);

impl<'a> XmlDocument<'a> {
    /// Parses a file whose root element must be `root`.
    pub fn parse(source: &'a Source, root: &str) -> Result<Self, Diagnostic> {
        let mut document = Self { source, nodes: Vec::new() };
        let checked = document.read_nodes().and_then(|()| {
            if document.nodes.is_empty() {
                return Err((0..0, format!("the file has no elements: it should hold <{root}>")));
            }
            match document.root().name() {
                found if found == root => Ok(()),
                found => Err((
                    source.span_of(found),
                    format!("the root element should be <{root}>, not <{found}>"),
                )),
            }
        });
        match checked {
            Ok(()) => Ok(document),
            Err((span, message)) => Err(Diagnostic::at(Severity::Error, source, span, message)),
        }
    }

    pub fn root(&self) -> Element<'_> {
        Element { document: self, index: 0 }
    }

    fn read_nodes(&mut self) -> Result<(), SyntaxError> {
        let text = self.source.text();
        let mut reader = Reader::from_str(text);
        let mut open: Vec<usize> = Vec::new();
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader
                .read_event()
                .map_err(|error| self.explain(&error, reader.error_position() as usize, &open))?;
            let span = start..reader.buffer_position() as usize;
            match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    if open.is_empty() && !self.nodes.is_empty() {
                        return Err((
                            span,
                            "this element comes after the end of the root element".into(),
                        ));
                    }
                    if open.len() >= limits::XML_DEPTH {
                        return Err((
                            span,
                            format!(
                                "elements are nested deeper than the limit of {}",
                                limits::XML_DEPTH
                            ),
                        ));
                    }
                    self.check_attributes(tag, start + 1)?;
                    if matches!(event, Event::Start(_)) {
                        open.push(self.nodes.len());
                    }
                    let (end, after) = (span.end as u32, self.nodes.len() as u32 + 1);
                    self.nodes.push(Node { start: start as u32, content: end, end, after });
                }
                Event::End(_) => {
                    if let Some(index) = open.pop() {
                        self.nodes[index].end = span.end as u32;
                        self.nodes[index].after = self.nodes.len() as u32;
                    }
                }
                Event::Text(_) | Event::CData(_) | Event::GeneralRef(_) if open.is_empty() => {
                    let stray =
                        text[span].trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
                    if !stray.is_empty() {
                        return Err((
                            self.source.span_of(stray),
                            "this text is outside the root element".into(),
                        ));
                    }
                }
                Event::GeneralRef(_) if escape::unescape(&text[span.clone()]).is_err() => {
                    return Err((span.clone(), unknown_entity(&text[span], text)));
                }
                Event::Eof => {
                    return open.last().map_or(Ok(()), |&index| {
                        let name = Element { document: self, index }.name();
                        Err((
                            self.source.span_of(name),
                            format!("<{name}> is never closed: the file ends before </{name}>"),
                        ))
                    });
                }
                _ => {}
            }
        }
    }

    /// `start` is where the tag's name begins, from which quick-xml counts.
    fn check_attributes(&self, tag: &BytesStart<'_>, start: usize) -> Result<(), SyntaxError> {
        const MOST_ATTRIBUTES: usize = 64;
        for (count, attribute) in tag.attributes().enumerate() {
            let attribute = attribute.map_err(|error| {
                let (at, message) = match error {
                    AttrError::Duplicated(at, _) => (at, "this attribute is given twice"),
                    AttrError::UnquotedValue(at) => {
                        (at, "an attribute's value needs straight quotes, as in x=\"1\"")
                    }
                    AttrError::ExpectedQuote(at, _) => {
                        (at, "this attribute's closing quote is missing")
                    }
                    AttrError::ExpectedName(at)
                    | AttrError::ExpectedEq(at)
                    | AttrError::ExpectedValue(at) => {
                        (at, "an attribute is written name=\"value\"")
                    }
                };
                (start + at..start + at + 1, message.to_string())
            })?;
            let span = self.source.span_of(&attribute.value);
            if count == MOST_ATTRIBUTES {
                return Err((
                    span,
                    format!("the element has more attributes than the limit of {MOST_ATTRIBUTES}"),
                ));
            }
            if attribute.value.contains('<') {
                return Err((
                    span,
                    "this value holds a '<': is its closing quote missing? If not, write &lt;"
                        .into(),
                ));
            }
            if attribute.normalized_value(XmlVersion::Implicit1_0).is_err() {
                return Err((span, unknown_entity(&attribute.value, self.source.text())));
            }
        }
        Ok(())
    }

    fn explain(&self, error: &quick_xml::Error, at: usize, open: &[usize]) -> SyntaxError {
        let message = match (error, open.last()) {
            (
                quick_xml::Error::IllFormed(IllFormedError::MismatchedEndTag { expected, found }),
                Some(&index),
            ) => {
                let (line, _) = self.source.position(self.nodes[index].start as usize);
                format!("found </{found}>, but <{expected}> from line {line} is still open")
            }
            (quick_xml::Error::IllFormed(IllFormedError::UnclosedReference), _) => {
                "a plain '&' is written &amp; in XML".into()
            }
            _ => format!("broken XML: {error}"),
        };
        (at..at + 1, message)
    }
}

fn unknown_entity(text: &str, file: &str) -> String {
    if file.contains("<!ENTITY") {
        return format!(
            "entities that a DOCTYPE declares are not supported: write out the words in '{text}'"
        );
    }
    format!(
        "unknown entity in '{text}': write '&' as &amp;, and other characters as themselves or as in &#233;"
    )
}
