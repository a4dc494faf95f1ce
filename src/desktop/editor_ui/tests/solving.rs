//! The verdict follows the edits.

use super::Disk;
use egui::Key;

const PITFALL: &str = r#"<dungeon version="1">
  <start x="2" y="1" facing="east"/>
  <level>
    <grid><row>######</row><row>#....#</row><row>######</row></grid>
    <pit x="1" y="1"/>
    <ending x="4" y="1">Out.</ending>
  </level>
  <level><grid><row>###</row><row>#.#</row><row>###</row></grid></level>
</dungeon>"#;

#[test]
fn a_trap_is_listed_and_a_wall_across_the_way_changes_the_verdict() {
    let disk = Disk::with(PITFALL);
    let mut user = disk.edit();
    assert!(user.settle().sees("has 1 trap") && user.sees("Step into the pit"));
    user.click("Wall").click_map([3.5, 1.5]).settle().settle();
    assert!(user.sees("Cannot be finished") && user.sees("no passage leads to this ending"));
    user.command(Key::Z).settle().settle();
    assert!(user.sees("has 1 trap"));
}
