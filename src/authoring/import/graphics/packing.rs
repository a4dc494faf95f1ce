//! The Atari file's packing: LZW as the old `compress` wrote it, and then runs.

const RESET: usize = 256;
const FIRST_ENTRY: usize = 257;
const MOST_ENTRIES: usize = 4096;
const RUN: u8 = 0x90;

/// None if it is damaged, or comes to far more than `length`.
pub fn expand(packed: &[u8], length: usize) -> Option<Vec<u8>> {
    let (mut bytes, mut expanded, mut last) =
        (unpack_codes(packed, 2 * length)?.into_iter(), Vec::new(), 0);
    while let Some(byte) = bytes.next().filter(|_| expanded.len() <= length) {
        match (byte == RUN).then(|| bytes.next()) {
            None => {
                last = byte;
                expanded.push(byte);
            }
            Some(Some(0)) => expanded.push(RUN),
            Some(count) => expanded.extend(std::iter::repeat_n(last, usize::from(count?) - 1)),
        }
    }
    Some(expanded)
}

fn unpack_codes(packed: &[u8], most: usize) -> Option<Vec<u8>> {
    // Each entry is a stretch of what has been put out already.
    let (mut output, mut entries) = (Vec::new(), Vec::<std::ops::Range<usize>>::new());
    let (mut position, mut width, mut read, mut previous) = (0, 9, 0_usize, None);
    while position + width <= 8 * packed.len() {
        let bit =
            |at: usize| usize::from(packed[(position + at) / 8] >> ((position + at) % 8) & 1) << at;
        let (code, start) = ((0..width).map(bit).sum::<usize>(), output.len());
        (position, read) = (position + width, read + 1);
        if code == RESET {
            position += (read.next_multiple_of(8) - read) * width;
            (width, read, previous) = (9, 0, None);
            entries.clear();
            continue;
        }
        if let Some(previous) =
            previous.replace(start).filter(|_| FIRST_ENTRY + entries.len() < MOST_ENTRIES)
        {
            entries.push(previous..start + 1);
        }
        match u8::try_from(code) {
            Ok(byte) => output.push(byte),
            // The newest entry ends with its own first byte, so this goes a byte at a time.
            Err(_) => {
                entries.get(code - FIRST_ENTRY)?.clone().for_each(|at| output.push(output[at]))
            }
        }
        width += usize::from(FIRST_ENTRY + entries.len() == 1 << width && width < 12);
        if output.len() > most {
            return None;
        }
    }
    Some(output)
}
