//! Using a prop or a creature: it talks, trades, switches, or gives back what it stole.

use super::catching::FRIGHT_TICKS;
use super::device_id::DeviceId;
use super::event::{Event, Refusal};
use super::figure::{Activity, Figure};
use super::simulation::Simulation;
use super::situation::{LiveDevice, Situation};
use crate::engine::world::{DeviceKind, Item, Name, PropUse};

const TALKING_TICKS: u32 = 150;

impl<'a> Situation<'a> {
    fn talks(self, speaker: DeviceId) -> impl Iterator<Item = LiveDevice<'a>> {
        self.devices(speaker.place).filter(|it| it.kind.is_talk())
    }

    fn talk_for_hand(self, speaker: DeviceId) -> Option<DeviceId> {
        let hand = self.state.party.hand.as_ref()?;
        let is_for_it = |talk: &LiveDevice<'_>| {
            talk.kind.wanted_item().is_some_and(|wanted| self.rules.registry.matches(hand, wanted))
        };
        self.talks(speaker).find(|talk| !talk.state.spent && is_for_it(talk)).map(|talk| talk.id)
    }

    /// Of those that ask for no item: the first after the last talk that is spent, or else the last.
    fn plain_talk(self, speaker: DeviceId) -> Option<DeviceId> {
        let last_spent =
            self.talks(speaker).filter(|talk| talk.state.spent).last().map(|talk| talk.id);
        let plain = || {
            let talks =
                self.talks(speaker).filter(|it| !it.state.spent && it.kind.wanted_item().is_none());
            talks.map(|talk| talk.id)
        };
        plain().find(|&id| Some(id) > last_spent).or_else(|| plain().last())
    }
}

impl Simulation<'_> {
    /// False if none of those ahead has an answer.
    pub fn use_figure_ahead(&mut self) -> bool {
        let ahead = self.state.party.pose.ahead();
        let mut figures = Vec::from_iter(self.now().figures_on(ahead).copied());
        figures.sort_by_key(|figure| !figure.mind.has_loot);
        figures.into_iter().any(|figure| self.use_figure(ahead.level, figure))
    }

    fn use_figure(&mut self, level: usize, figure: Figure) -> bool {
        let (now, id) = (self.now(), figure.id);
        let (device, creature) = (now.device(id), now.creature_kind(id));
        let has_hands_on_shelf = device.is_shelf()
            && (self.state.party.hand.is_some() || !device.state.items.is_empty());
        let is_switch = device.kind.prop().is_some_and(|it| it.used_as == PropUse::Switch)
            && !device.state.spent;
        let (plain, usual) = (now.plain_talk(id), creature.and_then(|kind| kind.say.clone()));
        match now.talk_for_hand(id) {
            _ if figure.mind.has_loot => self.snatch_back(level, figure),
            _ if creature.is_some() && !figure.is_awake => self.refuse(Refusal::Asleep),
            Some(talk) => self.talk(level, figure, talk),
            None if has_hands_on_shelf => return false,
            None => {
                if is_switch {
                    self.switch_prop(id);
                }
                match (plain, usual) {
                    (Some(talk), _) => self.talk(level, figure, talk),
                    (None, Some(text)) => self.speak(level, figure, text, Vec::new()),
                    (None, None) => return is_switch,
                }
            }
        }
        true
    }

    fn snatch_back(&mut self, level: usize, mut thief: Figure) {
        if !self.state.party.free_hand() {
            return self.refuse(Refusal::InventoryFull);
        }
        thief.mind.has_loot = false;
        thief.mind.fright_ticks = FRIGHT_TICKS;
        self.put_figure(level, thief);
        let loot = self.edit_device(thief.id, |state| state.items.pop());
        self.hold(loot);
    }

    /// What is inside it comes out when it goes on.
    fn switch_prop(&mut self, id: DeviceId) {
        let (on, found) = self.edit_device(id, |state| {
            state.on = !state.on;
            (state.on, if state.on { std::mem::take(&mut state.items) } else { Vec::new() })
        });
        self.fire(id, on);
        if !found.is_empty() {
            self.emit(Event::Found(ids(&found)));
            self.give(found);
        }
    }

    /// A trade is made only once: a talk that takes an item is spent when it has given its own.
    fn talk(&mut self, level: usize, speaker: Figure, talk: DeviceId) {
        let DeviceKind::Talk { text, item, takes } = &self.rules.device(talk).kind else { return };
        let taken = self.state.party.hand.take_if(|_| *takes && item.is_some());
        let gifts = self.edit_device(talk, |state| std::mem::take(&mut state.items));
        self.fire(talk, true);
        if taken.is_some() && !gifts.is_empty() {
            self.edit_device(talk, |state| state.spent = true);
        }
        let names = ids(&gifts);
        self.give([gifts, taken.map(|item| item.contents).unwrap_or_default()].concat());
        self.speak(level, speaker, text.as_str().into(), names);
    }

    fn speak(&mut self, level: usize, mut speaker: Figure, text: Name, gifts: Vec<Name>) {
        if matches!(speaker.activity, Activity::Resting | Activity::Posing) {
            if speaker.is_awake {
                speaker.facing = self.state.party.pose.facing.opposite();
            }
            speaker.begin(Activity::Posing, TALKING_TICKS);
            self.put_figure(level, speaker);
        }
        self.emit(Event::Spoke { speaker: speaker.id, text, gifts });
    }
}

fn ids(items: &[Item]) -> Vec<Name> {
    items.iter().map(|item| item.id.clone()).collect()
}
