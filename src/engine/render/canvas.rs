//! Draws the flat parts of a screen of any shape, in the coordinates of the 320×200 one.

use super::shape::ScreenShape;
use crate::engine::art::{Art, ArtFolder, Font, Picture};
use crate::engine::pixels::{Image, Rect, Rgba, colour};
use crate::engine::world::{Item, Registry};

pub mod ink {
    use crate::engine::pixels::{Rgba, colour::rgb};

    pub const PLAIN: Rgba = rgb(226, 220, 204);
    pub const GOLD: Rgba = rgb(240, 196, 92);
    pub const FAINT: Rgba = rgb(132, 126, 156);
    #[cfg(feature = "player")]
    pub const ALARM: Rgba = rgb(255, 128, 108);
    pub const ON_PARCHMENT: Rgba = rgb(66, 40, 24);
    pub const FAINT_ON_PARCHMENT: Rgba = rgb(140, 60, 36);
    /// Laid over what is pointed at.
    #[cfg(feature = "player")]
    pub const GLOW: Rgba = 0x28C0_E0FF;
    /// Behind an item.
    pub const SLOT: Rgba = rgb(48, 44, 64);
    /// Laid over what should recede.
    pub const VEIL: Rgba = 0xC018_0C10;
}

pub struct Canvas<'a> {
    image: &'a mut Image,
    pub art: &'a Art,
    pub shape: ScreenShape,
    scale: i32,
}

impl<'a> Canvas<'a> {
    /// `image` has that shape's size.
    pub fn new(image: &'a mut Image, art: &'a Art, shape: ScreenShape) -> Self {
        Self { image, art, shape, scale: shape.scale() }
    }

    pub fn font(&self) -> &'a Font {
        self.art.font()
    }

    pub fn fill(&mut self, area: Rect, paint: Rgba) {
        self.image.fill(self.shape.pixels_of(area), paint);
    }

    pub fn fill_all(&mut self, paint: Rgba) {
        self.image.fill(self.image.bounds(), paint);
    }

    /// Covers all with a picture, in its own proportions and with its foot at the bottom.
    pub fn cover(&mut self, picture: &Picture) {
        let (source, [width, height]) = (picture.image(), self.shape.size());
        let zoom =
            (width as f64 / source.width() as f64).max(height as f64 / source.height() as f64);
        let spare = (source.width() as f64 - width as f64 / zoom) / 2.0;
        let columns =
            Vec::from_iter((0..width).map(|x| (spare + (x as f64 + 0.5) / zoom) as usize));
        for y in 0..height {
            let from_foot = (((height - y) as f64 - 0.5) / zoom) as usize;
            let row = source.row(source.height() - 1 - from_foot);
            for (pixel, &x) in self.image.row_mut(y).iter_mut().zip(&columns) {
                *pixel = colour::over(row[x], colour::BLACK);
            }
        }
    }

    #[cfg(feature = "player")]
    pub fn outline(&mut self, area: Rect, paint: Rgba) {
        area.edges().into_iter().for_each(|edge| self.fill(edge, paint));
    }

    /// Lays a picture over the screen with its top left corner at (x, y).
    pub fn draw(&mut self, top: &Image, x: i32, y: i32) {
        let at = self.shape.pixels_of(top.bounds().moved(x, y));
        self.image.draw_enlarged(top, at.left, at.top, self.scale as usize);
    }

    /// Replaces an area of a classic screen with the same area of a 320×200 picture.
    pub fn paste(&mut self, screen: &Image, area: Rect) {
        self.image.paste_enlarged(screen, area, self.scale as usize);
    }

    /// A sprite in the middle of an area, made smaller if it must be.
    pub fn icon(&mut self, picture: &Picture, area: Rect) {
        let (width, height) = (picture.image().width(), picture.image().height());
        let icon = picture.icon(width.min(area.width as usize), height.min(area.height as usize));
        let area = area.centred(icon.width() as i32, icon.height() as i32);
        self.draw(&icon, area.left, area.top);
    }

    /// An item's icon or sprite in the middle of an area, with all the detail that it has room for.
    pub fn item(&mut self, item: &Item, registry: &Registry, area: Rect) {
        let Some(kind) = registry.kind(&item.id) else { return };
        let Some(picture) = self.art.item_icon(kind, registry, self.scale as usize) else { return };
        if kind.icon.is_none() && kind.scale.is_none() {
            return self.icon(picture, area);
        }
        let ([width, height], area) =
            (picture.screen_size().map(|it| it as i32 * self.scale), self.shape.pixels_of(area));
        let icon = picture.icon(width.min(area.width) as usize, height.min(area.height) as usize);
        let area = area.centred(icon.width() as i32, icon.height() as i32);
        self.image.draw(&icon, area.left, area.top);
    }

    /// One line, with its top left corner at (x, y).
    pub fn text(&mut self, text: &str, x: i32, y: i32, ink: Rgba) {
        let at = self.shape.pixels_of(Rect::new(x, y, 0, 0));
        self.font().draw(self.image, text, (at.left, at.top), self.scale, ink);
    }

    /// One line in the middle of an area, cut short if it must be.
    pub fn centred_text(&mut self, text: &str, area: Rect, ink: Rgba) {
        for line in self.font().wrap(text, area.width, 1) {
            let at = area.centred(self.font().width(&line), Font::HEIGHT);
            self.text(&line, at.left, at.top, ink);
        }
    }

    /// As many lines as an area holds, from its top left.
    #[cfg(any(test, feature = "player"))]
    pub fn paragraph(&mut self, text: &str, area: Rect, ink: Rgba) {
        let lines = self.font().wrap(text, area.width, (area.height / Font::PITCH).max(1) as usize);
        for (index, line) in (0..).zip(lines) {
            self.text(&line, area.left, area.top + index * Font::PITCH, ink);
        }
    }

    /// A picture of the screen's, whose corners keep their size while the rest is repeated.
    pub fn panel(&mut self, name: &str, area: Rect) {
        const CORNER: usize = 8;
        let Some(series) = self.art.series(ArtFolder::Screen, name) else { return };
        let source = series.first().thumbnail(3 * CORNER, 3 * CORNER, 0);
        let slice = |at: usize, side: i32| match side as usize - at {
            _ if at < CORNER => at,
            left @ ..=CORNER => 3 * CORNER - left,
            _ => CORNER + at % CORNER,
        };
        let panel = Image::from_fn(area.width as usize, area.height as usize, |x, y| {
            source.at(slice(x, area.width), slice(y, area.height))
        });
        self.draw(&panel, area.left, area.top);
    }

    /// A few words on a dark tag, as near to above (x, y) as the screen allows.
    #[cfg(feature = "player")]
    pub fn tag(&mut self, text: &str, x: i32, y: i32) {
        let bounds = self.shape.bounds();
        let width = (self.font().width(text) + 6).min(bounds.width);
        let left = (x - width / 2).clamp(bounds.left, bounds.right() - width);
        let area = Rect::new(left, (y - Font::HEIGHT - 1).max(bounds.top), width, Font::HEIGHT + 1);
        self.fill(area, colour::with_alpha(ink::VEIL, 224));
        self.centred_text(text, area, ink::GOLD);
    }
}
