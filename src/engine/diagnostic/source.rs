//! A text file, and byte offsets into it as lines and columns.

use std::sync::OnceLock;

/// A range of bytes in a [`Source`].
pub type Span = std::ops::Range<usize>;

/// Positions are remembered this many bytes apart, so that a look-up is quick even in one huge line.
const CHECKPOINT_BYTES: usize = 1024;
/// How much of a long line is shown on each side of a fault.
const EXCERPT_BYTES: usize = 120;

#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    checkpoints: OnceLock<Vec<(usize, usize)>>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text = text.into();
        // A file that was converted twice has a second byte order mark, which quick-xml skips without counting.
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        Self { name: name.into(), text, checkpoints: OnceLock::new() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where `part`, a slice of [`Source::text`], lies in it.
    pub fn span_of(&self, part: &str) -> Span {
        let start = (part.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize);
        start..start + part.len()
    }

    /// The line and column of a byte, both from 1.
    pub fn position(&self, offset: usize) -> (usize, usize) {
        let length = self.text.len();
        let checkpoints = self.checkpoints.get_or_init(|| {
            let mut positions = vec![(1, 1)];
            for start in (0..length).step_by(CHECKPOINT_BYTES) {
                let chunk = start..length.min(start + CHECKPOINT_BYTES);
                positions.push(self.advanced(positions[positions.len() - 1], chunk));
            }
            positions
        });
        let offset = offset.min(length);
        let index = offset / CHECKPOINT_BYTES;
        self.advanced(checkpoints[index], index * CHECKPOINT_BYTES..offset)
    }

    fn advanced(&self, from: (usize, usize), over: Span) -> (usize, usize) {
        let bytes = self.text.as_bytes();
        over.fold(from, |(line, column), index| match bytes[index] {
            b'\r' if bytes.get(index + 1) == Some(&b'\n') => (line, column),
            b'\r' | b'\n' => (line + 1, 1),
            _ => (line, column + usize::from(self.text.is_char_boundary(index))),
        })
    }

    /// The line on which `span` starts, and the part of that line which it covers.
    pub(super) fn excerpt(&self, span: Span) -> (String, Span) {
        let text = &self.text;
        let start = text.floor_char_boundary(span.start);
        let before = &text[text.ceil_char_boundary(start.saturating_sub(EXCERPT_BYTES))..start];
        let after = &text[start..text.floor_char_boundary(start + EXCERPT_BYTES)];
        let before = before.rsplit(['\r', '\n']).next().unwrap_or_default();
        let after = after.split(['\r', '\n']).next().unwrap_or_default();
        let underlined = after.ceil_char_boundary(span.len().min(after.len()));
        (format!("{before}{after}"), before.len()..before.len() + underlined)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_characters_and_every_line_ending_counts_once() {
        let source = Source::new("a", "x\r\né!\ry\nz");
        let position = |mark| source.position(source.text().find(mark).unwrap());
        assert_eq!([position('!'), position('y'), position('z')], [(2, 2), (3, 1), (4, 1)]);
    }

    #[test]
    fn a_huge_line_has_a_true_column_and_a_short_excerpt() {
        let source = Source::new("a", format!("\n{}!{}", "é".repeat(5000), "x".repeat(5000)));
        assert_eq!(source.position(10_001), (2, 5001));
        let (line, span) = source.excerpt(10_001..10_002);
        assert_eq!((line.len(), &line[span]), (240, "!"));
    }
}
