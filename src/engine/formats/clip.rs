//! Animated GIF and PNG files. Each frame holds only the part that differs from the one before.

use crate::engine::pixels::{Image, Rect};
use anyhow::Result;
use std::io::Write;

const TICKS_A_SECOND: u16 = 60;
/// From 1, which chooses a GIF's colours best, to 30.
const QUANTISING_SPEED: i32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum ClipFormat {
    Gif,
    Png,
}

enum ClipEncoder<W: Write> {
    Gif(gif::Encoder<W>),
    Png(png::Writer<W>),
}

pub struct ClipWriter<W: Write> {
    encoder: ClipEncoder<W>,
    last: Option<Image>,
    ticks: u32,
}

impl<W: Write> ClipWriter<W> {
    /// It must then be given that many frames, of that size.
    pub fn new(out: W, format: ClipFormat, [width, height]: [u16; 2], frames: u32) -> Result<Self> {
        let encoder = match format {
            ClipFormat::Gif => {
                let mut encoder = gif::Encoder::new(out, width, height, &[])?;
                encoder.set_repeat(gif::Repeat::Infinite)?;
                ClipEncoder::Gif(encoder)
            }
            ClipFormat::Png => {
                let mut encoder = png::Encoder::new(out, width.into(), height.into());
                encoder.set_color(png::ColorType::Rgba);
                encoder.set_compression(png::Compression::Fast);
                encoder.set_animated(frames, 0)?;
                ClipEncoder::Png(encoder.write_header()?)
            }
        };
        Ok(Self { encoder, last: None, ticks: 0 })
    }

    /// Adds a frame that shows for some ticks.
    pub fn add(&mut self, image: &Image, ticks: u16) -> Result<()> {
        let area = self.last.as_ref().map_or(image.bounds(), |last| changed_area(last, image));
        let part = image.cropped(area);
        let mut bytes = Vec::from_iter(part.pixels().iter().flat_map(|it| it.to_le_bytes()));
        let [left, top, width, height] =
            [area.left, area.top, area.width, area.height].map(|it| it as u16);
        let start = self.ticks;
        self.ticks += u32::from(ticks);
        match &mut self.encoder {
            ClipEncoder::Gif(encoder) => {
                let hundredths = |ticks: u32| ticks * 100 / u32::from(TICKS_A_SECOND);
                let delay = (hundredths(self.ticks) - hundredths(start)) as u16;
                let frame =
                    gif::Frame::from_rgba_speed(width, height, &mut bytes, QUANTISING_SPEED);
                encoder.write_frame(&gif::Frame { left, top, delay, ..frame })?;
            }
            ClipEncoder::Png(writer) => {
                writer.reset_frame_position()?;
                writer.set_frame_dimension(width.into(), height.into())?;
                writer.set_frame_position(left.into(), top.into())?;
                writer.set_frame_delay(ticks, TICKS_A_SECOND)?;
                writer.write_image_data(&bytes)?;
            }
        }
        self.last = Some(image.clone());
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        match self.encoder {
            ClipEncoder::Gif(encoder) => drop(encoder.into_inner()?),
            ClipEncoder::Png(writer) => writer.finish()?,
        }
        Ok(())
    }
}

/// One pixel if nothing differs, since a frame cannot be empty.
fn changed_area(old: &Image, new: &Image) -> Rect {
    let spans = (0..new.height()).filter_map(|y| {
        let differs = |x: &usize| old.at(*x, y) != new.at(*x, y);
        let (left, right) = ((0..new.width()).find(differs)?, (0..new.width()).rfind(differs)?);
        Some(Rect::new(left as i32, y as i32, (right + 1 - left) as i32, 1))
    });
    spans.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1))
}
