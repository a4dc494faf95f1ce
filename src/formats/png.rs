//! PNG files.

use super::files;
use crate::grid::Pose;
use crate::limits;
use crate::pixels::{Image, Rgba, colour};
use anyhow::{Context, Result, anyhow, ensure};
use image::{DynamicImage, ImageDecoder, codecs::png::PngDecoder};
use rustc_hash::FxHashMap;
use std::io::Cursor;
use std::path::Path;

/// The text chunk in which a frame records where it was drawn from.
const POSE_KEYWORD: &str = "Flagstone pose";

fn open(bytes: &[u8]) -> Result<PngDecoder<Cursor<&[u8]>>> {
    match image::guess_format(bytes) {
        Ok(image::ImageFormat::Png) => PngDecoder::new(Cursor::new(bytes)).map_err(damaged),
        Ok(other) => {
            Err(anyhow!("it is a {} file, not a PNG", format!("{other:?}").to_uppercase()))
        }
        Err(_) => Err(anyhow!("it is not a PNG file")),
    }
}

fn damaged(cause: image::ImageError) -> anyhow::Error {
    anyhow!("the PNG is damaged or incomplete ({cause})")
}

/// The width and height, from the header alone, if neither is over `longest_side`.
pub fn measure(bytes: &[u8], longest_side: u32) -> Result<(u32, u32)> {
    let (width, height) = open(bytes)?.dimensions();
    ensure!(
        width.max(height) <= longest_side,
        "it is {width}x{height}, over the limit of {longest_side}x{longest_side}"
    );
    Ok((width, height))
}

fn decode(bytes: &[u8]) -> Result<(Image, bool)> {
    let decoded = DynamicImage::from_decoder(open(bytes)?).map_err(damaged)?.into_rgba8();
    let pixels: Vec<Rgba> =
        decoded.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect();
    let opaque = pixels.iter().fold(colour::BLACK, |all, pixel| all & pixel) == colour::BLACK;
    Ok((Image::from_pixels(decoded.width() as usize, decoded.height() as usize, pixels), opaque))
}

/// A pack's picture. If it has no transparency of its own, pure magenta is transparent.
pub fn decode_art(bytes: &[u8]) -> Result<Image> {
    const MAGENTA: Rgba = colour::rgb(255, 0, 255);
    measure(bytes, limits::ART_SIDE)?;
    let (image, opaque) = decode(bytes)?;
    Ok(image.mapped(|pixel| if opaque && pixel == MAGENTA { colour::CLEAR } else { pixel }))
}

/// Any picture within the limits for screenshots, exactly as it is.
pub fn decode_screenshot(bytes: &[u8]) -> Result<Image> {
    let (width, height) = measure(bytes, limits::SCREENSHOT_SIDE)?;
    ensure!(
        u64::from(width) * u64::from(height) <= limits::SCREENSHOT_PIXELS,
        "it is {width}x{height}, over the limit of 34 million pixels"
    );
    Ok(decode(bytes)?.0)
}

pub fn read_screenshot(path: &Path) -> Result<Image> {
    let attempt = || decode_screenshot(&files::read(path, limits::PNG_BYTES)?);
    attempt().with_context(|| format!("cannot read {}", path.display()))
}

/// The pose that a frame written by Flagstone records.
pub fn recorded_pose(bytes: &[u8]) -> Option<Pose> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let texts = &reader.info().uncompressed_latin1_text;
    texts.iter().find(|chunk| chunk.keyword == POSE_KEYWORD)?.text.parse().ok()
}

/// Indexed if there are few enough colours, which is smaller and quicker.
pub fn encode(image: &Image, pose: Option<Pose>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_compression(png::Compression::Fast);
    if let Some(pose) = pose {
        encoder.add_text_chunk(POSE_KEYWORD.into(), pose.to_string())?;
    }
    let data = match index(image) {
        Some((palette, indices)) => {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(
                palette
                    .iter()
                    .flat_map(|c| c.to_le_bytes().into_iter().take(3))
                    .collect::<Vec<_>>(),
            );
            encoder.set_trns(palette.iter().map(|&c| colour::alpha(c) as u8).collect::<Vec<_>>());
            indices
        }
        None => {
            encoder.set_color(png::ColorType::Rgba);
            image.pixels().iter().flat_map(|pixel| pixel.to_le_bytes()).collect()
        }
    };
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&data)?;
    writer.finish()?;
    Ok(bytes)
}

fn index(image: &Image) -> Option<(Vec<Rgba>, Vec<u8>)> {
    let (mut palette, mut known) = (Vec::new(), FxHashMap::default());
    let mut indices = Vec::with_capacity(image.pixels().len());
    for run in image.pixels().chunk_by(|a, b| a == b) {
        let index = *known.entry(run[0]).or_insert_with(|| {
            palette.push(run[0]);
            palette.len() - 1
        });
        indices.resize(indices.len() + run.len(), u8::try_from(index).ok()?);
    }
    Some((palette, indices))
}

pub fn write(path: &Path, image: &Image, pose: Option<Pose>) -> Result<()> {
    files::write(path, &encode(image, pose)?)
}
