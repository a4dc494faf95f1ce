//! What the party hears, and from where.

use super::*;
use crate::engine::sound::{Bearing, Cue, Noise};

/// What starts to play or to loop during a script.
fn heard(game: &mut Game, script: &str) -> Vec<Noise> {
    game.take_cues();
    let noises = game.play(script).take_cues().into_iter().flat_map(|(_, cue)| match cue {
        Cue::Play(noise) => vec![noise],
        Cue::Loops(loops) => loops,
    });
    noises.collect()
}

fn named(noises: &[Noise], name: &str) -> Option<Noise> {
    noises.iter().find(|noise| noise.names.iter().any(|it| **it == *name)).cloned()
}

#[test]
fn each_thing_that_happens_has_its_sound() {
    let ahead = |thing: &str| format!(r#"<{thing} x="1" y="0"/>"#);
    let cases = [
        ("..", String::new(), "forward", "step"),
        (".~", String::new(), "forward", "step_water"),
        ("..", ahead(r#"overlay image="grate""#), "forward", "step_metal"),
        (".#", String::new(), "forward", "bump"),
        ("..", ahead("door"), "use", "door_wood"),
        ("..", ahead(r#"door style="iron""#), "use", "door_iron"),
        ("..", ahead("door"), "use", "door_stop"),
        (".#", ahead(r#"lever side="west""#), "use", "lever"),
        (".#", ahead(r#"lever side="west" sound="Gong.WAV""#), "use", "gong"),
        (".#", ahead(r#"lock side="west" key="iron""#), "use", "lock"),
        (".#", ahead(r#"lock side="west" key="gold""#), "use", "lock_refuse"),
        ("..", ahead("plate"), "forward; back", "plate_off"),
        ("..", String::new(), "throw", "item_stone"),
        (".~", String::new(), "drop far-left", "splash"),
        ("..", ahead("pit"), "forward", "fall"),
        ("..", ahead(r#"teleporter to="1,0,0""#), "forward", "teleport"),
        ("..", ahead(r#"creature ref="guard""#), "use", "voice"),
        ("...", ahead(r#"creature ref="walker" facing="east""#), "wait 1", "feet"),
        ("...", ahead(r#"prop image="crate" pushable="true""#), "forward", "push"),
        (
            ".........",
            r#"<torch x="8" y="-1" side="south"/>"#.into(),
            "forward; forward; forward; forward",
            "flame",
        ),
        ("..", String::new(), "forward", "bed_stone"),
    ];
    for (rows, things, script, name) in cases {
        let mut game = game_on(&[(rows, &things), ("..", "")]).carrying("key");
        let at_start = game
            .take_cues()
            .into_iter()
            .any(|(_, cue)| matches!(cue, Cue::Loops(it) if named(&it, name).is_some()));
        assert_eq!(at_start, name == "bed_stone", "{name}");
        assert!(
            at_start
                || named(&heard(&mut game, script), name).is_some_and(|it| it.arrival.doors == 0),
            "{name}"
        );
    }
}

/// The gate at the far end, as it is heard from a lever that is pulled facing north.
fn far_gate(rows: &str, [x, y]: [i32; 2], more: &str) -> Option<crate::engine::sound::Arrival> {
    let things = format!(
        r#"<lever x="0" y="-1" side="south"><open x="{x}" y="{y}"/></lever>
        <door x="{x}" y="{y}" style="portcullis"/>{more}"#
    );
    named(&heard(&mut game(rows, &things), "turn left; use"), "door_portcullis")
        .map(|it| it.arrival)
}

#[test]
fn a_sound_is_panned_fades_with_its_way_and_is_muffled_by_doors() {
    let near = far_gate("...", [2, 0], "").unwrap();
    assert!(
        near.bearing == Bearing::Right && near.gains[1] > 3.0 * near.gains[0] && near.doors == 0
    );
    let far = far_gate(".........", [8, 0], "").unwrap();
    let round_about = far_gate(".#. .#. .#. ...", [2, 0], "").unwrap();
    let power = |gains: [f32; 2]| gains[0] * gains[0] + gains[1] * gains[1];
    assert!(power(far.gains) < power(near.gains) / 3.0);
    assert!((power(round_about.gains) - power(far.gains)).abs() < 1e-6, "both are eight steps off");
    assert_eq!(round_about.bearing, Bearing::Behind);
    let shut_off = far_gate("...", [2, 0], r#"<door x="1" y="0"/>"#).unwrap();
    assert!(shut_off.doors == 1 && power(shut_off.gains) < power(near.gains) / 2.0);
    assert_eq!(far_gate("...", [2, 0], r#"<door x="1" y="0" state="open"/>"#), Some(near));
    assert_eq!(far_gate(&".".repeat(61), [60, 0], ""), None);
}
