//! Each behaviour and each catch, and each way of moving against each thing in its way.

use super::*;
use crate::engine::grid::Cell;
use crate::engine::rules::Presence;

impl Game {
    /// The `LEVEL,X,Y` of each prop and creature that is present.
    pub(super) fn figures(&self) -> String {
        let levels = 0..self.dungeon().levels.len();
        let all = levels
            .flat_map(|level| self.now().crowd(level).all().iter().map(move |it| (level, it)));
        let present = all.filter(|(_, it)| it.presence == Presence::Here);
        Vec::from_iter(present.map(|(level, it)| Place::new(level, it.stand.cell).to_string()))
            .join(" ")
    }

    /// Where they go in some ticks, each time that changes.
    pub(super) fn trail(&mut self, ticks: u32) -> String {
        let mut trail = vec![self.figures()];
        for _ in 0..ticks {
            self.advance();
            trail.push(self.figures());
        }
        trail.dedup();
        trail.join(" > ")
    }

    fn after(&mut self, ticks: u64) -> &mut Self {
        self.wait(ticks);
        self
    }
}

fn creature(id: &str, x: i32, y: i32, more: &str) -> String {
    format!(r#"<creature ref="{id}" x="{x}" y="{y}" {more}/>"#)
}

#[test]
fn one_that_is_still_keeps_its_place_and_blocks_it() {
    let mut game = game("...", &creature("guard", 1, 0, ""));
    assert_eq!(game.trail(300), "0,1,0");
    assert_eq!(game.play("forward").pose(), "0,0,0,east");
}

#[test]
fn a_wanderer_goes_all_over_its_room_and_the_same_way_each_time() {
    let [one, other] =
        [(); 2].map(|()| game(".#... .#... .#...", &creature("roamer", 3, 1, "")).trail(6000));
    assert_eq!(one, other);
    assert_eq!(std::collections::BTreeSet::from_iter(one.split(" > ")).len(), 9);
}

#[test]
fn a_patrol_goes_round_its_route_or_else_up_and_down() {
    let mut round = game(".#... .#.#. .#...", &creature("walker", 2, 0, r#"route="4,0 4,2 2,2""#));
    assert!(round.trail(500).starts_with(
        "0,2,0 > 0,3,0 > 0,4,0 > 0,4,1 > 0,4,2 > 0,3,2 > 0,2,2 > 0,2,1 > 0,2,0 > 0,3,0"
    ));
    let mut straight = game(".#...", &creature("walker", 2, 0, r#"facing="east""#));
    assert!(straight.trail(300).starts_with("0,2,0 > 0,3,0 > 0,4,0 > 0,3,0 > 0,2,0 > 0,3,0"));
}

#[test]
fn a_chaser_comes_when_it_sees_the_party_and_not_before() {
    assert_eq!(
        game(".....", &creature("chaser", 4, 0, "")).trail(300),
        "0,4,0 > 0,3,0 > 0,2,0 > 0,1,0"
    );
    assert_eq!(game(".......", &creature("chaser", 6, 0, "")).trail(300), "0,6,0");
    assert_eq!(game(".#. ...", &creature("chaser", 2, 0, "")).trail(300), "0,2,0");
}

#[test]
fn a_chaser_sees_through_a_portcullis_but_not_a_door_and_neither_lets_it_by() {
    let trail = |style| {
        game(
            ".....",
            &(creature("chaser", 4, 0, "") + &format!(r#"<door x="1" y="0" style="{style}"/>"#)),
        )
        .trail(300)
    };
    assert_eq!(trail("portcullis"), "0,4,0 > 0,3,0 > 0,2,0");
    assert_eq!(trail("wood"), "0,4,0");
}

#[test]
fn a_coward_runs_as_far_as_it_can() {
    assert_eq!(game(".....", &creature("coward", 2, 0, "")).trail(300), "0,2,0 > 0,3,0 > 0,4,0");
}

#[test]
fn a_follower_keeps_up_and_gives_way() {
    let mut game = game("..... .....", &creature("pet", 0, 1, ""));
    assert_eq!(game.play("forward; forward; forward; forward").after(300).figures(), "0,3,0");
    assert_eq!(game.play("back").pose(), "0,3,0,east");
}

#[test]
fn what_it_likes_lures_it_from_its_post_until_that_is_taken_away() {
    let mut game = game("..... #.###", &creature("glutton", 4, 0, "")).carrying("- apple");
    assert_eq!(game.trail(100), "0,4,0");
    assert_eq!(game.play("slot 1; drop far-left").after(200).figures(), "0,1,0");
    assert_eq!(game.play("take far-left; stow").after(200).figures(), "0,4,0");
}

#[test]
fn what_it_fears_keeps_it_off_in_the_hand_and_on_the_floor() {
    assert_eq!(
        game(".....", &creature("bully", 4, 0, "")).carrying("torch").after(400).figures(),
        "0,2,0"
    );
    let things = creature("bully", 4, 0, "")
        + r#"<stack x="2" y="0" corner="nw"><item ref="torch"/></stack>"#;
    assert_eq!(game(".....", &things).trail(400), "0,4,0 > 0,3,0");
}

#[test]
fn links_wake_a_sleeper_and_make_one_appear() {
    let lever = r#"<lever x="0" y="-1" side="south"><toggle x="3" y="0"/></lever>"#;
    for (state, before) in [("asleep", "0,3,0"), ("absent", "")] {
        let mut game =
            game("....", &(creature("chaser", 3, 0, &format!(r#"state="{state}""#)) + lever));
        assert_eq!(game.trail(200), before);
        assert_eq!(game.play("turn left; use").after(200).figures(), "0,1,0");
    }
}

#[test]
fn four_small_ones_share_a_cell_and_a_fifth_waits_for_room() {
    let game = game(".#.", &creature("rat", 2, 0, "").repeat(5)).after(200).figures();
    assert_eq!(game, "0,2,0 0,2,0 0,2,0 0,2,0");
}

/// Where one that sets out east from 2,0 has been, with something on the cell ahead.
fn past(id: &str, thing: &str) -> (String, Game) {
    let things = creature(id, 2, 0, r#"facing="east""#) + thing;
    let mut game = game_on(&[(".#... .#### ##.##", &things), (".....", "")]);
    (game.trail(90), game)
}

const ALL_THE_WAY: &str = "0,2,0 > 0,3,0 > 0,4,0";

#[test]
fn a_closed_door_stops_all_but_those_that_pass() {
    let trails = ["walker", "bat", "ghost"].map(|id| past(id, r#"<door x="3" y="0"/>"#).0);
    assert_eq!(trails, ["0,2,0", "0,2,0", ALL_THE_WAY]);
    assert_eq!(past("walker", r#"<door x="3" y="0" state="open"/>"#).0, ALL_THE_WAY);
}

#[test]
fn a_pit_takes_only_those_that_walk() {
    let trails = ["walker", "bat", "ghost"].map(|id| past(id, r#"<pit x="3" y="0"/>"#).0);
    assert_eq!(trails, ["0,2,0 > 0,3,0 > 1,3,0", ALL_THE_WAY, ALL_THE_WAY]);
}

#[test]
fn a_plate_feels_only_those_that_walk_and_only_if_it_is_for_them() {
    let opens = |id, by: &str| {
        let plate =
            format!(r#"<plate x="3" y="0" {by}><open x="0" y="1"/></plate><door x="0" y="1"/>"#);
        past(id, &plate).1.is_open("0,0,1")
    };
    assert_eq!(["walker", "bat", "ghost"].map(|id| opens(id, "")), [true, false, false]);
    let plates = [r#"by="creatures""#, r#"by="party""#, r#"by="items""#, r#"weight="50001""#];
    assert_eq!(plates.map(|by| opens("walker", by)), [true, false, false, false]);
}

#[test]
fn a_teleporter_takes_all_but_those_that_pass() {
    let trail =
        |id, more: &str| past(id, &format!(r#"<teleporter x="3" y="0" to="0,2,2" {more}/>"#)).0;
    let taken = "0,2,0 > 0,3,0 > 0,2,2";
    assert_eq!(["walker", "bat", "ghost"].map(|id| trail(id, "")), [taken, taken, ALL_THE_WAY]);
    assert_eq!(
        [r#"carries="creatures""#, r#"carries="party""#].map(|it| trail("walker", it)),
        [taken, ALL_THE_WAY]
    );
}

/// Each behaviour that moves, set up so that its only way is over 3,0.
#[test]
fn every_behaviour_meets_doors_pits_plates_and_teleporters() {
    for (id, x, is_careful) in [
        ("roamer", 4, true),
        ("walker", 4, false),
        ("chaser", 4, false),
        ("coward", 2, false),
        ("pet", 4, true),
    ] {
        let meets = |thing: &str| {
            let things = creature(id, x, 0, r#"facing="west""#) + thing;
            let mut game = game_on(&[("..... .#### ##.##", &things), (".....", "")]);
            (game.trail(900), game)
        };
        assert!(!meets(r#"<door x="3" y="0" style="portcullis"/>"#).0.contains("0,3,0"), "{id}");
        assert!(
            meets(r#"<plate x="3" y="0"><open x="0" y="1"/></plate><door x="0" y="1"/>"#)
                .1
                .is_open("0,0,1"),
            "{id}"
        );
        for (thing, end) in [("pit", "1,3,0"), (r#"teleporter to="0,2,2""#, "0,2,2")] {
            let ends_there = |hidden| {
                meets(&format!(r#"<{thing} x="3" y="0" hidden="{hidden}"/>"#)).0.ends_with(end)
            };
            assert_eq!([ends_there(false), ends_there(true)], [!is_careful, true], "{id} {thing}");
        }
    }
}

#[test]
fn one_that_is_still_holds_a_door_open_and_a_plate_down_and_goes_when_its_pit_or_teleporter_opens()
{
    let lever = r#"<lever x="0" y="-1" side="south"><toggle x="2" y="0"/></lever>"#;
    let pulled = |thing: &str| {
        let mut game =
            game_on(&[("... #.#", &(creature("guard", 2, 0, "") + lever + thing)), ("...", "")]);
        game.play("turn left; use");
        game
    };
    assert_eq!(pulled(r#"<pit x="2" y="0" state="closed"/>"#).figures(), "1,2,0");
    assert_eq!(pulled(r#"<teleporter x="2" y="0" to="1,0,0" state="off"/>"#).figures(), "1,0,0");
    let door = pulled(r#"<door x="2" y="0" state="open"/>"#);
    assert_eq!(door.openness(Cell::new(2, 0), false, 0.0), 1.0);
    assert!(
        pulled(r#"<plate x="2" y="0"/>"#)
            .level()
            .devices(Cell::new(2, 0))
            .iter()
            .any(|it| it.state.on)
    );
}

#[test]
fn by_default_a_catch_does_nothing() {
    let mut game = game("...", &creature("chaser", 2, 0, "")).carrying("key");
    assert_eq!(
        (game.after(400).pose(), game.hand(), game.message()),
        ("0,0,0,east".into(), "key".into(), None)
    );
}

#[test]
fn a_bully_pushes_the_party_back_unless_it_steps_away_in_time() {
    let cornered = || {
        let mut game =
            game("..... #.###", &creature("bully", 2, 0, r#"state="asleep""#)).carrying("apple");
        game.act(Action::Step(Step::Forward));
        game.after(30).act(Action::Strike);
        game
    };
    let mut caught = cornered();
    assert_eq!(
        (caught.after(70).pose(), caught.message()),
        ("0,0,0,east".into(), Some("SAY_PUSHED"))
    );
    let mut nimble = cornered();
    nimble.after(20).act(Action::Step(Step::Right));
    assert_eq!(
        (nimble.after(40).pose(), nimble.message()),
        ("0,1,1,east".into(), Some("SAY_UNMOVED"))
    );
}

#[test]
fn a_thief_takes_what_it_likes_and_gives_it_up_to_a_hand_or_a_blow() {
    let robbed = || {
        let mut game = game("...", &creature("thief", 1, 0, "")).carrying("axe apple coin");
        assert_eq!(
            (game.after(200).figures(), ids(game.party().all_items())),
            ("0,2,0".into(), "axe apple".into())
        );
        game
    };
    let mut game = robbed();
    assert_eq!(game.play("forward; use").hand(), "coin");
    assert_eq!(robbed().play("forward; strike").lying_at("0,2,0"), "coin");
}

#[test]
fn a_warden_sends_the_party_to_the_last_stairs_or_else_to_the_start() {
    let (down, up) = (
        r#"<stairs x="1" y="0" direction="down"/>"#,
        r#"<stairs x="1" y="0" direction="up" facing="east"/>"#,
    );
    let mut deep = game_on(&[("..", down), ("#........", &(creature("warden", 8, 0, "") + up))]);
    assert_eq!(deep.play("forward 4").pose(), "1,4,0,east");
    assert!(["1,1,0,east", "1,2,0,east"].contains(&&*deep.after(130).pose()), "{}", deep.pose());
    let mut top = game(".........", &creature("warden", 8, 0, ""));
    assert_eq!(top.play("forward; forward; forward; forward").after(130).pose(), "0,0,0,east");
}

#[test]
fn peaceful_creatures_neither_chase_nor_catch() {
    for id in ["bully", "thief", "warden"] {
        let mut game = game("....", &creature(id, 2, 0, "")).carrying("key");
        game.play("peaceful on; forward").after(400);
        assert_eq!([game.pose(), game.hand(), game.figures()], ["0,1,0,east", "key", "0,2,0"]);
    }
}

#[test]
fn force_drives_off_or_defeats_and_either_sends_links_and_drops_what_is_carried() {
    let struck = |id: &str, script| {
        let things = format!(
            r#"<creature ref="{id}" x="1" y="0" state="asleep"><item ref="key"/>
            <open x="0" y="1"/><open x="1" y="2" when="off"/></creature><door x="0" y="1"/><door x="1" y="2"/>"#
        );
        let mut game = game(".... .### #.##", &things).carrying("axe");
        game.play(script).after(60);
        (game.figures(), game.lying_at("0,1,0"), [game.is_open("0,0,1"), game.is_open("0,1,2")])
    };
    assert_eq!(struck("chaser", "strike"), ("".into(), "key coin".into(), [true, false]));
    assert_eq!(struck("bully", "strike"), ("0,3,0".into(), "key".into(), [false, true]));
    assert_eq!(struck("chaser", "throw").2, [true, false]);
    assert_eq!(struck("ghost", "strike").2, [false, false]);
}

#[test]
fn a_launcher_shoots_its_items_in_turn_and_they_strike_creatures() {
    let things = r#"<launcher x="5" y="0" side="west"><item ref="apple"/><item ref="axe"/></launcher>
        <button x="0" y="-1" side="south"><open x="5" y="0"/></button><creature ref="chaser" x="2" y="0" state="asleep"/>"#;
    let mut game = game(".....", things);
    assert_eq!(
        (game.play("turn left; use").figures(), game.lying_at("0,3,0")),
        ("".into(), "axe".into())
    );
    assert_eq!(
        (game.play("use").lying_at("0,0,0"), game.message()),
        ("apple".into(), Some("SAY_SHOT"))
    );
    assert_eq!(game.play("use").dungeon().levels[0].floor_item_count(), 3);
}

#[test]
fn an_endless_launcher_leaves_nothing_behind() {
    let things = r#"<launcher x="3" y="0" side="west" endless="true"><item ref="apple"/></launcher>
        <button x="0" y="-1" side="south"><open x="3" y="0"/></button>"#;
    let mut game = game("...", things);
    game.play("turn left; use; use; use");
    assert_eq!(
        (game.message(), game.dungeon().levels[0].floor_item_count()),
        (Some("SAY_SHOT"), 0)
    );
}

#[test]
fn talk_answers_an_item_takes_it_gives_one_and_sends_links() {
    let things = r#"<creature ref="guard" x="1" y="0"/><door x="0" y="1"/>
        <talk x="1" y="0">Hungry</talk>
        <talk x="1" y="0" item="apple" takes="true">Thanks<item ref="key"/><open x="0" y="1"/></talk>
        <talk x="1" y="0">Full</talk>"#;
    let mut game = game(".. .#", things).carrying("coin apple apple");
    assert_eq!(game.play("use").message(), Some("Hungry"));
    assert_eq!(game.play("slot 1; use").message(), Some("Thanks\n\nSAY_GIVEN"));
    assert_eq!(
        (ids(game.party().all_items()), game.is_open("0,0,1")),
        ("coin apple key".into(), true)
    );
    assert_eq!((game.play("slot 2; use").hand(), game.message()), ("apple".into(), Some("Full")));
    assert_eq!(super::game("..", &creature("guard", 1, 0, "")).play("use").message(), Some("Halt"));
}

#[test]
fn wanderers_make_no_replay_wait_and_those_of_other_levels_stand_still() {
    let things = creature("rat", 3, 0, "")
        + r#"<plate x="4" y="0"><hold x="2" y="0" delay="20"/></plate><door x="2" y="0"/>"#;
    let mut lively = game_on(&[(".#... .####", &things), ("...", &creature("roamer", 1, 0, ""))]);
    let mut bare = game(".#... .####", "");
    let script = "wait 100; turn right; forward; wait 33; back; turn left; wait 71; turn left";
    assert_eq!(lively.play(script).tick(), bare.play(script).tick());
    assert!(lively.figures().ends_with(" 1,1,0"));
}

#[test]
fn a_chaser_does_not_pen_in_an_empty_handed_party() {
    for kind in ["bully", "thief"] {
        let mut game = game("......", &format!(r#"<creature x="2" y="0" ref="{kind}"/>"#));
        assert_eq!(game.play("wait 130; forward").pose(), "0,1,0,east", "{kind}");
    }
}
