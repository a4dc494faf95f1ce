//! The pointer and the screens in a view that fills its window.

use super::*;
use crate::engine::pixels::colour;
use crate::engine::render::hud_layout::HudPart;

const SIZES: [[usize; 2]; 6] =
    [[320, 200], [1280, 720], [701, 395], [400, 1400], [2000, 300], [1024, 768]];

fn filling(size: [usize; 2], things: &str) -> GameUi {
    let mut game_ui = game_ui(things);
    game_ui.shape = ScreenShape::Full(size);
    game_ui
}

#[test]
fn a_click_takes_the_item_that_is_drawn_there_in_a_window_of_any_shape() {
    for (size, spot) in SIZES.into_iter().flat_map(|size| [(size, (11, "nw")), (size, (10, "se"))])
    {
        let mut game_ui = filling(size, &stack(spot.0, spot.1, APPLE));
        let (with, without) = (game_ui.picture(), filling(size, "").picture());
        let points = with
            .bounds()
            .points()
            .map(|(x, y)| (game_ui.shape.point_at([x, y]), x as usize, y as usize));
        let differing =
            points.filter(|&(_, x, y)| with.at(x, y) != without.at(x, y)).map(|(point, ..)| point);
        let is_in_view =
            |&(x, y): &(i32, i32)| game_ui.part_at(x, y).is_some_and(|it| it.0 == HudPart::View);
        let apple = Vec::from_iter(differing.filter(is_in_view));
        let (x, y) =
            *apple.get(apple.len() / 2).unwrap_or_else(|| panic!("{size:?} hides {spot:?}"));
        game_ui.click(x, y);
        assert_eq!(game_ui.hand(), Some(APPLE), "{size:?} {spot:?}");
    }
}

#[test]
fn every_screen_paints_every_pixel() {
    for size in SIZES {
        for keys in ["C", "M", "V", "I", "J", "F1", "Escape", "N"] {
            let mut game_ui = filling(size, "");
            game_ui.tap(keys);
            let mut image = Image::filled(size[0], size[1], colour::CLEAR);
            game_ui.draw(&mut image, game_ui.shape, 0.0);
            assert!(image == game_ui.picture(), "{size:?} {keys}");
        }
    }
}

#[test]
fn a_click_between_the_slots_or_on_a_hidden_ground_view_does_as_it_looks() {
    let mut game_ui = filling([1280, 720], &stack(11, "nw", APPLE));
    game_ui.tap("G");
    let layout = game_ui.layout();
    game_ui.click(layout.slot(0).right(), layout.slot(0).top + 5);
    assert_eq!(game_ui.hand(), Some(APPLE));
    game_ui.change_options(|options| options.ground_view = false);
    game_ui.click(layout.ground_view.left + 9, layout.ground_view.top + 9);
    assert!(matches!(game_ui.mode, Mode::Walk) && game_ui.hand().is_none());
}

#[test]
fn the_arrows_and_buttons_work_wherever_they_float() {
    for size in SIZES {
        let mut game_ui = filling(size, "");
        let layout = game_ui.layout();
        game_ui.click(layout.arrows.left + 44, layout.arrows.top + 9);
        game_ui.click(layout.button(2).left + 5, layout.button(2).top + 5);
        assert!(game_ui.y() == 10 && matches!(game_ui.mode, Mode::Menu(_)), "{size:?}");
    }
}
