//! PNG files.

use crate::engine::grid::Pose;
use crate::engine::limits;
use crate::engine::pixels::{Image, Rgba, colour};
use anyhow::{Context, Result, anyhow, ensure};
use png::{BitDepth, ColorType};
use rustc_hash::FxHashMap;
use std::io::Cursor;

/// The text chunk in which a frame records where it was drawn from.
const POSE_KEYWORD: &str = "Flagstone pose";
/// The one in which a screenshot records its game.
const STATE_KEYWORD: &str = "Flagstone state";
const SIGNATURE_BYTES: usize = 8;

fn open(bytes: &[u8]) -> Result<png::Decoder<Cursor<&[u8]>>> {
    match image::guess_format(bytes) {
        Ok(image::ImageFormat::Png) => Ok(png::Decoder::new(Cursor::new(bytes))),
        Ok(other) => {
            Err(anyhow!("it is a {} file, not a PNG", format!("{other:?}").to_uppercase()))
        }
        Err(_) => Err(anyhow!("it is not a PNG file")),
    }
}

pub fn is_png(bytes: &[u8]) -> bool {
    open(bytes).is_ok()
}

fn damaged(cause: png::DecodingError) -> anyhow::Error {
    anyhow!("the PNG is damaged or incomplete ({cause})")
}

/// The width and height, from the header alone, if neither is over `longest_side`.
pub fn measure(bytes: &[u8], longest_side: u32) -> Result<(u32, u32)> {
    within(open(bytes)?.read_header_info().map_err(damaged)?.size(), longest_side)
}

fn within((width, height): (u32, u32), longest_side: u32) -> Result<(u32, u32)> {
    ensure!(
        width.max(height) <= longest_side,
        "it is {width}x{height}, over the limit of {longest_side}x{longest_side}"
    );
    Ok((width, height))
}

/// Each chunk's type and data, with the checksum that it records, up to the last or to a cut.
fn chunks(bytes: &[u8]) -> impl Iterator<Item = (&[u8], u32)> {
    let mut rest = bytes.get(SIGNATURE_BYTES..);
    std::iter::from_fn(move || {
        let (length, chunk) = rest?.split_first_chunk()?;
        let length = (u32::from_be_bytes(*length) as usize).checked_add(4)?;
        let (chunk, after) = chunk.split_at_checked(length)?;
        let (checksum, after) = after.split_first_chunk()?;
        rest = (!chunk.starts_with(b"IEND")).then_some(after);
        Some((chunk, u32::from_be_bytes(*checksum)))
    })
}

/// Whether there is picture data and an end, and every chunk has the checksum that it records.
fn is_intact(bytes: &[u8]) -> bool {
    let has = |kind: &[u8]| chunks(bytes).any(|(chunk, _)| chunk.starts_with(kind));
    is_png(bytes)
        && has(b"IDAT")
        && has(b"IEND")
        && chunks(bytes).all(|(chunk, checksum)| crc32fast::hash(chunk) == checksum)
}

/// Whether two are intact PNGs that differ at most in texts and times, so that neither need be decoded.
pub fn differ_only_in_notes(first: &[u8], second: &[u8]) -> bool {
    const NOTES: [&[u8]; 4] = [b"tEXt", b"zTXt", b"iTXt", b"tIME"];
    let picture = |bytes| chunks(bytes).filter(|(chunk, _)| !NOTES.contains(&&chunk[..4]));
    let is_alike = first == second || picture(first).eq(picture(second)) && is_intact(second);
    is_alike && is_intact(first)
}

/// The caller has measured it.
fn decode(bytes: &[u8]) -> Result<Image> {
    let mut decoder = open(bytes)?;
    decoder.set_transformations(png::Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = reader.info().size();
    let length = reader.output_buffer_size().context("it is too large")?;
    // In words, so that RGBA is decoded where it will stay.
    let mut words = vec![0; length.div_ceil(4)];
    let frame = reader.next_frame(bytemuck::cast_slice_mut(&mut words)).map_err(damaged)?;
    ensure!((frame.width, frame.height) == (width, height), "its first frame does not fill it");
    let samples: &mut [u8] = &mut bytemuck::cast_slice_mut(&mut words)[..length];
    let samples = if frame.bit_depth == BitDepth::Sixteen { narrow(samples) } else { samples };
    let pixels = match frame.color_type.samples() {
        1 => gather(samples, |[grey]| [grey, grey, grey, 255]),
        2 => gather(samples, |[grey, alpha]| [grey, grey, grey, alpha]),
        3 => gather(samples, |[red, green, blue]| [red, green, blue, 255]),
        _ => {
            words.truncate(width as usize * height as usize);
            words.shrink_to_fit();
            words.iter_mut().for_each(|word| *word = u32::from_le(*word));
            words
        }
    };
    Ok(Image::from_pixels(width as usize, height as usize, pixels))
}

/// Rounds 16-bit samples to 8 bits, in the first half of their room.
fn narrow(samples: &mut [u8]) -> &mut [u8] {
    let count = samples.len() / 2;
    for index in 0..count {
        let wide = u16::from_be_bytes([samples[2 * index], samples[2 * index + 1]]);
        samples[index] = ((u32::from(wide) + 128) / 257) as u8;
    }
    &mut samples[..count]
}

fn gather<const N: usize>(samples: &[u8], rgba: impl Fn([u8; N]) -> [u8; 4]) -> Vec<Rgba> {
    samples.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(rgba(pixel))).collect()
}

/// A pack's picture. If it has no transparency of its own, pure magenta is transparent.
pub fn decode_art(bytes: &[u8]) -> Result<Image> {
    const MAGENTA: Rgba = colour::rgb(255, 0, 255);
    measure(bytes, limits::ART_SIDE)?;
    let image = decode(bytes)?;
    let opaque = image.pixels().iter().all(|&pixel| colour::alpha(pixel) == 255);
    Ok(image.mapped(|pixel| if opaque && pixel == MAGENTA { colour::CLEAR } else { pixel }))
}

/// The width and height, if they are within the limits for screenshots.
pub fn measure_screenshot(bytes: &[u8]) -> Result<[usize; 2]> {
    within_screenshot_limits(measure(bytes, u32::MAX)?)
}

pub fn within_screenshot_limits((width, height): (u32, u32)) -> Result<[usize; 2]> {
    within((width, height), limits::SCREENSHOT_SIDE)?;
    ensure!(
        u64::from(width) * u64::from(height) <= limits::SCREENSHOT_PIXELS,
        "it is {width}x{height}, over the limit of 34 million pixels"
    );
    Ok([width as usize, height as usize])
}

/// Whether it is an APNG with more than the one picture that [`decode_screenshot`] gives.
pub fn is_animated(bytes: &[u8]) -> bool {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info();
    reader.is_ok_and(|reader| reader.info().is_animated())
}

/// Any picture within the limits for screenshots, exactly as it is.
pub fn decode_screenshot(bytes: &[u8]) -> Result<Image> {
    measure_screenshot(bytes)?;
    decode(bytes)
}

/// A text chunk, wherever and in whichever of the three forms another program has put it.
fn recorded(bytes: &[u8], keyword: &str) -> Option<String> {
    let limit = limits::SAVE_BYTES as usize;
    let find = |info: &png::Info<'_>| {
        let plain = info.uncompressed_latin1_text.iter().find(|it| it.keyword == keyword);
        let packed = info.compressed_latin1_text.iter().find(|it| it.keyword == keyword);
        let wide = info.utf8_text.iter().find(|it| it.keyword == keyword);
        (plain.map(|it| it.text.clone()))
            .or_else(|| {
                let mut chunk = packed?.clone();
                chunk.decompress_text_with_limit(limit).and_then(|()| chunk.get_text()).ok()
            })
            .or_else(|| {
                let mut chunk = wide?.clone();
                chunk.decompress_text_with_limit(limit).and_then(|()| chunk.get_text()).ok()
            })
    };
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    find(reader.info()).or_else(|| reader.finish().ok().and_then(|()| find(reader.info())))
}

/// The pose that a frame written by Flagstone records.
pub fn recorded_pose(bytes: &[u8]) -> Option<Pose> {
    recorded(bytes, POSE_KEYWORD)?.parse().ok()
}

/// What [`encode_with_state`] was given.
pub fn recorded_state(bytes: &[u8]) -> Option<String> {
    String::from_utf8(recorded(bytes, STATE_KEYWORD)?.chars().map(|it| it as u8).collect()).ok()
}

/// What a file has besides its pixels, and how it is packed.
#[derive(Default)]
struct Extras {
    pose: Option<Pose>,
    state: Option<String>,
    is_compact: bool,
}

pub fn encode(image: &Image, pose: Option<Pose>) -> Result<Vec<u8>> {
    encode_image(image, Extras { pose, ..Extras::default() })
}

/// Slower than [`encode`], and smaller.
pub fn encode_compactly(image: &Image, pose: Option<Pose>) -> Result<Vec<u8>> {
    encode_image(image, Extras { pose, is_compact: true, ..Extras::default() })
}

#[cfg(any(test, feature = "player"))]
pub fn encode_with_state(image: &Image, pose: Pose, state: String) -> Result<Vec<u8>> {
    encode_image(image, Extras { pose: Some(pose), state: Some(state), is_compact: false })
}

/// Indexed if there are few enough colours, which is smaller and quicker.
fn encode_image(image: &Image, extras: Extras) -> Result<Vec<u8>> {
    let size = [image.width(), image.height()];
    if let Some((palette, indices)) = index(image) {
        return encode_samples(size, &indices, extras, |it| set_palette(it, &palette));
    }
    let samples: Vec<_> = image.pixels().iter().map(|pixel| pixel.to_le_bytes()).collect();
    encode_samples(size, samples.as_flattened(), extras, |it| it.set_color(ColorType::Rgba))
}

pub fn encode_indexed(
    size: [usize; 2],
    palette: &[Rgba],
    indices: &[u8],
    pose: Option<Pose>,
) -> Result<Vec<u8>> {
    let extras = Extras { pose, ..Extras::default() };
    encode_samples(size, indices, extras, |it| set_palette(it, palette))
}

fn set_palette(encoder: &mut png::Encoder<'_, &mut Vec<u8>>, palette: &[Rgba]) {
    let colours = palette.iter().flat_map(|colour| colour.to_le_bytes().into_iter().take(3));
    encoder.set_color(ColorType::Indexed);
    encoder.set_filter(png::Filter::Up);
    encoder.set_palette(colours.collect::<Vec<_>>());
    encoder.set_trns(palette.iter().map(|&c| colour::alpha(c) as u8).collect::<Vec<_>>());
}

fn encode_samples(
    [width, height]: [usize; 2],
    samples: &[u8],
    Extras { pose, state, is_compact }: Extras,
    describe: impl FnOnce(&mut png::Encoder<'_, &mut Vec<u8>>),
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_compression(png::Compression::Fast);
    describe(&mut encoder);
    if is_compact {
        // Pixel art repeats whole pixels, which a filter would hide from the compressor.
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::NoFilter);
    }
    if let Some(pose) = pose {
        encoder.add_text_chunk(POSE_KEYWORD.into(), pose.to_string())?;
    }
    if let Some(state) = state {
        // Other programs keep a Latin-1 chunk, so each byte of UTF-8 goes in as one character.
        encoder.add_ztxt_chunk(STATE_KEYWORD.into(), state.bytes().map(char::from).collect())?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(samples)?;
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
