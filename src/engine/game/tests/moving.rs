//! Steps, the queue, and what carries the party off.

use super::*;
use crate::engine::grid::Cell;

const FORWARD: Action = Action::Step(Step::Forward);

#[test]
fn steps_go_by_the_facing_and_turns_stay_in_place() {
    let mut game = game(".. ..", "");
    let moves = [
        ("forward", "0,1,0,east"),
        ("right", "0,1,1,east"),
        ("turn left", "0,1,1,north"),
        ("left", "0,0,1,north"),
        ("turn left; turn left; back", "0,0,0,south"),
    ];
    moves.iter().for_each(|(script, pose)| assert_eq!(game.play(script).pose(), *pose));
}

#[test]
fn two_presses_during_a_move_are_queued_and_a_third_is_dropped() {
    let mut game = game(".........", "");
    (0..6).for_each(|_| game.act(FORWARD));
    assert_eq!(game.pose(), "0,1,0,east");
    game.wait(600);
    assert_eq!(game.pose(), "0,3,0,east");
}

#[test]
fn the_eye_glides_through_a_step_unless_steps_are_instant() {
    let mut game = game("...", "");
    game.act(FORWARD);
    let mut xs = vec![game.viewpoint(0.0).position[0]];
    while !game.is_ready() {
        xs.push(game.viewpoint(0.5).position[0]);
        game.advance();
        xs.push(game.viewpoint(0.0).position[0]);
    }
    assert!(xs.len() > 10 && xs.is_sorted_by(|a, b| a < b));
    assert_eq!((xs[0], xs[xs.len() - 1]), (0.5, 1.5));

    game.act(Action::Instant(true));
    game.act(FORWARD);
    assert!(game.is_ready());
    assert_eq!(game.viewpoint(0.0).position, [2.5, 0.5]);
}

#[test]
fn a_wall_gives_a_small_bump() {
    let mut game = game(".#", "");
    game.act(FORWARD);
    game.wait(4);
    assert!((0.52..0.7).contains(&game.viewpoint(0.0).position[0]));
    game.wait(10);
    assert!(!game.is_moving());
    assert_eq!((game.pose().as_str(), game.viewpoint(0.0).position), ("0,0,0,east", [0.5, 0.5]));
}

#[test]
fn a_door_blocks_until_opened_and_a_step_waits_for_it_to_rise() {
    let mut game = game("...", r#"<door x="1" y="0"/>"#);
    assert_eq!(game.play("forward").pose(), "0,0,0,east");
    game.act(Action::Use);
    game.act(FORWARD);
    game.wait(6);
    assert_eq!(game.pose(), "0,0,0,east");
    assert!((0.1..0.5).contains(&game.openness(Cell::new(1, 0), true, 0.0)));
    assert_eq!(game.play("wait 60").pose(), "0,1,0,east");
}

#[test]
fn a_door_does_not_close_on_the_party() {
    let things =
        r#"<door x="1" y="0" state="open"/><plate x="1" y="0"><close x="1" y="0"/></plate>"#;
    let mut game = game("...", things);
    let openness = |game: &Game| game.openness(Cell::new(1, 0), game.is_open("0,1,0"), 0.0);
    assert_eq!(openness(game.play("forward; wait 600")), 1.0);
    assert!(!game.is_moving(), "a door that waits costs no frames");
    assert_eq!(openness(game.play("forward")), 0.0);
    assert_eq!(game.play("back").pose(), "0,2,0,east");
}

#[test]
fn stairs_lead_both_ways_and_face_the_party_off_them() {
    let mut game = game_on(&[
        ("..", r#"<stairs x="1" y="0" direction="down"/>"#),
        ("#. #.", r#"<stairs x="1" y="0" direction="up"/>"#),
    ]);
    assert_eq!(game.play("forward").pose(), "1,1,0,south");
    assert_eq!(game.play("back").pose(), "0,1,0,west");
    assert_eq!(game.play("forward; back; forward").pose(), "1,1,1,south");
    assert!(game.shown.wants_autosave);
}

#[test]
fn the_party_and_items_fall_through_a_pit_unless_it_is_an_illusion() {
    for (pit, level) in
        [("", 1), (r#"hidden="true""#, 1), (r#"illusion="true""#, 0), (r#"state="closed""#, 0)]
    {
        let upper = format!(r#"<pit x="1" y="0" {pit}/>"#);
        let mut game = game_on(&[("..", &upper), ("..", "")]).carrying("apple");
        assert_eq!(game.play("drop far-left; forward").pose(), format!("{level},1,0,east"));
        assert_eq!(game.lying_at(&format!("{level},1,0")), "apple");
    }
}

#[test]
fn a_pit_that_opens_takes_what_is_on_it() {
    let upper = r#"<pit x="0" y="0" state="closed"/><lever x="1" y="0" side="west"><open x="0" y="0"/></lever>"#;
    let mut game = game_on(&[(".#", upper), (".", "")]).carrying("apple");
    assert_eq!(game.play("drop; use").pose(), "1,0,0,east");
    assert_eq!((game.lying_at("1,0,0").as_str(), game.message()), ("apple", Some("SAY_FALL")));
}

#[test]
fn a_teleporter_turns_the_party_and_carries_only_its_load() {
    let cases = [
        (r#"turn="left""#, "0,3,0,north", "0,3,0"),
        (r#"facing="south" carries="party""#, "0,3,0,south", "0,1,0"),
        (r#"carries="items""#, "0,1,0,east", "0,3,0"),
        (r#"state="off""#, "0,1,0,east", "0,1,0"),
    ];
    for (how, pose, landing) in cases {
        let things = format!(r#"<teleporter x="1" y="0" to="0,3,0" {how}/>"#);
        let mut game = game("..#.", &things).carrying("apple");
        assert_eq!(game.play("drop far-left; forward").pose(), pose);
        assert_eq!(game.lying_at(landing), "apple");
    }
}

#[test]
fn a_teleporter_onto_itself_turns_the_party_once() {
    let mut game = game("...", r#"<teleporter x="1" y="0" to="0,1,0" turn="right"/>"#);
    assert_eq!(game.play("forward").pose(), "0,1,0,south");
    assert_eq!(game.play("turn left; forward").pose(), "0,2,0,east");
}

#[test]
fn a_party_that_is_carried_on_presses_no_plate_on_the_way() {
    let things = r#"<teleporter x="1" y="0" to="0,2,0"/><door x="3" y="0"/>
        <plate x="1" y="0"><open x="3" y="0"/></plate>"#;
    assert_eq!(game("....", things).openings("0,3,0", &["forward"]), "-");
}

#[test]
fn an_illusory_wall_keeps_its_secret_until_it_is_walked_through() {
    let mut game = game("...", r#"<false_wall x="1" y="0" kind="illusion"/>"#);
    let [wall, beyond] = [1, 2].map(|x| Place::new(0, Cell::new(x, 0)));
    assert!(game.has_seen(wall) && !game.has_discovered(wall) && !game.has_seen(beyond));
    assert_eq!(game.play("forward").pose(), "0,1,0,east");
    assert!(game.has_discovered(wall) && game.has_seen(beyond));
}

#[test]
fn a_ghost_passes_walls_and_floats_over_pits_but_stays_on_the_map() {
    let mut game = game_on(&[(".#..", r#"<door x="2" y="0"/><pit x="3" y="0"/>"#), ("....", "")]);
    assert_eq!(game.play("ghost on; forward 9").pose(), "0,3,0,east");
}

#[test]
#[cfg(feature = "player")]
fn a_reloaded_map_keeps_the_party_as_near_as_it_can_with_what_it_carries() {
    let mut game = game("....", "").carrying("key");
    let pose = game.play("forward 3").party().pose;
    game.replace_dungeon(dungeon(&[("...#", "")]).into(), pose);
    assert_eq!((game.pose().as_str(), game.hand().as_str()), ("0,2,0,east", "key"));
    game.replace_dungeon(dungeon(&[(".#########", "")]).into(), game.party().pose);
    assert_eq!(game.pose(), "0,0,0,east");
}
