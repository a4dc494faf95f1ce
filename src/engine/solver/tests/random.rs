//! Small dungeons from a seed, with every kind of device.

use crate::engine::game::tests::dungeon;
use crate::engine::world::Dungeon;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const ITEMS: [&str; 12] =
    ["key", "key", "key", "apple", "rock", "axe", "axe", "torch", "water", "wand", "rope", "glow"];

struct Sketch {
    dice: Xoshiro256PlusPlus,
    length: i32,
    item: &'static str,
    /// What links may lead to.
    targets: Vec<String>,
    things: Vec<String>,
}

/// The dungeon, and the text that it is made from.
pub fn small_dungeon(seed: u64) -> (Dungeon, String) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (length, item) = (dice.random_range(3..=5), ITEMS[dice.random_range(0..ITEMS.len())]);
    let mut sketch = Sketch { dice, length, item, targets: Vec::new(), things: Vec::new() };
    (1..length - 1).for_each(|x| sketch.add_barrier(x));
    sketch.add_relay();
    (0..sketch.dice.random_range(1..=3)).for_each(|index| sketch.add_device(index));
    for _ in 0..sketch.pick(&[0, 1, 1, 1, 1, 1, 1, 1, 2]) {
        let (x, corner, item) =
            (sketch.x(), sketch.pick(&["nw", "ne", "se", "sw"]), sketch.some_item());
        sketch.things.push(format!(r#"<stack x="{x}" y="0" corner="{corner}">{item}</stack>"#));
    }
    let needs = sketch.sometimes(6, &format!(r#"item="{item}""#));
    sketch.things.push(format!(r#"<ending x="{}" y="0" {needs}>Out</ending>"#, length - 1));
    let way_up = format!(
        r#"<stairs x="1" y="0" direction="up" to="0,{},0"/>"#,
        sketch.dice.random_range(0..length)
    );
    let lower = sketch.sometimes(2, &way_up);
    let (row, things) = (".".repeat(length as usize), sketch.things.join("\n"));
    (dungeon(&[(&row, &things), ("..", &lower)]), format!("{row}\n{things}\n..\n{lower}"))
}

impl Sketch {
    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.dice.random_range(0..from.len())]
    }

    fn sometimes(&mut self, one_in: u32, text: &str) -> String {
        if self.dice.random_ratio(1, one_in) { text.into() } else { String::new() }
    }

    /// Mostly near the start.
    fn x(&mut self) -> i32 {
        self.dice.random_range(0..self.length - 1).min(self.dice.random_range(0..self.length - 1))
    }

    fn some_item(&mut self) -> String {
        let id = if self.dice.random_ratio(1, 6) { self.pick(&ITEMS) } else { self.item };
        let item = format!(r#"<item ref="{id}"/>"#);
        if self.dice.random_ratio(1, 30) {
            format!(r#"<item ref="chest">{item}</item>"#)
        } else {
            item
        }
    }

    fn add_barrier(&mut self, x: i32) {
        let thing = self.pick(&[
            "",
            "",
            r#"<door AT opens="remote"/>"#,
            r#"<door AT opens="remote"/>"#,
            r#"<door AT opens="remote"/>"#,
            r#"<door AT opens="remote" state="open"/>"#,
            r#"<door AT opens="remote" strength="3"/>"#,
            r#"<door AT/>"#,
            r#"<false_wall AT kind="sliding"/>"#,
            r#"<pit AT to="1,0,0"/>"#,
            r#"<pit AT to="1,0,0" state="closed"/>"#,
            r#"<teleporter AT to="0,0,0"/>"#,
            r#"<teleporter AT to="1,0,0" state="off"/>"#,
            r#"<teleporter AT to="0,1,0" turn="back"/>"#,
            r#"<stairs AT direction="down" to="1,0,0"/>"#,
            r#"<prop AT image="block" pushable="true"/>"#,
            r#"<creature AT ref="guard"/>"#,
            r#"<creature AT ref="glutton" state="asleep"/>"#,
        ]);
        let at = format!(r#"x="{x}" y="0""#);
        self.things.push(thing.replace("AT", &at));
        self.targets.extend((!thing.is_empty()).then_some(at));
    }

    fn links(&mut self) -> String {
        let link = |it: &mut Self| {
            let effect =
                it.pick(&["open", "open", "open", "hold", "hold", "toggle", "toggle", "close"]);
            let target = it.targets.get(it.dice.random_range(0..it.targets.len().max(1)))?.clone();
            let when =
                if effect == "hold" { String::new() } else { it.sometimes(8, r#"when="off""#) };
            let (input, ticks) = (it.sometimes(4, r#"input="2""#), it.pick(&[5, 18, 30]));
            let closing = it.sometimes(
                if effect == "open" { 6 } else { 100 },
                &format!(r#"<close {target} {when} delay="{ticks}"/>"#),
            );
            Some(format!("<{effect} {target} {when} {input}/>{closing}"))
        };
        (0..self.pick(&[1, 1, 2])).filter_map(|_| link(self)).collect()
    }

    fn add_relay(&mut self) {
        let (links, item) = (self.links(), self.some_item());
        let at = r#"x="-1" y="0""#;
        let thing = match self.dice.random_range(0..12) {
            0 | 1 => {
                format!(r#"<gate {at} wants="{}">{links}</gate>"#, self.pick(&["1", "11", "01"]))
            }
            2 => format!(r#"<counter {at} count="{}">{links}</counter>"#, self.pick(&[1, 2])),
            3 => format!(r#"<launcher {at} side="east">{item}</launcher>"#),
            4 => format!(
                r#"<inscription {at} side="east">Words</inscription><message x="0" y="0">Words</message><light {at} side="east"/><secret x="0" y="0"/>"#
            ),
            5 => format!(
                r#"<torch {at} side="east"/><ornament {at} side="east" image="crack"/><intended_trap {at}/>"#
            ),
            _ => return,
        };
        self.things.push(thing);
        self.targets.extend([at.into(), at.into()]);
    }

    fn add_device(&mut self, index: usize) {
        let (x, links, wanted) = (self.x(), self.links(), self.item);
        let (once, item) = (self.sometimes(4, r#"once="true""#), self.some_item());
        let (y, side) = [(-1, "south"), (1, "north")][index % 2];
        let wall = format!(
            r#"x="{x}" y="{y}" side="{side}" {once} {}"#,
            self.sometimes(12, r#"after="cycle""#)
        );
        let (floor, by) = (
            format!(r#"x="{x}" y="0" {once}"#),
            self.pick(&["anything", "party", "party", "items", "creatures"]),
        );
        let (asks, holds) =
            (self.sometimes(2, &format!(r#"item="{wanted}""#)), self.sometimes(4, &item));
        let thing = match self.dice.random_range(0..15) {
            0 | 1 => format!("<lever {wall}>{links}</lever>"),
            2 | 3 => format!("<button {wall}>{links}</button>"),
            4 => format!(r#"<button {wall} hand="full" {asks}>{links}</button>"#),
            5 | 6 => {
                format!(r#"<lock x="{x}" y="{y}" side="{side}" key="{wanted}">{links}</lock>"#)
            }
            7 => format!(r#"<holder {wall} item="{wanted}">{holds}{links}</holder>"#),
            8 => format!("<alcove {wall} {asks}>{holds}{links}</alcove>"),
            9 => format!("<dispenser {wall} {asks}>{item}{links}</dispenser>"),
            10 | 11 => format!(r#"<plate {floor} by="{by}">{links}</plate>"#),
            12 => format!(
                r#"<plate {floor} by="{by}" {asks} weight="{}">{links}</plate>"#,
                self.pick(&[0, 5000])
            ),
            13 => format!(r#"<prop {floor} image="urn" use="switch">{holds}{links}</prop>"#),
            _ => format!(
                r#"<prop x="{x}" y="0" image="urn"/><talk {floor} {asks} takes="true">Well{holds}{links}</talk>"#
            ),
        };
        self.things.push(thing);
    }
}
