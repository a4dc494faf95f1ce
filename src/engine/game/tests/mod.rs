//! The rules, played on tiny maps with a few items of their own.

mod behaviour;
mod conservation;
mod creatures;
mod crowds;
mod handling;
mod mechanisms;
mod moving;
mod props;
mod replays;
mod saves;
mod sounds;
mod state;
mod sturdiness;

use super::{Game, Script};
use crate::engine::diagnostic::{Report, Source};
use crate::engine::formats::{creatures as creature_file, dungeon, items, xml::XmlDocument};
use crate::engine::grid::{Place, Side};
use crate::engine::keyword::Keyword;
use crate::engine::rules::{Action, Reach, SLOTS, Step};
use crate::engine::world::{Dungeon, Item, ItemKind, Registry};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use std::sync::Arc;

pub fn kinds() -> Vec<ItemKind> {
    let kind = |id: &str, weight| ItemKind {
        id: id.into(),
        weight,
        pack: "test".into(),
        ..ItemKind::default()
    };
    vec![
        kind("apple", 200),
        kind("coin", 10),
        kind("rock", 9000),
        ItemKind { key: Some("iron".into()), ..kind("key", 50) },
        ItemKind { light: 4, ..kind("torch", 900) },
        ItemKind { text: Some("Beware".into()), ..kind("scroll", 100) },
        ItemKind { capacity: 2, ..kind("chest", 3000) },
    ]
    .into_iter()
    .chain(active_kinds())
    .collect()
}

/// Between them they have every kind of behaviour.
fn active_kinds() -> Vec<ItemKind> {
    let xml = r#"<items>
        <item name="vial"><use on="crack" becomes="water"/><use on="water" becomes="water"/></item>
        <item name="water">
            <use becomes="vial" effect="speed" ticks="100" say="Cold"/>
            <use with="salt" becomes="glow"/>
            <use on="fire_pit" removes="true" becomes="vial"><open x="2" y="0" delay="5"/></use>
        </item>
        <item name="salt"><use on="apple" removes="true" becomes="none"/></item>
        <item name="glow"><light>3</light><after ticks="200" becomes="dregs" say="Faded"/></item>
        <item name="dregs"><after ticks="0" becomes="vial"/></item>
        <item name="purse"><use charges="2"><item ref="coin"/></use></item>
        <item name="wand"><use charges="2" becomes="none"><toggle/></use></item>
        <item name="sack"><capacity>2</capacity><use becomes="none"/><after ticks="400" becomes="none"/></item>
        <item name="rope"><effect>climbing</effect></item>
        <item name="boots"><effect opt_in="true">speed</effect></item>
        <item name="lens"><effect>secrets</effect><effect>map</effect><effect>night-sight</effect></item>
        <item name="axe"><force>3</force></item>
    </items>"#;
    let mut report = Report::default();
    let file = items::read(&Source::new("test", xml), &mut report).unwrap();
    assert_eq!(report.diagnostics(), []);
    file.entries.into_iter().map(|entry| entry.values).collect()
}

/// Each takes 40 ticks for a step and sees five cells, unless it says otherwise.
const CREATURES: &str = r#"<creatures>
    <creature name="guard"><sound>voice</sound><say>Halt</say></creature>
    <creature name="roamer"><behaviour>wander</behaviour></creature>
    <creature name="walker"><behaviour>patrol</behaviour><step_sound>feet</step_sound></creature>
    <creature name="chaser"><behaviour>chase</behaviour><strength>3</strength><drops>coin</drops></creature>
    <creature name="coward"><behaviour>flee</behaviour></creature>
    <creature name="pet"><behaviour>follow</behaviour></creature>
    <creature name="bat"><behaviour>patrol</behaviour><moves>fly</moves></creature>
    <creature name="ghost"><behaviour>patrol</behaviour><moves>pass</moves><nerve>none</nerve></creature>
    <creature name="rat"><behaviour>wander</behaviour><small/><step_ticks>12</step_ticks><weight>500</weight></creature>
    <creature name="glutton"><likes>apple</likes></creature>
    <creature name="bully"><behaviour>chase</behaviour><catch>push</catch><fears>torch</fears><strength>4</strength></creature>
    <creature name="thief"><behaviour>chase</behaviour><catch>steal</catch><likes>coin</likes></creature>
    <creature name="warden"><behaviour>chase</behaviour><catch>banish</catch></creature>
</creatures>"#;

/// It has no texts, so the game says their ids.
pub fn registry(kinds: Vec<ItemKind>) -> Arc<Registry> {
    let mut registry = Registry::default();
    kinds.into_iter().for_each(|kind| registry.insert(kind));
    let mut report = Report::default();
    let entries = creature_file::read(&Source::new("test", CREATURES), &mut report).unwrap();
    assert_eq!(report.diagnostics(), []);
    registry.creatures.extend(entries.into_iter().map(|it| (it.values.id.clone(), it.values)));
    Arc::new(registry)
}

/// Each level is its rows, with spaces between them, and the elements that stand on it.
#[track_caller]
pub fn dungeon(levels: &[(&str, &str)]) -> Dungeon {
    let level = |(rows, things): &(&str, &str)| {
        format!(
            "<level><grid><row>{}</row></grid>{things}</level>",
            rows.replace(' ', "</row><row>")
        )
    };
    let levels: String = levels.iter().map(level).collect();
    let text = format!(r#"<dungeon><start x="0" y="0" facing="east"/>{levels}</dungeon>"#);
    let (source, mut report) = (Source::new("test", text), Report::default());
    let read = dungeon::read(XmlDocument::parse(&source, "dungeon").unwrap().root(), &mut report);
    assert_eq!(report.diagnostics(), []);
    read.unwrap()
}

/// The party starts at 0,0,0 and faces east.
#[track_caller]
fn game_on(levels: &[(&str, &str)]) -> Game {
    let dungeon = dungeon(levels);
    let start = dungeon.start;
    Game::new(registry(kinds()), dungeon, start)
}

#[track_caller]
fn game(rows: &str, things: &str) -> Game {
    game_on(&[(rows, things)])
}

fn ids<'a>(items: impl IntoIterator<Item = &'a Item>) -> String {
    items.into_iter().map(|item| &*item.id).collect::<Vec<_>>().join(" ")
}

impl Game {
    /// Runs a script, and lets every mechanism that is due within a second act.
    #[track_caller]
    pub fn play(&mut self, script: &str) -> &mut Self {
        Script::read("test", format!("{script}\nwait 60").as_bytes()).unwrap().run(self).unwrap();
        self
    }

    /// Whether the door, pit, teleporter or false wall at `LEVEL,X,Y` is open.
    #[track_caller]
    pub fn is_open(&self, place: &str) -> bool {
        self.dungeon().feature(place.parse().unwrap()).unwrap().is_open().unwrap()
    }

    /// As if it had been saved with the hand and then the slots filled so. `-` leaves one empty.
    pub fn carrying(self, ids: &str) -> Self {
        let mut progress = self.state.progress();
        let places = std::iter::once(&mut progress.party.hand).chain(&mut progress.party.slots);
        places
            .zip(ids.split(' '))
            .for_each(|(place, id)| *place = (id != "-").then(|| Item::new(id)));
        Self::resumed(self.registry().clone(), self.dungeon().clone().into(), progress)
    }

    fn pose(&self) -> String {
        self.party().pose.to_string()
    }

    fn hand(&self) -> String {
        ids(&self.party().hand)
    }

    /// What lies on the floor at `LEVEL,X,Y`.
    fn lying_at(&self, place: &str) -> String {
        let place: Place = place.parse().unwrap();
        ids(self.dungeon().site(place).into_iter().flat_map(|site| site.floor_items()))
    }

    /// Plays each script in turn, and gives `o` or `-` for whether the place is then open.
    #[track_caller]
    fn openings(&mut self, place: &str, scripts: &[&str]) -> String {
        scripts.iter().map(|it| if self.play(it).is_open(place) { 'o' } else { '-' }).collect()
    }
}

/// Two small levels in which nearly every cell and wall does something.
fn funfair() -> Game {
    let upper = r##"
        <stack x="0" y="0" corner="ne"><item ref="key"/><item ref="coin"/><item ref="rock"/></stack>
        <stack x="0" y="0" corner="se"><item ref="chest"><item ref="scroll"/></item><item ref="key"/></stack>
        <stack x="1" y="0" corner="sw"><item ref="apple"/><item ref="torch"/><item ref="coin"/></stack>
        <stack x="1" y="1" corner="nw"><item ref="key"/><item ref="chest"/></stack>
        <alcove x="0" y="-1" side="south"><item ref="key"/><toggle x="2" y="1" when="always"/></alcove>
        <alcove x="0" y="-1" side="south" item="coin" after="cycle"><item ref="apple"/></alcove>
        <holder x="-1" y="0" side="east" after="vanish"><item ref="torch"/></holder>
        <lock x="1" y="-1" side="south" key="iron" once="false"><toggle x="2" y="0"/></lock>
        <dispenser x="-1" y="1" side="east" item="coin"><item ref="scroll"/><item ref="key"/></dispenser>
        <dispenser x="0" y="3" side="north"><item ref="coin"/><item ref="coin"/></dispenser>
        <lever x="1" y="3" side="north"><toggle x="1" y="1" delay="40"/></lever>
        <plate x="1" y="0"><toggle x="1" y="1" when="always" delay="25"/><hold x="1" y="2"/></plate>
        <pit x="1" y="1" state="closed"/>
        <door x="2" y="0" state="open" strength="3"/>
        <stack x="0" y="1" corner="ne"><item ref="sack"><item ref="glow"/><item ref="salt"/></item><item ref="water"/></stack>
        <stack x="0" y="1" corner="se"><item ref="axe"/><item ref="rope"/><item ref="purse"/><item ref="wand"/></stack>
        <overlay x="0" y="1" image="fire_pit"/>
        <teleporter x="2" y="1" to="1,0,0" turn="left"/>
        <false_wall x="1" y="2" kind="sliding"/>
        <stairs x="2" y="2" direction="down" facing="west"/>
        <ornament x="2" y="-1" side="south" image="crack"/>
        <torch x="3" y="0" side="west"/>
        <inscription x="3" y="1" side="west" state="off">Read</inscription>
        <alcove x="3" y="2" side="west" after="vanish"><toggle x="3" y="1" when="always"/></alcove>
        <button x="-1" y="2" side="east" hand="empty" after="cycle"><toggle x="4" y="4" delay="9"/></button>
        <button x="-1" y="2" side="east" once="true" when_shown="true"><close x="5" y="5"/></button>
        <gate x="4" y="4" wants="1"><hold x="2" y="0"/><toggle x="5" y="5" delay="50"/></gate>
        <counter x="5" y="5" count="2" after="vanish"><open x="0" y="1"/></counter>
        <plate x="0" y="1" by="party" item="coin"><hold x="3" y="1"/><toggle x="4" y="4"/></plate>
        <message x="0" y="1" state="off" once="true">Counted</message>
        <ending x="0" y="2" item="scroll">Out</ending>
        <launcher x="3" y="1" side="west"><item ref="apple"/><item ref="coin"/></launcher>
        <prop x="2" y="0" image="urn" corner="se" use="switch"><item ref="apple"/></prop>
        <creature x="1" y="2" ref="rat" state="absent"><item ref="apple"/></creature>
        <talk x="2" y="0">Hollow<item ref="coin"/></talk>
        <light x="1" y="0" reach="2" colour="#80c0ff"/>
        <secret x="1" y="2"/>
        <message x="1" y="0" while="carrying coin">Rich</message>
        <intended_trap x="1" y="1"/>"##;
    let lower = r#"
        <teleporter x="1" y="0" to="0,1,1" turn="right"/>
        <teleporter x="0" y="1" to="0,0,0"/>
        <stairs x="2" y="2" direction="up" facing="west"/>"#;
    game_on(&[("... ... ...", upper), ("... ... ...", lower)])
}

#[test]
fn the_funfair_has_every_kind_of_device() {
    let game = funfair();
    let devices = || game.dungeon().sites().flat_map(|(_, site)| &site.devices);
    for tag in crate::engine::world::DeviceKind::all().iter().map(|kind| kind.tag()) {
        assert!(devices().any(|device| device.kind.tag() == tag), "{tag}");
    }
}

/// Actions, each with the ticks that pass before the next.
fn any_play() -> impl Strategy<Value = Vec<(Action, u64)>> {
    let slot = || prop_oneof![4 => 0..3usize, 1 => 0..SLOTS];
    let action = prop_oneof![
        6 => select(Step::ALL).prop_map(Action::Step),
        5 => select(Side::ALL).prop_map(Action::Turn),
        6 => Just(Action::Use),
        6 => proptest::option::of(select(Reach::ALL)).prop_map(Action::Take),
        3 => select(Reach::ALL).prop_map(Action::Drop),
        2 => select(Side::ALL).prop_map(Action::Throw),
        4 => slot().prop_map(Action::Slot),
        2 => slot().prop_map(Action::Unpack),
        3 => select(&[Action::Look, Action::Look, Action::Stow]),
        5 => select(&[Action::Apply, Action::Apply, Action::Strike]),
        3 => slot().prop_map(Action::Combine),
        1 => select(&[Action::Instant(true), Action::Instant(false)]),
        1 => select(&[Action::Ghost(true), Action::Ghost(false), Action::Ghost(false)]),
    ];
    proptest::collection::vec((action, prop_oneof![0..3u64, 0..70u64]), 1..150)
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}
