//! Dungeons that would go on for ever if the rules let them.

use super::*;

#[test]
fn a_stack_of_ten_thousand_is_weighed_dropped_through_a_pit_and_saved() {
    let upper = format!(
        r#"<stack x="1" y="0" corner="nw">{}<item ref="key"/></stack><pit x="1" y="0" state="closed"/>
        <plate x="1" y="0" weight="100001"><open x="1" y="0" when="off"/></plate>"#,
        r#"<item ref="coin"/>"#.repeat(10_000)
    );
    let mut game = game_on(&[("..", &upper), ("..", "")]);
    assert_eq!(game.play("take").hand(), "key");
    let bytes = game.to_save().unwrap();
    let loaded = Game::from_save(&bytes, game.registry().clone(), game.dungeon()).unwrap();
    let counts: Vec<_> = loaded.dungeon().levels.iter().map(|it| it.floor_item_count()).collect();
    assert_eq!(counts, [0, 10_000]);
}

#[test]
fn a_pit_over_a_pit_over_a_teleporter_that_leads_back_lets_go() {
    let pit = r#"<pit x="1" y="0"/>"#;
    let levels = [("...", pit), ("...", pit), ("...", r#"<teleporter x="1" y="0" to="0,1,0"/>"#)];
    let mut game = game_on(&levels).carrying("apple");
    assert_eq!(game.play("drop far-left; forward").pose(), "0,1,0,east");
    assert!(!game.is_moving());
    assert_eq!(game.lying_at("0,1,0"), "apple");
    assert_eq!(game.play("forward").pose(), "0,2,0,east");
}

#[test]
fn mechanisms_that_trigger_each_other_leave_the_rest_working() {
    // Each signal to a gate makes it send two more.
    let gate = |x, other| {
        let link = format!(r#"<toggle x="{other}" y="1" when="always"/>"#);
        format!(r#"<gate x="{x}" y="1" wants="1">{link}{link}</gate>"#)
    };
    let things = format!(
        r#"{}{}<plate x="1" y="0"><open x="0" y="1"/></plate><door x="2" y="0" opens="remote"/>
        <lever x="1" y="-1" side="south"><open x="2" y="0"/></lever>"#,
        gate(0, 1),
        gate(1, 0)
    );
    let mut game = game(".... ####", &things);
    game.play("forward; wait 600");
    assert!(game.state().next_signal().is_some(), "the loop runs on");
    assert_eq!(game.play("turn left; use; wait 30; right 2").pose(), "0,3,0,north");
    assert!(game.to_save().unwrap().len() < 1 << 20);
}

#[test]
fn plates_and_teleporters_that_pass_an_item_to_and_fro_keep_it() {
    let end = |x, other| {
        format!(
            r#"<teleporter x="{x}" y="0" to="0,{other},0" state="off" carries="items"/>
            <plate x="{x}" y="0" by="items"><close x="{other}" y="0"/><open x="{x}" y="0"/></plate>"#
        )
    };
    let mut game = game("...", &(end(1, 2) + &end(2, 1))).carrying("coin");
    game.play("drop far-left; forward 2");
    assert!(game.state().next_signal().is_some(), "the loop runs on");
    assert_eq!((game.pose().as_str(), game.level().floor_item_count()), ("0,2,0,east", 1));
}
