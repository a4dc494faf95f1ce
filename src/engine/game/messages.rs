//! Puts events into words.

use crate::engine::grid::{Place, Pose};
use crate::engine::rules::{Deed, DeviceId, Event, Reach, Refusal, Situation};
use crate::engine::world::{Boon, Catch, DeviceKind, Item, Name, Registry};

/// A message stays for this many steps and turns.
const MESSAGE_MOVES: u8 = 4;

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Messages {
    /// With the moves for which it stays.
    latest: Option<(String, u8)>,
    /// The closing words, once the game is won and until they have been read.
    pub ending: Option<String>,
    /// If the latest is speech: a creature's id, or nothing for a prop.
    pub speaker: Option<Name>,
}

impl Messages {
    pub fn latest(&self) -> Option<&str> {
        self.latest.as_ref().map(|(text, _)| text.as_str())
    }

    /// Translates the latest message, if it is a text of its own.
    #[cfg(feature = "player")]
    pub fn repeat_in(&mut self, registry: &Registry) {
        self.latest.iter_mut().for_each(|(text, _)| *text = registry.text(text).into());
    }

    fn show(&mut self, words: String) {
        (self.latest, self.speaker) = (Some((words, MESSAGE_MOVES)), None);
    }

    pub fn end_speech(&mut self) {
        self.latest.take_if(|_| self.speaker.take().is_some());
    }

    /// Shows a text with a creature's name in place of `{}`, and an item's in place of a second.
    fn say_of(&mut self, now: Situation<'_>, id: &str, creature: DeviceId, item: Option<&Name>) {
        let registry = &now.rules.registry;
        if let Some(kind) = now.creature_kind(creature) {
            let words = registry.text_about(id, registry.text(&kind.id));
            self.show(words.replacen("{}", item.map_or("", |item| registry.text(item)), 1));
        }
    }

    /// Shows a text, given by its id or in words.
    fn say(&mut self, registry: &Registry, text: &str) {
        self.show(registry.text(text).into());
    }

    /// The same, unless something else has been said on this move.
    pub fn say_in_passing(&mut self, registry: &Registry, text: &str) {
        if self.latest.as_ref().is_none_or(|&(_, moves)| moves < MESSAGE_MOVES) {
            self.say(registry, text);
        }
    }

    /// Shows a text with another in place of its `{}`.
    pub fn say_about(&mut self, registry: &Registry, id: &str, subject: &str) {
        self.show(registry.text_about(id, registry.text(subject)));
    }

    pub fn hear(&mut self, event: &Event, now: Situation<'_>) {
        let (rules, registry) = (now.rules, &now.rules.registry);
        let (id, item) = match event {
            Event::Took(item) if registry.capacity(item) > 0 => ("SAY_TAKE_CHEST", &item.id),
            Event::Took(item) if registry.writing(item).is_some() => ("SAY_TAKE_SCROLL", &item.id),
            Event::Took(item) => ("SAY_TAKE", &item.id),
            Event::Unpacked(item) => ("SAY_TAKE", item),
            Event::Dropped(item) => ("SAY_DROP", item),
            Event::Threw(item) => ("SAY_THROW", item),
            Event::Examined(item) => match description(item, registry) {
                Some(words) => return self.show(words),
                None => ("SAY_LOOK", &item.id),
            },
            Event::Used { item, say: Some(say), .. } | Event::Aged { item, say: Some(say) } => {
                (&**say, item)
            }
            Event::Used { item, .. } => match &now.state.party().hand {
                Some(made) if made.id != *item => ("SAY_MADE", &made.id),
                _ => ("SAY_USED", item),
            },
            Event::Aged { item, .. } => ("SAY_AGED", item),
            Event::Struck { with, could_break: true } => ("SAY_TOO_WEAK", with),
            Event::Struck { with, .. } => ("SAY_STRUCK", with),
            Event::DoorBroken(_) => return self.say(registry, "SAY_DOOR_BROKEN"),
            Event::BoonEnded(boon) => {
                return self.say_about(registry, "SAY_EFFECT_ENDED", boon_text_id(*boon));
            }
            Event::ClimbedDown => return self.say(registry, "SAY_CLIMB_DOWN"),
            Event::ClimbedUp => return self.say(registry, "SAY_CLIMB_UP"),
            Event::Unlocked { with, is_key: true } => ("SAY_UNLOCK", with),
            Event::Unlocked { with, is_key: false } => ("SAY_ACCEPTED", with),
            Event::Refused(Refusal::NothingInReach) if has_item_behind(now) => {
                return self.say(registry, "SAY_TURN_TO_REACH");
            }
            Event::TookStairs(_) => return (self.latest, self.speaker) = (None, None),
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
            // What a launcher does far off is not for the party to know.
            &Event::Figure { id, deed, place }
                if is_near(place, now.state.party().pose.place()) =>
            {
                let text = match deed {
                    Deed::Unmoved => "SAY_UNMOVED",
                    Deed::DrivenOff => "SAY_DRIVEN_OFF",
                    Deed::Defeated => "SAY_DEFEATED",
                    _ => return,
                };
                return self.say_of(now, text, id, None);
            }
            Event::Caught { by, catch, loot } => {
                let text = match catch {
                    Catch::Steal => "SAY_STOLEN",
                    Catch::Banish => "SAY_BANISHED",
                    Catch::Push | Catch::Nothing => "SAY_PUSHED",
                };
                return self.say_of(now, text, *by, loot.as_ref());
            }
            Event::Spoke { speaker, text, gifts } => {
                let gifts = (!gifts.is_empty())
                    .then(|| registry.text_about("SAY_GIVEN", &listed(gifts, registry)));
                let pages =
                    [Some(registry.text(text).to_owned()).filter(|it| !it.is_empty()), gifts];
                self.show(Vec::from_iter(pages.into_iter().flatten()).join("\n\n"));
                return self.speaker = Some(
                    now.creature_kind(*speaker).map(|kind| kind.id.clone()).unwrap_or_default(),
                );
            }
            Event::Found(items) => {
                return self.say_about(registry, "SAY_FOUND", &listed(items, registry));
            }
            Event::Shot(item) => ("SAY_SHOT", item),
            Event::Moved if self.speaker.is_some() => return self.end_speech(),
            Event::Moved => {
                let lasting = self.latest.take().filter(|(_, left)| *left > 1);
                return self.latest = lasting.map(|(text, left)| (text, left - 1));
            }
            _ => return,
        };
        self.say_about(registry, id, item);
    }
}

/// On the half of the party's own cell that it cannot reach.
fn has_item_behind(now: Situation<'_>) -> bool {
    let pose = now.state.party().pose;
    let about_turn = Pose { facing: pose.facing.opposite(), ..pose };
    let spots = [Reach::NearLeft, Reach::NearRight].map(|reach| reach.spot(about_turn));
    spots.into_iter().flatten().any(|spot| !now.stack(pose.place(), spot.corner).is_empty())
}

fn is_near(place: Place, party: Place) -> bool {
    place.level == party.level && place.cell.steps_to(party.cell) <= 6
}

fn listed(items: &[Name], registry: &Registry) -> String {
    Vec::from_iter(items.iter().map(|id| registry.text(id))).join(", ")
}

/// An item's name, weight and charges, and its line of description if it has one.
pub fn description(item: &Item, registry: &Registry) -> Option<String> {
    let kind = registry.kind(&item.id)?;
    let words = registry.text(kind.description.as_ref()?);
    let weight = match registry.weight(item) {
        grams @ ..1000 => registry.text_about("UI_GRAMS", &grams.to_string()),
        grams => registry.text_about("UI_KILOGRAMS", &(grams as f64 / 1000.0).to_string()),
    };
    let left =
        kind.uses.iter().filter_map(|it| it.charges).max().map(|it| it.saturating_sub(item.used));
    let charges =
        left.map(|left| format!(", {}", registry.text_about("UI_CHARGES", &left.to_string())));
    Some(format!("{} ({weight}{}). {words}", registry.text(&item.id), charges.unwrap_or_default()))
}

pub fn boon_text_id(boon: Boon) -> &'static str {
    match boon {
        Boon::Speed => "UI_SPEED",
        Boon::NightSight => "UI_NIGHT_SIGHT",
        Boon::Secrets => "UI_SECRETS",
        Boon::Map => "UI_MAP_SIGHT",
        Boon::Climbing => "UI_CLIMBING",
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
        Refusal::NoUse => "SAY_NO_USE",
        Refusal::NoRecipe => "SAY_NO_RECIPE",
        Refusal::NoCharges => "SAY_NO_CHARGES",
        Refusal::NothingToStrike => "SAY_NOTHING_TO_STRIKE",
        Refusal::Spent => "SAY_SPENT",
        Refusal::Asleep => "SAY_ASLEEP",
        Refusal::WillNotBudge => "SAY_WILL_NOT_BUDGE",
    }
}
