//! What keys and gamepad buttons do, and which do what unless the player says otherwise.
//!
//! A key is named by its position: what a US keyboard has there, in SDL's spelling.

use crate::engine::keyword::{Keyword, keywords};
use std::collections::BTreeMap;
use std::ops::Range;

keywords! {
    pub enum Control("control") {
        Forward = "forward", Back = "back", Left = "left", Right = "right",
        TurnLeft = "turn-left", TurnRight = "turn-right",
        Use = "use", Take = "take", Drop = "drop", Throw = "throw", Look = "look",
        Apply = "apply", Combine = "combine", Strike = "strike", Aim = "aim",
        Stow = "stow", Page = "page", PreviousSlot = "previous-slot", NextSlot = "next-slot",
        Swap = "swap",
        Map = "map", Ground = "ground", ZoomIn = "zoom-in", ZoomOut = "zoom-out",
        Note = "note", Inventory = "inventory", Journal = "journal", Hint = "hint",
        Help = "help", Menu = "menu", QuickSave = "quick-save", QuickLoad = "quick-load",
        FullScreen = "full-screen", FullView = "full-view", Screenshot = "screenshot",
        Slot1 = "slot-1", Slot2 = "slot-2", Slot3 = "slot-3", Slot4 = "slot-4",
        Slot5 = "slot-5", Slot6 = "slot-6", Slot7 = "slot-7", Slot8 = "slot-8",
    }
}

impl Control {
    fn default_keys(self) -> &'static [&'static str] {
        match self {
            Self::Forward => &["W", "Up", "Keypad 8", "Pad Up"],
            Self::Back => &["S", "Down", "Keypad 2", "Keypad 5", "Pad Down"],
            Self::Left => &["A", "Keypad 4", "Pad LB"],
            Self::Right => &["D", "Keypad 6", "Pad RB"],
            Self::TurnLeft => &["Q", "Left", "Keypad 7", "Pad Left"],
            Self::TurnRight => &["E", "Right", "Keypad 9", "Pad Right"],
            Self::Use => &["Space", "Return", "Keypad Enter", "Pad A"],
            Self::Take => &["G", "Keypad 0", "Pad X"],
            Self::Drop => &["X", "Keypad .", "Pad B"],
            Self::Throw => &["T", "Pad RT"],
            Self::Look => &["R", "Pad Y"],
            Self::Apply => &["Z", "Pad R3"],
            Self::Combine => &["H"],
            Self::Strike => &["K"],
            Self::Aim => &["C", "Pad LT"],
            Self::Stow => &["B", "Pad Stick Down"],
            Self::Page => &["Tab"],
            Self::PreviousSlot => &["[", "Pad Stick Left"],
            Self::NextSlot => &["]", "Pad Stick Right"],
            Self::Swap => &["F", "Pad Stick Up"],
            Self::Map => &["M", "Pad Back"],
            Self::Ground => &["V", "Pad L3"],
            Self::ZoomIn => &["=", "Keypad +"],
            Self::ZoomOut => &["-", "Keypad -"],
            Self::Note => &["N"],
            Self::Inventory => &["I"],
            Self::Journal => &["J"],
            Self::FullView => &["F10"],
            Self::Hint => &["F2"],
            Self::Help => &["F1"],
            Self::Menu => &["Escape", "Pad Start"],
            Self::QuickSave => &["F5"],
            Self::QuickLoad => &["F9"],
            Self::FullScreen => &["F11"],
            Self::Screenshot => &["F12"],
            slot => {
                const DIGITS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];
                std::slice::from_ref(&DIGITS[slot as usize - Self::Slot1 as usize])
            }
        }
    }

    /// Which of the slots on show it is for, from 0.
    #[cfg(feature = "player")]
    pub fn slot(self) -> Option<usize> {
        (self as usize).checked_sub(Self::Slot1 as usize)
    }
}

pub fn is_on_gamepad(key: &str) -> bool {
    key.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("Pad "))
}

/// The default is the usual keys of a US keyboard.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Bindings {
    /// In place of the usual keys of those controls.
    pub chosen: BTreeMap<Control, Vec<String>>,
    /// What the player's layout prints on keys, by their names in lower case.
    pub labels: BTreeMap<String, String>,
    /// Whether texts name the gamepad's buttons.
    pub prefers_gamepad: bool,
}

impl Bindings {
    /// A key that the player chose for one control no longer does what it usually does.
    pub fn keys(&self, control: Control) -> Vec<&str> {
        let is_free =
            |key: &&str| !self.chosen.values().flatten().any(|it| it.eq_ignore_ascii_case(key));
        match self.chosen.get(&control) {
            Some(keys) => keys.iter().map(String::as_str).collect(),
            None => control.default_keys().iter().copied().filter(is_free).collect(),
        }
    }

    #[cfg(any(test, feature = "player"))]
    pub fn control(&self, key: &str) -> Option<Control> {
        let has_key =
            |control: &Control| self.keys(*control).iter().any(|it| it.eq_ignore_ascii_case(key));
        Control::ALL.iter().copied().find(has_key)
    }

    pub fn label<'a>(&'a self, key: &'a str) -> &'a str {
        self.labels.get(&key.to_lowercase()).map_or(key, String::as_str)
    }

    /// A text with the first key of each control in place of `{forward}` and the like.
    pub fn fill_in(&self, text: &str) -> String {
        let (mut filled, mut copied) = (String::new(), 0);
        for (span, word) in braced_words(text) {
            let Some(control) = Control::from_word(word) else { continue };
            let keys = self.keys(control);
            let preferred = keys.iter().find(|key| is_on_gamepad(key) == self.prefers_gamepad);
            filled += &text[copied..span.start];
            filled += preferred.or(keys.first()).map_or("?", |key| self.label(key));
            copied = span.end;
        }
        filled + &text[copied..]
    }
}

/// Each `{word}` of a text: where it is, braces included, and the word.
pub(crate) fn braced_words(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    text.match_indices('{').zip(text.split('{').skip(1)).filter_map(|((at, _), part)| {
        let (word, _) = part.split_once('}')?;
        Some((at..at + word.len() + "{}".len(), word))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_usually_does_two_things() {
        for &control in Control::ALL {
            for key in control.default_keys() {
                assert_eq!(Bindings::default().control(key), Some(control), "{key}");
            }
        }
    }

    #[test]
    fn a_chosen_key_is_taken_from_its_usual_control() {
        let chosen = [(Control::Use, vec!["e".into()])].into();
        let bindings = Bindings { chosen, ..Bindings::default() };
        assert_eq!([bindings.control("E"), bindings.control("Space")], [Some(Control::Use), None]);
        assert_eq!(bindings.fill_in("{turn-right}"), "Right");
    }

    #[test]
    fn keys_are_labelled_by_the_layout_and_other_braces_stay() {
        let azerty = Bindings { labels: [("w".into(), "Z".into())].into(), ..Bindings::default() };
        assert_eq!(azerty.fill_in("{forward} on, {back} {sic} {"), "Z on, S {sic} {");
        assert_eq!(azerty.fill_in("é{{back}}{back}{} }"), "é{S}S{} }");
    }
}
