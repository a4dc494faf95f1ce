//! The optional pass that tells which surface or object drew each pixel.

use crate::engine::grid::Cell;
use crate::engine::keyword::keywords;
#[cfg(feature = "player")]
use crate::engine::pixels::Rect;

keywords! {
    pub enum Surface("surface") {
        Walls = "walls",
        Ground = "ground",
        Ceiling = "ceiling",
        Doors = "doors",
        Ornaments = "ornaments",
        Objects = "objects",
    }
}

/// What is being painted.
#[derive(Clone, Copy)]
pub struct MarkSource {
    pub surface: Surface,
    pub cell: Cell,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub surface: Surface,
    pub cell: Cell,
    /// Its index among the view's objects.
    pub object: Option<usize>,
    /// Whether it painted any pixel, even one that was painted over later.
    pub has_painted: bool,
}

/// Where painting notes what it does. `()` notes nothing, and costs nothing.
pub trait Marker {
    const IS_ON: bool;
    type Id: Copy;
    fn begin(&mut self, origin: MarkSource, object: Option<usize>) -> Self::Id;
    fn mark(&mut self, id: Self::Id, x: usize, y: i32);
}

impl Marker for () {
    const IS_ON: bool = false;
    type Id = ();
    #[inline]
    fn begin(&mut self, _: MarkSource, _: Option<usize>) {}
    #[inline]
    fn mark(&mut self, (): (), _: usize, _: i32) {}
}

/// A mark for every pixel of the viewport.
pub struct Marks {
    width: usize,
    ids: Vec<u32>,
    marks: Vec<Mark>,
}

impl Marks {
    pub(super) fn new(width: usize, height: usize) -> Self {
        Self { width, ids: vec![0; width * height], marks: Vec::new() }
    }

    /// At a pixel of the viewport.
    pub fn at(&self, x: usize, y: usize) -> &Mark {
        &self.marks[self.ids[y * self.width + x] as usize]
    }

    /// The smallest area of the viewport round all that shows of some marks, if any does.
    #[cfg(feature = "player")]
    pub fn bounds(&self, is_wanted: impl Fn(&Mark) -> bool) -> Option<Rect> {
        let wanted =
            self.ids.iter().enumerate().filter(|&(_, &id)| is_wanted(&self.marks[id as usize]));
        let pixels = wanted
            .map(|(at, _)| Rect::new((at % self.width) as i32, (at / self.width) as i32, 1, 1));
        pixels.reduce(Rect::union)
    }

    /// Everything that painted a pixel.
    pub fn painted(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.has_painted)
    }

    /// What is on top in some pixel.
    pub fn showing(&self) -> impl Iterator<Item = &Mark> {
        let mut shows = vec![false; self.marks.len()];
        self.ids.iter().for_each(|&id| shows[id as usize] = true);
        self.marks.iter().zip(shows).filter_map(|(mark, shows)| shows.then_some(mark))
    }
}

impl Marker for Marks {
    const IS_ON: bool = true;
    type Id = u32;

    fn begin(&mut self, MarkSource { surface, cell }: MarkSource, object: Option<usize>) -> u32 {
        self.marks.push(Mark { surface, cell, object, has_painted: false });
        self.marks.len() as u32 - 1
    }

    #[inline]
    fn mark(&mut self, id: u32, x: usize, y: i32) {
        self.ids[y as usize * self.width + x] = id;
        self.marks[id as usize].has_painted = true;
    }
}
