//! The mean colours of a picture under a grid of any size and place.

use crate::engine::pixels::{Image, Rect};
use crate::engine::render::{SCREEN, ScreenShape};

pub type Rgb = [u8; 3];

/// The sum of the channels' differences.
#[inline]
pub fn distance(a: Rgb, b: Rgb) -> u32 {
    u32::from(a[0].abs_diff(b[0])) + u32::from(a[1].abs_diff(b[1])) + u32::from(a[2].abs_diff(b[2]))
}

/// The same, but what is plainly something else counts no more than a near miss.
#[inline]
pub fn capped_distance(a: Rgb, b: Rgb) -> u32 {
    const MOST: u32 = 48;
    distance(a, b).min(MOST)
}

pub fn rgb_of(pixel: u32) -> Rgb {
    let [red, green, blue, _] = pixel.to_le_bytes();
    [red, green, blue]
}

/// Squares of one size that cover part of the 320×200 screen.
#[derive(Clone, Copy)]
pub struct Squares {
    pub area: Rect,
    pub side: i32,
}

impl Squares {
    pub const fn size(self) -> [usize; 2] {
        [(self.area.width / self.side) as usize, (self.area.height / self.side) as usize]
    }

    /// Their mean colours in one of our own frames.
    pub fn of_frame(self, frame: &Image) -> Vec<Rgb> {
        let ([columns, rows], side) = (self.size(), self.side as usize);
        let mut means = Vec::with_capacity(columns * rows);
        let mut sums = vec![[0u32; 2]; columns];
        for row in 0..rows {
            for y in 0..side {
                let line =
                    &frame.row(self.area.top as usize + row * side + y)[self.area.left as usize..];
                for (sum, pixels) in sums.iter_mut().zip(line.chunks_exact(side)) {
                    // Red and blue add up in one word.
                    pixels.iter().for_each(|it| {
                        *sum = [sum[0] + (it & 0xFF_00FF), sum[1] + (it >> 8 & 255)]
                    });
                }
            }
            let count = (side * side) as u32;
            means.extend(sums.iter_mut().map(std::mem::take).map(|[pair, green]| {
                [pair & 0xFFFF, green, pair >> 16].map(|sum| ((sum + count / 2) / count) as u8)
            }));
        }
        means
    }
}

/// Where the 320×200 screen lies in a picture: left, top, right and bottom. It may jut out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing(pub [f64; 4]);

impl Framing {
    /// The one that puts a part of the screen on a part of the picture.
    pub fn fitting(part: Rect, on: Rect) -> Self {
        let [x, y] = [(on.width, part.width), (on.height, part.height)]
            .map(|(a, b)| f64::from(a) / f64::from(b));
        let [left, top] = [
            f64::from(on.left) - f64::from(part.left) * x,
            f64::from(on.top) - f64::from(part.top) * y,
        ];
        Self([left, top, left + f64::from(SCREEN.width) * x, top + f64::from(SCREEN.height) * y])
    }

    /// Where the classic screen would be, if a full view filled a part of the picture.
    pub fn of_full_view(on: Rect) -> Self {
        let lens = ScreenShape::Full([on.width, on.height].map(|side| side as usize)).lens();
        let corners = lens.corners_of(SCREEN);
        Self(std::array::from_fn(|i| corners[i] + f64::from([on.left, on.top][i % 2])))
    }

    /// The picture's pixels to one of the screen's, across and down.
    pub fn scale(self) -> [f64; 2] {
        let [left, top, right, bottom] = self.0;
        [(right - left) / f64::from(SCREEN.width), (bottom - top) / f64::from(SCREEN.height)]
    }

    /// Moves edges for as long as that lowers a cost, in steps from `widest` screen pixels to `finest`.
    pub fn refined(
        mut self,
        [widest, finest]: [f64; 2],
        cost: impl Fn(Self) -> f64,
    ) -> (f64, Self) {
        const MOST_ROUNDS: usize = 6;
        const MOVES: [[f64; 4]; 6] = [
            [1., 0., 1., 0.],
            [0., 1., 0., 1.],
            [1., 0., 0., 0.],
            [0., 1., 0., 0.],
            [0., 0., 1., 0.],
            [0., 0., 0., 1.],
        ];
        let (mut lowest, mut step, scale) = (cost(self), widest, self.scale());
        while step >= finest {
            for _ in 0..MOST_ROUNDS {
                let before = lowest;
                for (edges, sign) in MOVES.iter().flat_map(|it| [(it, step), (it, -step)]) {
                    let moved = Self(std::array::from_fn(|it| {
                        self.0[it] + edges[it] * sign * scale[it % 2]
                    }));
                    let cost = cost(moved);
                    if cost < lowest {
                        (lowest, self) = (cost, moved);
                    }
                }
                if lowest == before {
                    break;
                }
            }
            step /= 2.0;
        }
        (lowest, self)
    }
}

/// For each corner of each pixel, the sums of all that lies above it and to its left.
pub struct SummedPicture {
    pub size: [usize; 2],
    sums: Vec<[u32; 3]>,
}

impl SummedPicture {
    /// The picture must have at most 16 million pixels.
    pub fn new(image: &Image) -> Self {
        let stride = image.width() + 1;
        let mut sums = vec![[0; 3]; stride * (image.height() + 1)];
        for y in 0..image.height() {
            let mut line = [0; 3];
            for (x, &pixel) in image.row(y).iter().enumerate() {
                let (colour, above) = (rgb_of(pixel), sums[y * stride + x + 1]);
                line = [0, 1, 2].map(|it| line[it] + u32::from(colour[it]));
                sums[(y + 1) * stride + x + 1] = [0, 1, 2].map(|it| above[it] + line[it]);
            }
        }
        Self { size: [image.width(), image.height()], sums }
    }

    pub fn under(&self, framing: Framing, squares: Squares) -> Vec<Rgb> {
        let (scale, corner) = (framing.scale(), [squares.area.left, squares.area.top]);
        let origin = [0, 1].map(|it| framing.0[it] + f64::from(corner[it]) * scale[it]);
        self.means(origin, scale.map(|it| it * f64::from(squares.side)), squares.size())
    }

    /// Of a grid of boxes. What lies outside the picture is black.
    pub fn means(&self, origin: [f64; 2], pitch: [f64; 2], counts: [usize; 2]) -> Vec<Rgb> {
        let [across, down] = [0, 1].map(|axis| {
            Vec::from_iter((0..=counts[axis]).map(|line| {
                let at =
                    (origin[axis] + line as f64 * pitch[axis]).clamp(0.0, self.size[axis] as f64);
                let whole = (at as usize).min(self.size[axis] - 1);
                (whole, at - whole as f64)
            }))
        });
        let stride = self.size[0] + 1;
        let sums_along = |(y, v): (usize, f64)| {
            let (upper, lower) = (&self.sums[y * stride..], &self.sums[(y + 1) * stride..]);
            Vec::from_iter(across.iter().map(|&(x, u)| {
                let channel = |it: usize| {
                    let between = |row: &[[u32; 3]]| {
                        f64::from(row[x][it]) + f64::from(row[x + 1][it] - row[x][it]) * u
                    };
                    between(upper) * (1.0 - v) + between(lower) * v
                };
                [channel(0), channel(1), channel(2)]
            }))
        };
        let (mut means, share) =
            (Vec::with_capacity(counts[0] * counts[1]), 1.0 / (pitch[0] * pitch[1]));
        let mut above = sums_along(down[0]);
        for &line in &down[1..] {
            let below = sums_along(line);
            means.extend(above.windows(2).zip(below.windows(2)).map(|(a, b)| {
                let channel =
                    |it: usize| ((b[1][it] - b[0][it] - a[1][it] + a[0][it]) * share + 0.5) as u8;
                [channel(0), channel(1), channel(2)]
            }));
            above = below;
        }
        means
    }
}
