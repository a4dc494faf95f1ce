//! A first-person grid dungeon viewer.
