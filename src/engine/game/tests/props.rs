use super::*;

const BOULDER: &str = r#"<prop x="1" y="0" image="boulder" pushable="true"/>"#;

#[test]
fn only_a_solid_prop_is_in_the_way_and_only_a_pushable_one_moves() {
    let walked = |more: &str| {
        let mut game = game("...", &format!(r#"<prop x="1" y="0" image="urn" {more}/>"#));
        [game.play("forward; forward").pose(), game.figures()]
    };
    assert_eq!(walked(""), ["0,2,0,east", "0,1,0"]);
    assert_eq!(walked(r#"solid="true""#), ["0,0,0,east", "0,1,0"]);
    assert_eq!(walked(r#"pushable="true""#), ["0,1,0,east", "0,2,0"]);
}

#[test]
fn a_pushed_prop_holds_a_plate_down_until_it_is_pushed_off() {
    let plate =
        r#"<plate x="2" y="0" weight="50000"><hold x="0" y="1"/></plate><door x="0" y="1"/>"#;
    let mut game =
        game(".... .###", &format!("{BOULDER}{}", plate.replace("weight", r#"by="items" weight"#)));
    assert_eq!(game.openings("0,0,1", &["wait 1", "forward", "forward"]), "-o-");
}

#[test]
fn pits_and_teleporters_take_a_pushed_prop_and_doors_stairs_and_creatures_stop_it() {
    let pushed_at = |thing: &str| {
        let mut game =
            game_on(&[("....", &format!(r#"{BOULDER}<{thing} x="2" y="0"/>"#)), ("....", "")]);
        game.play("forward").figures()
    };
    assert_eq!(["pit", r#"teleporter to="1,0,0""#].map(pushed_at), ["1,2,0", "1,0,0"]);
    assert_eq!(["door", r#"stairs direction="down""#].map(pushed_at), ["0,1,0"; 2]);
    assert_eq!(pushed_at(r#"creature ref="guard""#), "0,1,0 0,2,0");
}

#[test]
fn a_shelf_holds_items_and_goes_on_for_its_own() {
    let things = r#"<prop x="1" y="0" image="table" solid="true" item="key"><item ref="apple"/>
        <hold x="0" y="1"/></prop><door x="0" y="1"/>"#;
    let mut game = game(".. .#", things).carrying("- key");
    assert_eq!(game.openings("0,0,1", &["slot 1", "use", "take"]), "-o-");
    assert_eq!(ids(game.play("take").party().all_items()), "apple key");
}

#[test]
fn a_switch_yields_what_is_inside_and_gives_light_while_it_is_on() {
    let things = r#"<prop x="1" y="0" image="idol" use="switch" light="3" light_when_on="true">
        <item ref="key"/><hold x="0" y="1"/></prop><door x="0" y="1"/>"#;
    let mut game = game(".. .#", things);
    let reach = |game: &Game| game.now().light_of(&game.now().crowd(0).all()[0]).reach;
    assert_eq!(reach(&game), 0);
    assert_eq!(
        (game.openings("0,0,1", &["use"]), ids(game.party().all_items()), reach(&game)),
        ("o".into(), "key".into(), 3)
    );
    assert_eq!((game.openings("0,0,1", &["use"]), reach(&game)), ("-".into(), 0));
}
