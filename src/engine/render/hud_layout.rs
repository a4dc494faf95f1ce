//! Where each part of the screen is, in the coordinates of the 320×200 one.

use super::lens::VIEWPORT;
use super::shape::{SCREEN, ScreenShape};
use crate::engine::art::Font;
use crate::engine::controls::Control;
use crate::engine::pixels::Rect;

pub const SLOTS_A_PAGE: usize = 8;
pub const PAGES: usize = crate::engine::rules::SLOTS / SLOTS_A_PAGE;
pub const CHEST_PLACES: usize = 8;
/// Each with its picture.
pub const BUTTONS: [(Control, &str); 3] = [
    (Control::Inventory, "button_inventory"),
    (Control::Journal, "button_journal"),
    (Control::Menu, "button_menu"),
];
/// In reading order.
#[cfg(feature = "player")]
const ARROWS: [Control; 6] = [
    Control::TurnLeft,
    Control::Forward,
    Control::TurnRight,
    Control::Left,
    Control::Back,
    Control::Right,
];
const BUTTON_WIDTH: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HudLayout {
    pub view: Rect,
    /// The part of the view that nothing floats over for good.
    pub clear: Rect,
    /// The level's name, the way that the party faces, and the buttons.
    pub title_row: Rect,
    pub message: Rect,
    pub compass: Rect,
    pub ground_view: Rect,
    pub arrows: Rect,
    /// The hand, the slots and the pager.
    pub belongings: Rect,
}

/// What a click can land on.
#[cfg(feature = "player")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HudPart {
    View,
    Hand,
    /// Of those on show, from 0.
    Slot(usize),
    GroundView,
    Arrow(Control),
    Button(Control),
}

impl HudLayout {
    /// The pictures of the parts are at these places in `screen/frame`.
    pub const CLASSIC: Self = Self {
        view: VIEWPORT,
        clear: VIEWPORT,
        title_row: Rect::new(6, 1, 275, Font::PITCH),
        message: Rect::new(6, 1 + Font::PITCH, 275, 2 * Font::PITCH),
        compass: Rect::new(288, 2, 29, 29),
        ground_view: Rect::new(228, 35, 88, 88),
        arrows: Rect::new(228, 127, 88, 40),
        belongings: Rect::new(2, 171, 316, 28),
    };

    pub fn of(shape: ScreenShape) -> Self {
        let (classic, view) = (Self::CLASSIC, shape.bounds());
        if let ScreenShape::Classic(_) = shape {
            return classic;
        }
        let compass = classic.compass.moved(view.right() - SCREEN.width, view.top);
        let belongings = classic.belongings.moved(0, view.bottom() - SCREEN.height);
        let side = (view.height / 4).clamp(52, 88);
        let ground_view = Rect::new(view.right() - side - 4, compass.bottom() + 3, side, side);
        let left = view.right() - classic.arrows.width - 3;
        let bottom =
            if left > belongings.right() { belongings.bottom() } else { belongings.top - 2 };
        let (top, start) = (view.top + VIEWPORT.top, view.left + classic.title_row.left);
        Self {
            view,
            clear: Rect::new(
                view.left,
                top,
                ground_view.left - view.left,
                belongings.top - 2 - top,
            ),
            title_row: Rect::new(start, view.top + 2, compass.left - 3 - start, Font::PITCH),
            message: classic.message.moved(view.left, view.top + 3),
            compass,
            ground_view,
            arrows: Rect { left, top: bottom - classic.arrows.height, ..classic.arrows },
            belongings,
        }
    }

    /// Where a chest or a parchment opens: as wide as the viewport, in the middle of the view.
    pub fn stage(&self) -> Rect {
        let left = self.view.centred(VIEWPORT.width, 0).left;
        Rect { left, width: VIEWPORT.width, ..self.clear }
    }

    pub fn hand(&self) -> Rect {
        Rect::new(3, self.belongings.top + 1, 42, 26)
    }

    /// Of the slots on show, from 0.
    pub fn slot(&self, index: usize) -> Rect {
        Rect::new(49 + 32 * index as i32, self.belongings.top + 1, 31, 26)
    }

    pub fn pager(&self) -> Rect {
        Rect::new(306, self.belongings.top + 1, 11, 26)
    }

    /// Of [`BUTTONS`].
    pub fn button(&self, index: usize) -> Rect {
        let left = self.title_row.right() - BUTTON_WIDTH * (BUTTONS.len() - index) as i32;
        Rect::new(left, self.title_row.top, BUTTON_WIDTH, Font::HEIGHT)
    }

    pub fn chest(&self) -> Rect {
        self.stage().centred(152, 88).moved(0, 1)
    }

    /// Of an open chest, from 0.
    pub fn chest_place(&self, index: usize) -> Rect {
        let (chest, column, row) = (self.chest(), index as i32 % 4, index as i32 / 4);
        Rect::new(chest.left + 9 + 34 * column, chest.top + 23 + 29 * row, 32, 27)
    }

    #[cfg(feature = "player")]
    pub fn chest_place_at(&self, x: i32, y: i32) -> Option<usize> {
        (0..CHEST_PLACES).find(|&index| self.chest_place(index).contains(x, y))
    }

    /// Each with its area, those on top first.
    #[cfg(feature = "player")]
    pub fn parts(&self) -> impl Iterator<Item = (HudPart, Rect)> {
        let arrows = (0..).zip(ARROWS).map(|(index, control)| {
            let area = Rect::new(30 * (index % 3), 21 * (index / 3), 28, 19);
            (HudPart::Arrow(control), area.moved(self.arrows.left, self.arrows.top))
        });
        let buttons =
            (0..).zip(BUTTONS).map(|(index, it)| (HudPart::Button(it.0), self.button(index)));
        let slots = (0..SLOTS_A_PAGE).map(|index| (HudPart::Slot(index), self.slot(index)));
        arrows.chain(buttons).chain(slots).chain([
            (HudPart::Hand, self.hand()),
            (HudPart::Button(Control::Page), self.pager()),
            (HudPart::Button(Control::Map), self.compass),
            (HudPart::GroundView, self.ground_view),
            (HudPart::View, self.view),
        ])
    }
}
