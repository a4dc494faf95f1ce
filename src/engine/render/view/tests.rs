//! The view from anywhere in the built-in dungeon, which has every kind of thing.

use super::*;
use crate::engine::game::Viewpoint;
use crate::engine::grid::{Cell, Place};
use crate::engine::pack::Pack;
use crate::engine::render::{ScreenShape, VIEWPORT};
use crate::engine::render::{blank_screen, ground_view::GroundView};
use crate::engine::world::{LightSource, Lighting};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::sync::LazyLock;

static PACK: LazyLock<Pack> = LazyLock::new(Pack::built_in);

fn scene(level: usize, viewpoint: Viewpoint) -> Scene<'static> {
    let pose = Place::new(level, Cell::default()).facing(crate::engine::grid::Facing::North);
    let mut scene = Scene::unplayed(&PACK.registry, &PACK.art, &PACK.dungeon, pose);
    scene.viewpoint = viewpoint;
    scene
}

/// On a screen of a colour that the view never paints.
fn painted(view: &View<'_>) -> Image {
    let mut screen = blank_screen(view.camera.scale as usize).mapped(|_| 7);
    view.draw(&mut screen);
    screen
}

fn viewpoints() -> impl Strategy<Value = Viewpoint> {
    let at_rest = (0..17, 0..16, 0..4u8).prop_map(|(x, y, heading)| Viewpoint {
        position: Cell::new(x, y).middle(),
        heading: heading.into(),
        lift: 0.0,
        fade: 0.0,
    });
    let anywhere = ([0.0..17.0, 0.0..16.0], -1.0..5.0, -0.7..0.17)
        .prop_map(|(position, heading, lift)| Viewpoint { position, heading, lift, fade: 0.0 });
    prop_oneof![at_rest, anywhere]
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_processor_paints_the_whole_viewport_alike_and_nothing_else(level in 0..4usize, viewpoint in viewpoints(), scale in 1..3usize, is_lit: bool) {
        let mut scene = scene(level, viewpoint);
        let carried = LightSource { reach: 3, colour: None };
        scene.lighting = is_lit.then(|| Lighting::new(scene.level(), scene.registry, viewpoint.position, carried, false));
        let mut view = View::new(&scene, scale);
        let expected = painted(&view);
        let area = VIEWPORT.scaled(scale as i32);
        for (x, y) in expected.bounds().points() {
            let pixel = expected.at(x as usize, y as usize);
            assert!(if area.contains(x, y) { colour::alpha(pixel) == 255 } else { pixel & 0xFF_FFFF == 7 });
        }
        let mut marked = expected.clone();
        view.draw_marked(&mut marked);
        prop_assert!(marked == expected);
        let mut levels = vec![Level::baseline()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(view.simd.as_avx2().map(Level::Avx2));
        for simd in levels {
            view.simd = simd;
            prop_assert!(painted(&view).cropped(area) == expected.cropped(area));
        }
        prop_assert_eq!(GroundView::new(&scene, [88, 88], 16).image.width(), 88);
    }

    #[test]
    fn an_idle_frame_has_the_same_pixels_as_a_hurried_one(level in 0..4usize, viewpoint in viewpoints(), width in 0..3usize) {
        let (mut scene, carried) = (scene(level, viewpoint), LightSource { reach: 3, colour: None });
        scene.lighting = Some(Lighting::new(scene.level(), scene.registry, viewpoint.position, carried, false));
        // Only the first is a whole number of registers wide.
        let shape = [ScreenShape::Full([720, 450]), ScreenShape::Full([725, 450]), ScreenShape::Classic(3)][width];
        let [hurried, idle] = [false, true].map(|is_idle| {
            let mut screen = shape.blank();
            scene.is_idle = is_idle;
            let view = View::through(&scene, shape.lens());
            assert!((THREADED_SCALE..THREADED_IDLE_SCALE).contains(&view.camera.scale));
            view.draw(&mut screen);
            screen.cropped(shape.lens().area)
        });
        prop_assert!(hurried == idle);
    }
}

#[test]
fn marks_tell_what_drew_each_pixel() {
    let scene = scene(0, PACK.dungeon.start.into());
    let view = View::new(&scene, 1);
    let marks = view.draw_marked(&mut blank_screen(1));
    let at = |x, y: usize| (marks.at(x, y - 33).surface, marks.at(x, y - 33).cell);
    assert_eq!(at(112, 34), (Surface::Ceiling, Cell::new(4, 7)));
    assert_eq!(at(112, 167), (Surface::Ground, Cell::new(4, 7)));
    assert_eq!(at(40, 80), (Surface::Walls, Cell::new(3, 5)));
    assert_eq!(at(73, 80), (Surface::Doors, Cell::new(4, 5)));
    let apple =
        marks.at(164, 158 - 33).object.map(|index| &*view.objects()[index].item.unwrap().id);
    assert_eq!(apple, Some("ITEM157"));
}

#[test]
fn an_object_in_a_turn_stands_on_its_own_spot_of_ground() {
    for step in 0..40 {
        let heading = f64::from(step) / 10.0 + 0.03;
        let scene = scene(0, Viewpoint { heading, ..PACK.dungeon.start.into() });
        let view = View::new(&scene, 8);
        for object in view.objects() {
            let Whereabouts::Floor(spot) = object.whereabouts else { continue };
            let (x, y) =
                (object.area.left + object.area.width / 2, object.area.bottom() - 4 - 8 * 33);
            let (depth, _) = view.camera.depth_at(0.0, y);
            let under = view.camera.point(view.camera.direction(x), depth);
            assert!(
                (0..2).all(|i| (under[i] - spot.middle()[i]).abs() < 0.25),
                "{spot:?} {under:?}"
            );
        }
    }
}
