//! Where the elements of a parsed file are.

use crate::engine::diagnostic::Source;

/// Byte offsets only, so that the largest file allowed still fits in memory.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub start: u32,
    /// Just past the start tag.
    pub content: u32,
    pub end: u32,
    /// The index of the first node that is not inside this one.
    pub after: u32,
}

/// A well-formed file. Its nodes are in the order of their start tags.
pub struct XmlDocument<'a> {
    pub(super) source: &'a Source,
    pub(super) nodes: Vec<Node>,
}
