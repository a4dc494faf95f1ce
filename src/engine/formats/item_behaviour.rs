//! The `<use>`, `<after>` and `<effect>` of items.xml.

use super::names::sound_name;
use super::xml::{Fields, Tag};
use crate::engine::grid::Cell;
use crate::engine::keyword::Keyword;
use crate::engine::limits;
use crate::engine::world::{
    Boon, CarriedBoon, Effect, ItemUse, Lifetime, Name, Occasion, Successor, UseLink,
};
use unicode_normalization::UnicodeNormalization;

fn words(fields: &mut Fields<'_, '_>, attribute: &'static str) -> Option<Name> {
    fields.value(attribute).map(|value| value.text.nfc().collect::<String>().into())
}

fn successor(fields: &mut Fields<'_, '_>) -> Option<Successor> {
    fields.value("becomes").map(|value| Successor::from_word(&value.text))
}

fn refuse(fields: &mut Fields<'_, '_>, message: impl Into<String>) {
    fields.error(fields.element.name_span(), message);
}

/// People write a use's words between its tags, where they would be lost.
fn warn_of_text(fields: &mut Fields<'_, '_>) {
    let (element, text) = (fields.element, fields.element.text());
    if !text.text.is_empty() {
        let message =
            format!("the words inside <{}> are not shown: put them in say=\"…\"", element.name());
        fields.report.warning(element.source(), text.span, message);
    }
}

pub fn read_effect(effects: &mut Vec<CarriedBoon>, fields: &mut Fields<'_, '_>) {
    let (opt_in, text) =
        (fields.flag("opt_in").unwrap_or(false), fields.element.leaf_text(fields.report));
    match Boon::parse_word(&text.text) {
        Ok(effect) if effects.iter().any(|it| it.effect == effect) => {}
        Ok(effect) => effects.push(CarriedBoon { effect, opt_in }),
        Err(message) => fields.error(text.span, message),
    }
}

pub fn effect_tag(boon: &CarriedBoon) -> Tag {
    Tag::new("effect").with_unless("opt_in", boon.opt_in, false).text(boon.effect.word())
}

pub fn read_lifetime(lifetime: &mut Option<Lifetime>, fields: &mut Fields<'_, '_>) {
    if lifetime.is_some() {
        refuse(fields, "this item already has an <after>");
    }
    fields.require(&["ticks", "becomes"]);
    fields.element.leaf_text(fields.report);
    warn_of_text(fields);
    let (ticks, say) = (fields.number("ticks", 0..=limits::LIFETIME_TICKS), words(fields, "say"));
    *lifetime =
        ticks.zip(successor(fields)).map(|(ticks, becomes)| Lifetime { ticks, becomes, say });
}

pub fn lifetime_tag(lifetime: &Lifetime) -> Tag {
    Tag::new("after")
        .with("ticks", lifetime.ticks)
        .with("becomes", String::from(lifetime.becomes.clone()))
        .with_some("say", lifetime.say.as_ref())
}

pub fn read_use(uses: &mut Vec<ItemUse>, fields: &mut Fields<'_, '_>) {
    let occasion = match (words(fields, "on"), fields.value("with")) {
        (Some(thing), None) => Occasion::On(thing),
        (None, None) => Occasion::Apply,
        (on, Some(other)) => {
            on.inspect(|_| refuse(fields, "a <use> has 'on' or 'with', not both: write two"));
            Occasion::With(other.text.into())
        }
    };
    let mut found = ItemUse {
        occasion,
        verb: words(fields, "verb"),
        sound: fields.value("sound").map(|name| sound_name(&name.text)),
        say: words(fields, "say"),
        becomes: successor(fields),
        charges: fields.number("charges", 1..=1_000_000),
        removes: fields.flag("removes").unwrap_or(false),
        effect: fields.keyword("effect"),
        ticks: fields.number("ticks", 1..=limits::LIFETIME_TICKS).unwrap_or(0),
        opt_in: fields.flag("opt_in").unwrap_or(false),
        ..ItemUse::default()
    };
    match ["effect", "ticks"].map(|name| fields.element.attribute(name).is_some()) {
        [true, false] => {
            refuse(fields, "this <use> needs 'ticks': how long its effect lasts, at 60 a second")
        }
        [false, true] => refuse(
            fields,
            "this <use> has 'ticks' but no 'effect': an item changes with time by <after>",
        ),
        _ => {}
    }
    if found.removes && found.occasion.on().is_none() {
        refuse(fields, "this <use> has 'removes' but no 'on' to say what goes");
    }
    warn_of_text(fields);
    read_outcomes(&mut found, fields);
    if uses.len() >= limits::USES {
        return refuse(
            fields,
            format!("this item has more uses than the limit of {}", limits::USES),
        );
    }
    match &found.occasion {
        occasion if uses.iter().all(|earlier| earlier.occasion != *occasion) => uses.push(found),
        Occasion::Apply => {
            refuse(fields, "this item already has a <use> with neither 'on' nor 'with'")
        }
        Occasion::On(thing) => {
            refuse(fields, format!("this item already has a <use> on '{thing}'"))
        }
        Occasion::With(other) => refuse(
            fields,
            format!("two recipes for one pair: this item already has a <use> with '{other}'"),
        ),
    }
}

/// The items that a use gives, and its links.
fn read_outcomes(found: &mut ItemUse, parent: &mut Fields<'_, '_>) {
    const KNOWN: [&str; 4] = ["item", "open", "close", "toggle"];
    for (index, child) in parent.element.children().enumerate() {
        if index == limits::USES {
            return refuse(
                parent,
                format!("this <use> holds more than the limit of {}", limits::USES),
            );
        }
        if !KNOWN.contains(&child.name()) {
            child.warn_unknown(&KNOWN, parent.report);
            continue;
        }
        child.leaf_text(parent.report);
        let fields = &mut Fields::new(child, parent.report);
        let Some(effect) = Effect::from_word(child.name()) else {
            fields.require(&["ref"]);
            found.gives.extend(fields.value("ref").map(|id| id.text.into()));
            continue;
        };
        if ["x", "y", "level"].iter().any(|name| child.attribute(name).is_some()) {
            fields.require(&["x", "y"]);
        }
        let side = limits::LEVEL_SIDE as i32;
        let [x, y] = ["x", "y"].map(|name| fields.number(name, -1..=side));
        found.links.push(UseLink {
            effect,
            level: fields.number("level", 0..=limits::LEVELS - 1),
            cell: x.zip(y).map(|(x, y)| Cell::new(x, y)),
            side: fields.keyword("side"),
            input: fields.number("input", 1..=8).unwrap_or(1),
            delay: fields.number("delay", 0..=limits::TICKS).unwrap_or(0),
        });
    }
}

pub fn use_tag(it: &ItemUse) -> Tag {
    let link_tag = |link: &UseLink| {
        Tag::new(link.effect.word())
            .with_some("level", link.level)
            .with_some("x", link.cell.map(|cell| cell.x))
            .with_some("y", link.cell.map(|cell| cell.y))
            .with_some("side", link.side)
            .with_unless("input", link.input, 1)
            .with_unless("delay", link.delay, 0)
    };
    Tag::new("use")
        .with_some("verb", it.verb.as_ref())
        .with_some("on", it.occasion.on())
        .with_some("with", it.occasion.with())
        .with_some("becomes", it.becomes.clone().map(String::from))
        .with_some("charges", it.charges)
        .with_unless("removes", it.removes, false)
        .with_some("effect", it.effect)
        .with_unless("ticks", it.ticks, 0)
        .with_some("say", it.say.as_ref())
        .with_some("sound", it.sound.as_ref())
        .with_unless("opt_in", it.opt_in, false)
        .children(it.gives.iter().map(|id| Tag::new("item").with("ref", id)))
        .children(it.links.iter().map(link_tag))
}
