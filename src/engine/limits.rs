//! The sizes past which input is refused.

pub const XML_BYTES: u64 = 64 << 20;
/// A save holds a dungeon.xml, with its quotes escaped, and all that was seen of it.
pub const SAVE_BYTES: u64 = 4 * XML_BYTES;
pub const XML_DEPTH: usize = 64;
pub const ITEMS: usize = 65_535;
/// With the built-in items past ITEM180, which must not push a full mod over that limit.
pub const KINDS: usize = ITEMS + 5;
pub const CATEGORIES: usize = 256;
/// Of one item, and the items or links of one use.
pub const USES: usize = 256;
/// Kinds of creature in the registry, and creatures in a dungeon.
pub const CREATURES: usize = 65_535;
/// The cells of a patrol's route.
pub const ROUTE: usize = 256;
pub const LEVELS: usize = 256;
pub const LEVEL_SIDE: usize = 1024;
pub const CELLS: usize = 16_777_216;
pub const ART_SIDE: u32 = 4096;
pub const ART_BYTES: u64 = 128 << 20;
/// Of all font files together.
pub const FONT_BYTES: u64 = 64 << 20;
pub const SOUND_SECONDS: u64 = 600;
/// Of all sound files together, and of all their samples once decoded.
pub const SOUND_BYTES: u64 = 256 << 20;
/// The most that `render --sound` writes: half an hour.
pub const RECORDING_TICKS: u64 = 108_000;
/// The frames of `render --animate` at scale 1: ten minutes. A larger scale has fewer.
pub const CLIP_FRAMES: u64 = 18_000;
/// Of a dungeon that `locate` searches.
pub const LOCATED_POSES: usize = 100_000;
pub const ZIP_ENTRIES: usize = 100_000;
/// Of a ZIP file, and of all that it holds once unpacked.
pub const ZIP_BYTES: u64 = 512 << 20;
pub const SCREENSHOT_SIDE: u32 = 8192;
pub const SCREENSHOT_PIXELS: u64 = 34_000_000;
/// A PNG file, which may hold 16-bit channels uncompressed.
pub const PNG_BYTES: u64 = 288 << 20;
/// The longest delay of a mechanism and the longest `wait` of a replay: an hour.
pub const TICKS: u32 = 216_000;

/// The longest that an item or an effect lasts: a hundred hours.
pub const LIFETIME_TICKS: u32 = 100 * TICKS;

/// Refuses a file's length if it is over `limit`, a whole number of MiB.
pub fn within(length: u64, limit: u64) -> std::io::Result<()> {
    let too_large = || format!("the file is larger than the limit of {} MiB", limit >> 20);
    if length > limit { Err(std::io::Error::other(too_large())) } else { Ok(()) }
}
