//! One PNG of a pack, and the forms of it that drawing needs.

use super::Sprite;
use crate::formats::png;
use crate::pixels::{Image, Rect, Texture, colour};
use std::borrow::Cow;
use std::sync::OnceLock;

pub struct Picture {
    path: String,
    bytes: Cow<'static, [u8]>,
    image: OnceLock<Image>,
    drawn: OnceLock<Rect>,
    texture: OnceLock<Texture>,
    square: OnceLock<Texture>,
    rows: [OnceLock<Sprite>; Self::ROWS],
}

impl Picture {
    /// The rows of the view table at which objects are drawn.
    pub const ROWS: usize = 6;

    /// `path` is below `gfx/`. The bytes are decoded on first use, so they should be known good.
    pub fn new(path: impl Into<String>, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self {
            path: path.into(),
            bytes: bytes.into(),
            image: OnceLock::new(),
            drawn: OnceLock::new(),
            texture: OnceLock::new(),
            square: OnceLock::new(),
            rows: Default::default(),
        }
    }

    /// Like [`Picture::new`], but decodes at once and says what is wrong.
    pub fn decode(
        path: impl Into<String>,
        bytes: impl Into<Cow<'static, [u8]>>,
    ) -> anyhow::Result<Self> {
        let picture = Self::new(path, bytes);
        Ok(Self { image: png::decode_art(&picture.bytes)?.into(), ..picture })
    }

    /// A picture that no file holds, such as an inscription.
    pub fn made(path: impl Into<String>, image: Image) -> Self {
        Self { image: image.into(), ..Self::new(path, Vec::new()) }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// The PNG file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn image(&self) -> &Image {
        let blank = |_| Image::filled(1, 1, colour::CLEAR);
        self.image.get_or_init(|| png::decode_art(&self.bytes).unwrap_or_else(blank))
    }

    /// The part that is not clear, as left, top, right and bottom from 0 to 1.
    pub fn drawn_part(&self) -> [f64; 4] {
        let image = self.image();
        let drawn = *self.drawn.get_or_init(|| image.drawn_bounds());
        let (width, height) = (image.width() as f64, image.height() as f64);
        [
            f64::from(drawn.left) / width,
            f64::from(drawn.top) / height,
            f64::from(drawn.right()) / width,
            f64::from(drawn.bottom()) / height,
        ]
    }

    /// For an upright surface.
    #[inline]
    pub fn texture(&self) -> &Texture {
        self.texture.get_or_init(|| Texture::new(self.image()))
    }

    /// For the ground or the ceiling.
    #[inline]
    pub fn square(&self) -> &Texture {
        self.square.get_or_init(|| Texture::square(self.image()))
    }

    /// As an object at a row from 1 to 6, made by `prepare` the first time.
    #[inline]
    pub fn at_row(&self, row: usize, prepare: impl FnOnce(&Image) -> Image) -> &Sprite {
        self.rows[row - 1].get_or_init(|| Sprite::new(prepare(self.image())))
    }
}
