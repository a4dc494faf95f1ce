//! XML that people edit by hand: every element and value knows where it is in its file.

mod element;
mod fields;
mod parse;
mod tag;

pub use element::{Element, Value};
pub use fields::{Fields, number};
pub use parse::{XmlDocument, decode};
pub use tag::{DECLARATION, Tag};
