//! Items that act.

use super::*;
use crate::engine::world::{Boon, Feature};

fn saved_and_loaded(game: &Game) -> Game {
    Game::from_save(&game.to_save().unwrap(), game.registry().clone(), game.dungeon()).unwrap()
}

fn ticks_of_a_step(game: &mut Game) -> u64 {
    let start = game.tick();
    game.act(Action::Step(Step::Forward));
    game.advance_until(Game::is_ready);
    game.tick() - start
}

#[test]
fn a_use_on_something_waits_for_that_to_have_no_answer() {
    let crack = r#"<ornament x="1" y="0" side="west" image="crack"/>"#;
    assert_eq!(game(".#", crack).carrying("vial").play("use").hand(), "water");
    assert_eq!(game(".~", "").carrying("vial").play("use").hand(), "water");
    assert_eq!(game(".#", "").carrying("vial").play("use").hand(), "vial");
    let lever = r#"<lever x="1" y="0" side="west" image="crack"><toggle x="2" y="0"/></lever><door x="2" y="0"/>"#;
    let mut game = game(".#.", lever).carrying("vial");
    assert!(game.play("use").is_open("0,2,0") && game.hand() == "vial");
}

#[test]
fn a_use_can_remove_what_it_is_on_and_send_links() {
    let mut game = game("...", r#"<overlay x="1" y="0" image="fire_pit"/><door x="2" y="0"/>"#)
        .carrying("water");
    let game = saved_and_loaded(game.play("use"));
    assert!(game.hand() == "vial" && game.is_open("0,2,0"));
    assert_eq!(game.dungeon().site("0,1,0".parse().unwrap()), None);
}

#[test]
fn a_recipe_works_either_way_round_and_leaves_its_result_in_the_hand() {
    for carried in ["water - salt", "salt - water"] {
        let mut game = game(".", "").carrying(carried);
        assert_eq!(game.play("combine 1").message(), Some("SAY_NO_RECIPE"));
        assert_eq!(ids(game.play("combine 2").party().belongings()), "glow");
        assert_eq!(game.hand(), "glow");
    }
}

#[test]
fn charges_run_out_across_a_save_and_gifts_fall_when_the_slots_are_full() {
    let mut game = game(".", "").carrying(&format!("purse{}", " apple".repeat(SLOTS - 1)));
    let mut game = saved_and_loaded(game.play("apply"));
    assert_eq!(ids(&game.party().slots[SLOTS - 1]), "coin");
    assert_eq!(game.play("apply; apply").lying_at("0,0,0"), "coin");
    assert_eq!((game.message(), &*game.hand()), (Some("SAY_NO_CHARGES"), "purse"));
}

#[test]
fn a_link_with_no_cell_goes_ahead_and_the_last_charge_uses_the_item_up() {
    let mut game = game("..", r#"<door x="1" y="0" opens="remote"/>"#).carrying("wand");
    assert_eq!(game.openings("0,1,0", &["apply", "apply", "apply"]), "o--");
    assert_eq!(game.hand(), "");
}

#[test]
fn an_item_changes_so_long_after_it_came_to_be_even_across_a_save() {
    let mut game = game(".", "").carrying("water salt");
    game.wait(1000);
    game.act(Action::Combine(0));
    game.wait(150);
    let mut game = saved_and_loaded(&game);
    game.wait(49);
    assert_eq!(game.hand(), "glow");
    game.wait(1);
    assert_eq!(game.hand(), "vial");
}

#[test]
fn an_item_changes_wherever_it_is_and_what_holds_it_feels_that() {
    let things = r#"
        <stack x="1" y="0" corner="nw"><item ref="sack"><item ref="glow"/></item><item ref="glow"/></stack>
        <plate x="1" y="0" item="glow"><hold x="2" y="0"/></plate><door x="2" y="0" state="open"/>
        <alcove x="0" y="1" side="north" item="glow"><item ref="glow"/><hold x="3" y="0"/></alcove>
        <door x="3" y="0" state="open"/>"#;
    let mut game = game("....", things);
    game.wait(199);
    assert!(game.is_open("0,2,0") && game.is_open("0,3,0"));
    game.wait(1);
    assert!(!game.is_open("0,2,0") && !game.is_open("0,3,0"));
    assert_eq!(game.lying_at("0,1,0"), "sack vial");
    game.wait(200);
    assert_eq!(game.lying_at("0,1,0"), "vial vial");
}

#[test]
fn speed_halves_a_step_for_its_time() {
    let mut game = game("......", "").carrying("water");
    game.act(Action::Apply);
    assert_eq!(game.message(), Some("Cold"));
    assert_eq!(ticks_of_a_step(&mut game), 6);
    let mut game = saved_and_loaded(&game);
    game.wait(93);
    assert!(game.now().has_boon(Boon::Speed));
    game.wait(1);
    assert_eq!(ticks_of_a_step(&mut game), 12);
}

#[test]
fn what_is_opt_in_counts_only_in_a_dungeon_that_opts_in() {
    for (active_items, ticks) in [(false, 12), (true, 6)] {
        let dungeon = Dungeon { active_items, ..dungeon(&[("..", "")]) };
        let mut game =
            Game::new(registry(kinds()), dungeon.clone(), dungeon.start).carrying("- boots");
        assert_eq!(ticks_of_a_step(&mut game), ticks);
    }
}

#[test]
fn a_rope_goes_down_a_shaft_and_back_to_the_edge() {
    let pit = r#"<pit x="1" y="0"/>"#;
    let shaft = || game_on(&[("...", pit), ("...", pit), ("...", "")]);
    assert_eq!(shaft().play("forward; use; apply").pose(), "2,1,0,east");
    let mut game = shaft().carrying("- rope");
    assert_eq!(game.play("forward").message(), Some("SAY_CLIMB_DOWN"));
    let mut game = saved_and_loaded(&game);
    assert_eq!(game.play("forward; use").pose(), "2,2,0,east");
    assert_eq!(game.play("back; use").pose(), "0,0,0,east");
}

#[test]
fn sight_shows_the_map_and_its_secrets_only_while_it_lasts() {
    let mut game = game(".#..", r#"<pit x="3" y="0" hidden="true"/>"#).carrying("lens");
    let far = "0,3,0".parse().unwrap();
    assert!(game.has_seen(far) && game.has_discovered(far));
    game.play("drop");
    assert!(!game.has_seen(far) && !game.has_discovered(far));
}

#[test]
fn force_breaks_only_a_door_that_is_weak_enough_and_it_stays_open() {
    let door = |strength: &str| {
        let lever = r#"<lever x="-1" y="0" side="east"><close x="1" y="0"/></lever>"#;
        game("...", &format!(r#"<door x="1" y="0" opens="remote" {strength}/>{lever}"#))
            .carrying("axe")
    };
    assert_eq!(door("").openings("0,1,0", &["strike", "use"]), "--");
    assert_eq!(door("strength='4'").play("strike").message(), Some("SAY_TOO_WEAK"));
    assert!(door("strength='3'").play("use").is_open("0,1,0"));
    let mut game = saved_and_loaded(door("strength='3'").play("strike"));
    assert!(game.play("turn left; turn left; use").is_open("0,1,0"));
    let feature = game.dungeon().feature("0,1,0".parse().unwrap());
    assert!(matches!(feature, Some(Feature::Door(door)) if door.is_broken));
}

#[cfg(feature = "player")]
#[test]
fn a_lifetime_that_is_written_during_play_starts_then() {
    let (mut game, mut kinds) = (game(".", "").carrying("apple"), kinds());
    game.wait(1000);
    kinds[0].after = kinds.iter().find_map(|kind| kind.after.clone());
    game.replace_registry(registry(kinds));
    game.wait(199);
    assert_eq!(game.hand(), "apple");
    game.wait(1);
    assert_eq!(game.hand(), "vial");
}
