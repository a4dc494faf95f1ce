//! One PNG of a pack, and the forms of it that drawing needs.

use super::treatment::Treatment;
use crate::engine::formats::png;
use crate::engine::pixels::{Image, Rgba, TexelOrder, Texture, colour, lanes};
use crate::engine::world::Name;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::borrow::Cow;
use std::hash::BuildHasher;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Form {
    Thumbnail { width: usize, height: usize, quarters: usize },
    Icon { width: usize, height: usize },
}

/// A tree that only grows, branching by hash, so that what it holds can be lent out with no lock.
#[derive(Default)]
struct Treated(OnceLock<Box<(Treatment, Picture, [Treated; 4])>>);

type Recolouring = fn(Rgba) -> Rgba;

pub struct Picture {
    /// Whether a link brings its file into its pack from elsewhere.
    pub is_outside: bool,
    path: Name,
    bytes: Cow<'static, [u8]>,
    /// For one that has no file, the picture that it is made from and what is done to each pixel.
    original: Option<(Arc<Self>, Recolouring)>,
    image: OnceLock<Image>,
    drawn: OnceLock<[f64; 4]>,
    reddest: OnceLock<u8>,
    forms: RwLock<FxHashMap<Form, Arc<Image>>>,
    texture: OnceLock<Texture>,
    squares: [OnceLock<Texture>; 3],
    rows: [OnceLock<Vec<Rgba>>; Self::ROWS],
    treated: Treated,
    /// On the 320×200 screen, if that is not its size in pixels.
    screen_size: Option<[usize; 2]>,
}

impl Picture {
    /// The rows of the view table at which objects are drawn.
    pub const ROWS: usize = 6;

    /// `path` is below `gfx/`. The bytes are decoded on first use, so they should be known good.
    pub fn new(path: impl Into<Name>, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self {
            is_outside: false,
            path: path.into(),
            bytes: bytes.into(),
            original: None,
            image: OnceLock::new(),
            drawn: OnceLock::new(),
            reddest: OnceLock::new(),
            forms: RwLock::default(),
            texture: OnceLock::new(),
            squares: Default::default(),
            rows: Default::default(),
            treated: Treated::default(),
            screen_size: None,
        }
    }

    /// Like [`Picture::new`], but decodes at once and says what is wrong.
    pub fn decode(
        path: impl Into<Name>,
        bytes: impl Into<Cow<'static, [u8]>>,
    ) -> anyhow::Result<Self> {
        let picture = Self::new(path, bytes);
        Ok(Self { image: png::decode_art(&picture.bytes)?.into(), ..picture })
    }

    /// A picture that no file holds, such as an inscription.
    pub fn made(path: impl Into<Name>, image: Image) -> Self {
        Self { image: image.into(), ..Self::new(path, Vec::new()) }
    }

    /// Another in other colours, which is made when it is first read.
    pub fn recoloured(path: impl Into<Name>, original: Arc<Self>, colours: Recolouring) -> Self {
        Self { original: Some((original, colours)), ..Self::new(path, Vec::new()) }
    }

    /// False only if nothing has yet asked for its pixels.
    pub fn may_have_been_read(&self) -> bool {
        self.image.get().is_some()
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    #[cfg(feature = "editor")]
    pub fn shared_path(&self) -> Name {
        self.path.clone()
    }

    /// The PNG file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[inline]
    pub fn image(&self) -> &Image {
        let blank = |_| Image::filled(1, 1, colour::CLEAR);
        self.image.get_or_init(|| match &self.original {
            Some((original, colours)) => original.image().clone().mapped(colours),
            None => png::decode_art(&self.bytes).unwrap_or_else(blank),
        })
    }

    /// Its width and height as a sprite on the 320×200 screen.
    #[inline]
    pub fn screen_size(&self) -> [usize; 2] {
        self.screen_size.unwrap_or_else(|| [self.image().width(), self.image().height()])
    }

    #[inline]
    pub(super) fn treated(&self, treatment: Treatment) -> &Self {
        if treatment == Treatment::NONE {
            return self;
        }
        let (mut node, hash) = (&self.treated, FxBuildHasher.hash_one(treatment));
        // Its path is its own, since the editor keeps icons by that.
        let path = format_args!("{}#{hash}", self.path);
        let make = || {
            let (image, size) = treatment.apply(self.image());
            let picture = Self { screen_size: Some(size), ..Self::made(path.to_string(), image) };
            Box::new((treatment, picture, Default::default()))
        };
        let mut branch = hash;
        loop {
            let (held, picture, branches) = &**node.0.get_or_init(make);
            if *held == treatment {
                return picture;
            }
            (node, branch) = (&branches[branch as usize % 4], branch.rotate_right(2));
        }
    }

    /// From left to right, if `is_mirrored`.
    pub fn mirrored(&self, is_mirrored: bool) -> &Self {
        self.treated(Treatment { is_mirrored, ..Treatment::NONE })
    }

    /// The part that is not clear, as left, top, right and bottom from 0 to 1.
    #[inline]
    pub fn drawn_part(&self) -> [f64; 4] {
        *self.drawn.get_or_init(|| {
            let (drawn, whole) = (self.image().drawn_bounds(), self.image().bounds());
            let across = [drawn.left, drawn.right()].map(|x| f64::from(x) / f64::from(whole.width));
            let down = [drawn.top, drawn.bottom()].map(|y| f64::from(y) / f64::from(whole.height));
            [across[0], down[0], across[1], down[1]]
        })
    }

    /// Of a relief, how far it stands out at most.
    #[inline]
    pub fn reddest(&self) -> u8 {
        *self.reddest.get_or_init(|| {
            let drawn = self.image().pixels().iter().filter(|&&pixel| colour::alpha(pixel) > 0);
            drawn.map(|&pixel| pixel as u8).max().unwrap_or(0)
        })
    }

    /// At another size, and then after some quarter turns clockwise.
    pub fn thumbnail(&self, width: usize, height: usize, quarters: usize) -> Arc<Image> {
        self.kept(Form::Thumbnail { width, height, quarters }, |image| {
            image.averaged(width, height).turned(quarters)
        })
    }

    /// As large as fits a box, in its own proportions.
    pub fn icon(&self, width: usize, height: usize) -> Arc<Image> {
        self.kept(Form::Icon { width, height }, |image| {
            let fitted = |side: usize, other: usize, room: usize| {
                ((2 * side * room + other) / (2 * other)).max(1)
            };
            let small = image.averaged(
                fitted(image.width(), image.height(), height).min(width),
                fitted(image.height(), image.width(), width).min(height),
            );
            // A thin blade covers little of any pixel, and would fade away.
            let gain = if small.width() < image.width() { 2 } else { 1 };
            small.mapped(|pixel| colour::with_alpha(pixel, (colour::alpha(pixel) * gain).min(255)))
        })
    }

    fn kept(&self, form: Form, make: impl FnOnce(&Image) -> Image) -> Arc<Image> {
        let known = self.forms.read().unwrap_or_else(PoisonError::into_inner).get(&form).cloned();
        known.unwrap_or_else(|| {
            let made = Arc::new(make(self.image()));
            self.forms.write().unwrap_or_else(PoisonError::into_inner).insert(form, made.clone());
            made
        })
    }

    /// For an upright surface.
    #[inline]
    pub fn texture(&self) -> &Texture {
        self.texture.get_or_init(|| Texture::new(self.image()))
    }

    /// For the ground or the ceiling.
    #[inline]
    pub fn square(&self, order: TexelOrder) -> &Texture {
        self.squares[order as usize].get_or_init(|| Texture::square(self.image(), order))
    }

    /// Its pixels as an object at a row from 1 to 6, made by `prepare` the first time, and padded.
    #[inline(always)]
    pub fn at_row(&self, row: usize, prepare: impl FnOnce(&Image) -> Image) -> &[Rgba] {
        let padded = || [prepare(self.image()).pixels(), &[colour::CLEAR; lanes::PADDING]].concat();
        self.rows[row - 1].get_or_init(padded)
    }
}
