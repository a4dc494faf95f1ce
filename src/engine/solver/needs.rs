//! Which items, props and creatures can bear on getting anywhere. In doubt, a thing does.

use super::chart::{Chart, devices_of, is_live, is_wired};
use crate::engine::grid::Place;
use crate::engine::rules::{DeviceId, Rules, Situation, runaway_gates};
use crate::engine::world::{
    After, Boon, Catch, Device, DeviceKind, Feature, Hand, Item, ItemKind, ItemUse, Locomotion,
    Name, PressedBy, PropUse,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, BTreeSet};

/// Beyond this many items, a party may have to put one down to take another.
const POCKETS: usize = crate::engine::rules::SLOTS - 4;

#[derive(Default)]
pub struct Needs<'a> {
    /// All that there is in the game, or can come to be.
    pub kinds: BTreeMap<Name, &'a ItemKind>,
    /// Those that a use makes or a creature leaves.
    pub makeable: BTreeSet<Name>,
    needed: FxHashSet<Name>,
    /// Those that are needed for nothing but their force.
    weapons: FxHashSet<Name>,
    /// Those that are needed for nothing but speed, or to lure or scare a creature.
    quickeners: FxHashSet<Name>,
    charms: FxHashSet<Name>,
    counts_speed: bool,
    /// The props and creatures that are more than scenery.
    figures: FxHashSet<DeviceId>,
    /// For each name that a use is on, in lower case, the fixed things that have it.
    pub named: FxHashMap<String, Vec<Place>>,
    /// The cells whose plates feel items, and those whose plates feel creatures.
    pub item_plates: Vec<Place>,
    pub creature_plates: Vec<Place>,
    /// Whether some device is worked by any item at all.
    pub has_use_for_ballast: bool,
    /// Whether it can help to put an item down on a plain cell.
    pub has_use_for_floor: bool,
    pub has_creatures: bool,
    /// Whether it can matter that an item changes with time.
    pub has_ageing: bool,
    pub has_thieves: bool,
    pub has_banishers: bool,
    pub has_ropes: bool,
    /// Whether it can matter when something is done, and not only in what order.
    pub is_timed: bool,
    has_breakable_doors: bool,
    has_sconces: bool,
    has_pits: bool,
}

pub fn uses_of<'a>(rules: &'a Rules, kind: &'a ItemKind) -> impl Iterator<Item = &'a ItemUse> {
    kind.uses.iter().filter(|it| rules.allows(it.opt_in))
}

/// The effects that carrying or using an item gives.
pub fn boons_of<'a>(rules: &'a Rules, kind: &'a ItemKind) -> impl Iterator<Item = Boon> {
    let carried = kind.effects.iter().filter(|it| rules.allows(it.opt_in)).map(|it| it.effect);
    carried.chain(uses_of(rules, kind).filter_map(|it| it.effect))
}

/// The name of what a use is on, as the rules compare it.
pub fn target_name(found: &ItemUse) -> Option<String> {
    let name = found.occasion.on()?.to_lowercase();
    Some(name.strip_suffix(".png").unwrap_or(&name).into())
}

/// Whether a prop or a creature has a name that `<use on>` may give.
pub fn is_figure_named(device: &Device, name: &str) -> bool {
    let own = device.kind.creature().map(|it| &*it.id).or(device.image());
    own.is_some_and(|own| own.to_lowercase() == name)
}

/// Whether it answers to any item, or to none.
pub fn takes_ballast(device: &Device) -> bool {
    match &device.kind {
        DeviceKind::Alcove { item } => item.is_none(),
        DeviceKind::Button { hand, item } => *hand != Hand::Any && item.is_none(),
        DeviceKind::Plate { by, item, .. } => feels_items(*by) && item.is_none(),
        DeviceKind::Prop { prop } => prop.used_as == PropUse::Shelf && prop.item.is_none(),
        _ => false,
    }
}

pub fn feels_items(by: PressedBy) -> bool {
    matches!(by, PressedBy::Anything | PressedBy::Items)
}

impl<'a> Needs<'a> {
    pub fn new(rules: &'a Rules, now: Situation<'_>, chart: &Chart, luggage: &[Name]) -> Self {
        let mut needs = Self { has_ropes: now.has_boon(Boon::Climbing), ..Self::default() };
        needs.list_kinds(rules, now);
        let dungeon = rules.dungeon();
        let uses = needs.kinds.values().flat_map(|kind| uses_of(rules, kind));
        for name in uses.filter_map(target_name) {
            needs.named.entry(name).or_insert_with_key(|name| chart.places_named(dungeon, name));
        }
        for (place, site) in dungeon.sites() {
            devices_of(place, site).for_each(|(id, it)| needs.note_device(rules, id, it));
            match &site.feature {
                Some(Feature::Door(door)) => needs.has_breakable_doors |= door.strength.is_some(),
                Some(Feature::Pit(_)) => needs.has_pits = true,
                _ => {}
            }
        }
        needs.note_figures(now, chart);
        needs.is_timed |= needs.has_creatures
            || !needs.item_plates.is_empty()
            || !runaway_gates(dungeon).is_empty();
        needs.needed.extend(luggage.iter().cloned());
        needs.note_items(rules, chart);
        needs
    }

    fn list_kinds(&mut self, rules: &'a Rules, now: Situation<'_>) {
        let mut waiting = Vec::new();
        let sites = rules.dungeon().sites_unordered().map(|(_, site)| site);
        for site in sites {
            waiting.extend(site.all_items().map(|item| item.id.clone()));
            let creatures = site.devices.iter().filter_map(|it| it.kind.creature());
            self.makeable
                .extend(creatures.flat_map(|it| rules.registry.creature(&it.id).drops.clone()));
        }
        waiting.extend(self.makeable.iter().cloned());
        let flying = now.state.flights().iter().flat_map(|it| it.item.with_contents());
        waiting.extend(now.state.party().all_items().chain(flying).map(|item| item.id.clone()));
        for place in now.state.changed_places() {
            waiting.extend(now.site(place).all_items().map(|item| item.id.clone()));
        }
        self.has_use_for_floor = waiting.len() > POCKETS;
        while let Some(id) = waiting.pop() {
            if let Some(kind) = rules.registry.kind(&id)
                && self.kinds.insert(id, kind).is_none()
            {
                self.has_use_for_floor |= uses_of(rules, kind).any(|it| !it.gives.is_empty());
                self.makeable.extend(uses_of(rules, kind).flat_map(ItemUse::products).cloned());
                waiting.extend(successors(rules, kind).cloned());
            }
        }
    }

    fn note_device(&mut self, rules: &Rules, id: DeviceId, device: &Device) {
        let dungeon = rules.dungeon();
        self.is_timed |= device.links.iter().any(|link| link.delay > 0 && is_live(link, dungeon))
            || matches!(device.kind, DeviceKind::Launcher { .. });
        if !is_wired(device, dungeon) && device.after == After::Stay {
            // A face's buttons feel what is put into its alcove.
            let is_alcove = matches!(device.kind, DeviceKind::Alcove { .. });
            self.has_use_for_ballast |=
                is_alcove && dungeon.site(id.place).is_some_and(|it| it.devices.len() > 1);
            return;
        }
        self.has_use_for_ballast |= takes_ballast(device);
        match &device.kind {
            DeviceKind::Plate { by, item, weight, .. } => {
                self.item_plates.extend(feels_items(*by).then_some(id.place));
                let feels_creatures = matches!(by, PressedBy::Anything | PressedBy::Creatures);
                self.creature_plates.extend(feels_creatures.then_some(id.place));
                self.has_use_for_floor |= item.is_some() && !feels_items(*by);
                // What is packed in a chest weighs with it.
                self.has_use_for_ballast |= *weight > 0 && feels_items(*by);
            }
            DeviceKind::Holder { item: None } => self.has_sconces = true,
            _ => {}
        }
    }

    fn note_figures(&mut self, now: Situation<'_>, chart: &Chart) {
        let dungeon = now.rules.dungeon();
        let has_ways = chart.sites.iter().any(|&place| dungeon.destination(place).is_some());
        for figure in (0..dungeon.levels.len()).flat_map(|level| now.crowd(level).all()) {
            let (device, kind) = (now.device(figure.id), now.creature_kind(figure.id));
            let is_active = |it: &Device| is_wired(it, dungeon) || !it.state.items.is_empty();
            let has_own_part = now.is_solid(figure)
                || !device.state.items.is_empty()
                || dungeon.site(figure.id.place).is_some_and(|it| it.devices.iter().any(is_active))
                || self.named.keys().any(|name| is_figure_named(&device, name));
            let acts = kind.is_some_and(|kind| {
                kind.catch != Catch::Nothing
                    || !kind.drops.is_empty()
                    || kind.moves == Locomotion::Walk && !self.creature_plates.is_empty()
            });
            if has_own_part || acts {
                self.figures.insert(figure.id);
                self.is_timed |= has_ways && device.kind.prop().is_some_and(|it| it.pushable);
                let Some(kind) = kind else { continue };
                self.has_creatures = true;
                self.has_thieves |= kind.catch == Catch::Steal;
                self.has_banishers |= kind.catch == Catch::Banish;
                self.has_use_for_floor |= !(kind.likes.is_empty() && kind.fears.is_empty());
                let is_stirring = |it: &&&ItemKind| {
                    kind.likes.iter().chain(&kind.fears).any(|name| it.answers_to(name))
                };
                self.charms.extend(self.kinds.values().filter(is_stirring).map(|it| it.id.clone()));
            }
        }
        self.has_use_for_floor |= self.has_thieves;
        self.has_use_for_ballast |= self.has_thieves;
    }

    fn spread_need(&mut self, rules: &'a Rules, chart: &Chart) {
        let asked: FxHashSet<&Name> = chart.askers.iter().map(|(_, wanted)| wanted).collect();
        loop {
            let is_new = |kind: &&&ItemKind| {
                !self.needed.contains(&kind.id)
                    && (asked.iter().any(|wanted| kind.answers_to(wanted))
                        || self.serves(rules, kind))
            };
            let new = Vec::from_iter(self.kinds.values().filter(is_new).copied());
            if new.is_empty() {
                break;
            }
            self.needed.extend(new.iter().map(|kind| kind.id.clone()));
            let mut uses = new.iter().flat_map(|kind| uses_of(rules, kind));
            self.is_timed |=
                uses.any(|it| it.effect.is_some() || it.links.iter().any(|it| it.delay > 0));
        }
    }

    fn note_items(&mut self, rules: &'a Rules, chart: &Chart) {
        self.spread_need(rules, chart);
        let first = self.needed.clone();
        self.needed.extend(self.charms.iter().cloned());
        self.spread_need(rules, chart);
        self.charms = self.needed.difference(&first).cloned().collect();
        let essential = self.needed.clone();
        let ages = |kind: &&ItemKind| kind.after.is_some();
        self.counts_speed = self.is_timed || self.kinds.values().any(ages);
        self.spread_need(rules, chart);
        self.quickeners = self.needed.difference(&essential).cloned().collect();
        for kind in self.kinds.values() {
            let is_felt = self.needed.contains(&kind.id) || self.has_use_for_ballast;
            self.has_ageing |= is_felt && kind.after.is_some();
            self.has_use_for_floor |= self.named.contains_key(&kind.id.to_lowercase());
        }
        let can_climb = |kind: &&ItemKind| boons_of(rules, kind).any(|it| it == Boon::Climbing);
        self.has_ropes |= self.has_pits && self.kinds.values().any(can_climb);
        let is_quick = |kind: &&ItemKind| boons_of(rules, kind).any(|it| it == Boon::Speed);
        self.is_timed |= self.has_ageing;
        let is_weapon = |id: &&Name| self.has_force_for(id) && !self.needed.contains(*id);
        self.weapons = self.kinds.keys().filter(is_weapon).cloned().collect();
        self.has_use_for_floor |= self.is_timed && self.kinds.values().any(is_quick);
    }

    /// Whether an item is of use in itself, or for making one that is known to be needed.
    fn serves(&self, rules: &Rules, kind: &ItemKind) -> bool {
        let helps = |boon| {
            boon == Boon::Climbing && self.has_pits || boon == Boon::Speed && self.counts_speed
        };
        let is_named_by = |found: &ItemUse| {
            found.occasion.with() == Some(&kind.id)
                || target_name(found).is_some_and(|name| name == kind.id.to_lowercase())
        };
        let mut all_uses = self.kinds.values().flat_map(|other| uses_of(rules, other));
        kind.light > 0 && self.has_sconces
            || boons_of(rules, kind).any(helps)
            || uses_of(rules, kind).any(|found| self.is_worthwhile(found))
            || successors(rules, kind).any(|id| self.needed.contains(id) || self.has_force_for(id))
            || all_uses.any(|found| is_named_by(found) && self.is_worthwhile(found))
    }

    pub fn is_worthwhile(&self, found: &ItemUse) -> bool {
        !found.links.is_empty()
            || found.removes
            || found.products().any(|id| self.needed.contains(id) || self.has_force_for(id))
            || found.effect == Some(Boon::Speed) && self.counts_speed
            || found.effect == Some(Boon::Climbing) && self.has_pits
    }

    pub fn is_needed(&self, id: &str) -> bool {
        self.needed.contains(id) || self.weapons.contains(id)
    }

    /// Whether it has force, and there is anything to use that on.
    fn has_force_for(&self, id: &str) -> bool {
        (self.has_breakable_doors || self.has_creatures)
            && self.kinds.get(id).is_some_and(|kind| kind.force > 0)
    }

    /// Whether it is needed only as a weapon, and has no more than some force.
    pub fn is_only_weapon(&self, id: &str, force: u8) -> bool {
        self.weapons.contains(id) && self.kinds[id].force <= force
    }

    pub fn is_only_charm(&self, id: &str) -> bool {
        self.charms.contains(id)
    }

    pub fn is_only_for_speed(&self, id: &str) -> bool {
        self.quickeners.contains(id)
    }

    /// It, or anything inside it.
    pub fn holds_needed(&self, item: &Item) -> bool {
        item.with_contents().any(|part| self.is_needed(&part.id))
    }

    /// Whether it can matter where a creature goes, other than by being in the party's way.
    pub fn matters_where(&self, now: Situation<'_>, id: DeviceId) -> bool {
        let Some(kind) = now.creature_kind(id) else { return true };
        let has_part = |it: &Device| !it.links.is_empty() || it.kind.is_talk();
        now.devices(id.place).any(|it| has_part(&it) || !it.state.items.is_empty())
            || matches!(kind.catch, Catch::Banish | Catch::Steal)
            || !kind.drops.is_empty()
            || kind.moves == Locomotion::Walk && !self.creature_plates.is_empty()
    }

    pub fn counts(&self, figure: DeviceId) -> bool {
        self.figures.contains(&figure)
    }
}

/// What using an item can make, and what it becomes in time.
fn successors<'a>(rules: &'a Rules, kind: &'a ItemKind) -> impl Iterator<Item = &'a Name> {
    let later = kind.after.iter().filter_map(|it| it.becomes.id());
    uses_of(rules, kind).flat_map(ItemUse::products).chain(later)
}
