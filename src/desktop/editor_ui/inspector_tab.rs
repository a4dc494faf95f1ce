//! The pages of the inspector.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Cell,
    Level,
    Guide,
}
