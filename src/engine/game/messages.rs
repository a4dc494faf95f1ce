//! Puts events into words.

use crate::engine::rules::{Event, Refusal, Rules};
use crate::engine::world::{DeviceKind, Registry};

/// A message stays for this many steps and turns.
const MESSAGE_MOVES: u8 = 4;

#[derive(Clone, Default)]
pub struct Messages {
    /// With the moves for which it stays.
    latest: Option<(String, u8)>,
    /// The closing words, once the game is won and until they have been read.
    pub ending: Option<String>,
}

impl Messages {
    pub fn latest(&self) -> Option<&str> {
        self.latest.as_ref().map(|(text, _)| text.as_str())
    }

    /// Shows a text, given by its id or in words.
    fn say(&mut self, registry: &Registry, text: &str) {
        self.latest = Some((registry.text(text).into(), MESSAGE_MOVES));
    }

    /// Shows a text with another in place of its `{}`.
    pub fn say_about(&mut self, registry: &Registry, id: &str, subject: &str) {
        self.latest = Some((registry.text_about(id, registry.text(subject)), MESSAGE_MOVES));
    }

    pub fn hear(&mut self, event: &Event, rules: &Rules) {
        let registry = &rules.registry;
        let (id, item) = match event {
            Event::Took(item) if registry.capacity(item) > 0 => ("SAY_TAKE_CHEST", &item.id),
            Event::Took(item) if registry.writing(item).is_some() => ("SAY_TAKE_SCROLL", &item.id),
            Event::Took(item) => ("SAY_TAKE", &item.id),
            Event::Unpacked(item) => ("SAY_TAKE", item),
            Event::Dropped(item) => ("SAY_DROP", item),
            Event::Threw(item) => ("SAY_THROW", item),
            Event::Examined(item) => ("SAY_LOOK", item),
            Event::Unlocked { with, is_key: true } => ("SAY_UNLOCK", with),
            Event::Unlocked { with, is_key: false } => ("SAY_ACCEPTED", with),
            Event::Refused(refusal) => return self.say(registry, text_id(*refusal)),
            Event::Fell => return self.say(registry, "SAY_FALL"),
            Event::Read(device) => {
                return match &rules.device(*device).kind {
                    DeviceKind::Inscription { text } => {
                        self.say(registry, &registry.text(text).replace('\n', " "))
                    }
                    other => self.say(registry, other.text().unwrap_or_default()),
                };
            }
            Event::Ended(ending) => {
                return self.ending =
                    rules.device(*ending).kind.text().map(|it| registry.text(it).into());
            }
            Event::Moved => {
                let lasting = self.latest.take().filter(|(_, left)| *left > 1);
                return self.latest = lasting.map(|(text, left)| (text, left - 1));
            }
            _ => return,
        };
        self.say_about(registry, id, item);
    }
}

fn text_id(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::NothingInReach => "SAY_NOTHING_IN_REACH",
        Refusal::InventoryFull => "SAY_FULL",
        Refusal::NoRoomThere => "SAY_NO_ROOM",
        Refusal::EmptyHand => "SAY_EMPTY_HAND",
        Refusal::DoesNotFitChest => "SAY_DOES_NOT_FIT",
        Refusal::NothingToUse => "SAY_NOTHING_TO_USE",
        Refusal::NothingHappens => "SAY_NOTHING_HAPPENS",
        Refusal::DoorLocked => "SAY_DOOR_LOCKED",
        Refusal::DoorHeldOpen => "SAY_DOOR_STUCK",
        Refusal::NeedsKey => "SAY_NEEDS_KEY",
        Refusal::WrongKey => "SAY_WRONG_KEY",
        Refusal::KeyNotInHand => "SAY_KEY_IN_PACK",
        Refusal::HolderEmpty => "SAY_HOLDER_EMPTY",
        Refusal::DispenserEmpty => "SAY_NO_MORE",
        Refusal::WantsEmptyHand => "SAY_WANTS_EMPTY_HAND",
        Refusal::WantsItem => "SAY_WANTS_ITEM",
        Refusal::FixedToWall => "SAY_FIXED",
        Refusal::Spent => "SAY_SPENT",
    }
}
