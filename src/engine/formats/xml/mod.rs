//! XML that people edit by hand: every element and value knows where it is in its file.

mod document;
mod element;
mod fields;
mod parse;
mod slips;
mod tag;

pub use document::XmlDocument;
pub use element::{Element, Value};
pub use fields::{Fields, flag, number};
pub use parse::decode;
pub use tag::{DECLARATION, Tag};
