//! Taking, dropping, throwing, reading, chests and light.

use super::*;
use crate::engine::grid::Cell;

fn stack(x: i32, corner: &str, ids: &str) -> String {
    let items: String = ids.split(' ').map(|id| format!(r#"<item ref="{id}"/>"#)).collect();
    format!(r#"<stack x="{x}" y="0" corner="{corner}">{items}</stack>"#)
}

#[test]
fn reach_is_the_far_spots_of_this_cell_and_the_near_spots_of_the_next() {
    let spots = [(0, "ne", "key"), (0, "se", "coin"), (1, "nw", "rock"), (1, "sw", "torch")];
    let out_of_reach =
        [(0, "nw", "apple"), (0, "sw", "apple"), (1, "ne", "apple"), (1, "se", "apple")];
    let things: String =
        [spots, out_of_reach].concat().iter().map(|(x, c, id)| stack(*x, c, id)).collect();
    for (spot, (.., id)) in ["near-left", "near-right", "far-left", "far-right"].iter().zip(spots) {
        assert_eq!(game("..", &things).play(&format!("take {spot}")).hand(), id);
    }
    let mut game = game("..", &things);
    assert_eq!(game.play("take; take; take; take; take").message(), Some("SAY_TURN_TO_REACH"));
    assert_eq!(ids(game.party().belongings()), "torch key coin rock");
}

#[test]
fn the_top_item_is_taken_and_a_dropped_one_goes_on_top() {
    let mut game = game(".", &stack(0, "ne", "key coin rock"));
    assert_eq!(game.play("take; take").hand(), "coin");
    assert_eq!(
        game.play("slot 1; drop near-left; slot 1; drop near-left").lying_at("0,0,0"),
        "key rock coin"
    );
}

#[test]
fn nothing_is_dropped_into_a_wall_or_taken_with_no_room_for_it() {
    let mut game = game(".#", &stack(0, "ne", "key")).carrying(&["apple"; SLOTS + 1].join(" "));
    assert_eq!(game.play("drop far-left").message(), Some("SAY_NO_ROOM"));
    assert_eq!(game.play("take").message(), Some("SAY_FULL"));
    assert_eq!((game.hand().as_str(), game.lying_at("0,0,0").as_str()), ("apple", "key"));
}

#[test]
fn a_thrown_item_flies_down_its_lane_and_a_heavy_one_falls_short() {
    let mut game = game("........", "").carrying("coin rock");
    game.act(Action::Throw(Side::Left));
    game.wait(10);
    let (_, [x, y], height) = game.flying(0.0).next().unwrap();
    assert!(x > 1.0 && y == 0.25 && height > 0.0);
    game.play("slot 1; throw right");
    assert_eq!([game.lying_at("0,5,0"), game.lying_at("0,2,0")], ["coin", "rock"]);
}

#[test]
fn a_throw_ends_at_a_wall_or_a_door_where_it_can_be_picked_up() {
    assert_eq!(game("..#.", "").carrying("coin").play("throw").lying_at("0,1,0"), "coin");
    let mut game = game("....", r#"<door x="2" y="0"/>"#).carrying("coin");
    assert_eq!(game.play("throw").lying_at("0,2,0"), "coin");
    assert_eq!(game.play("forward; take").hand(), "coin");
}

#[test]
fn a_throw_clears_a_pit_and_goes_through_a_teleporter() {
    let things = r#"<pit x="1" y="0"/><teleporter x="2" y="0" to="0,0,2" turn="right"/>"#;
    let mut game = game_on(&[("... ### .## .##", things), ("...", "")]).carrying("coin");
    assert_eq!(game.play("throw").lying_at("0,0,3"), "coin");
}

#[test]
fn an_alcove_holds_a_stack() {
    let things = r#"<alcove x="1" y="0" side="west"><item ref="key"/></alcove>"#;
    let mut game = game(".#", things).carrying("coin");
    assert_eq!(game.play("use").hand(), "");
    assert_eq!(game.play("take alcove; take alcove").hand(), "key");
    assert_eq!(ids(game.party().belongings()), "key coin");
}

#[test]
fn a_scroll_is_read_until_the_next_action() {
    let mut game = game("..", "").carrying("scroll apple");
    assert!(game.play("look").state().is_looking() && game.now().open_chest().is_none());
    assert!(!game.play("forward").state().is_looking());
    assert!(!game.play("slot 1; look").state().is_looking(), "an apple has nothing to read");
}

#[test]
fn a_chest_is_packed_up_to_its_capacity_but_not_with_chests() {
    let mut game = game(".", "").carrying("chest chest key coin apple");
    assert_eq!(game.play("look; slot 1").message(), Some("SAY_DOES_NOT_FIT"));
    game.play("slot 2; slot 3; slot 4");
    assert_eq!(ids(&game.now().open_chest().unwrap().contents), "key coin");
    assert_eq!(ids(game.play("unpack 1; unpack 2").party().belongings()), "chest chest key apple");
}

#[test]
fn a_dark_level_is_lit_and_mapped_by_a_carried_torch_or_a_wall_torch() {
    let dark = |things: &str, carried| {
        let mut dungeon = dungeon(&[(".....", things)]);
        dungeon.levels[0].light = 0;
        let start = dungeon.start;
        let mut game = Game::new(registry(kinds()), dungeon, start).carrying(carried);
        game.play("stow");
        let light = game.lighting([0.5, 0.5], 0.0).unwrap().at([2.5, 0.5]);
        (light > 0.3, game.has_seen(Place::new(0, Cell::new(2, 0))))
    };
    assert_eq!(dark("", "apple"), (false, false));
    assert_eq!(dark("", "apple torch"), (true, true));
    assert_eq!(dark(r#"<torch x="2" y="-1" side="south"/>"#, "apple"), (true, true));
}
