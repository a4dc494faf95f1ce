//! How well a shot that has been lined up agrees with our frames.

use super::sampling::{Rgb, capped_distance, distance, rgb_of};
use crate::engine::pixels::{Image, Rect, colour};

/// The mean [`capped_distance`].
pub fn mismatch(shot: &[Rgb], ours: &[Rgb]) -> f64 {
    let sum: u32 = shot.iter().zip(ours).map(|(&a, &b)| capped_distance(a, b)).sum();
    f64::from(sum) / shot.len() as f64
}

/// The correlation of two grids' edges, from -1 to 1. Light and blur change it little.
pub fn similarity(shot: &[Rgb], ours: &[Rgb], columns: usize) -> f64 {
    let edges = |grid: &[Rgb], at: usize| {
        let grey = |at: usize| grid[at].into_iter().map(f64::from).sum::<f64>().sqrt();
        [grey(at + 1) - grey(at), grey(at + columns) - grey(at)]
    };
    let inner = (0..shot.len() - columns).filter(|at| at % columns < columns - 1);
    let pairs = inner.flat_map(|at| edges(shot, at).into_iter().zip(edges(ours, at)));
    let [both, first, second] =
        pairs.fold([0.0; 3], |[ab, aa, bb], (a, b)| [ab + a * b, aa + a * a, bb + b * b]);
    both / (first * second).sqrt().max(1.0)
}

/// Whether the shot sides clearly with `best` where that differs from `other`.
pub fn tells_apart(shot: &[Rgb], best: &[Rgb], other: &[Rgb]) -> bool {
    const LEAST_GAP: u32 = 24;
    const LEAST_VOTES: usize = 12;
    let (mut ayes, mut noes) = (0, 0);
    for ((&seen, &best), &other) in shot.iter().zip(best).zip(other) {
        let gap = distance(best, other);
        ayes += usize::from(gap >= LEAST_GAP && 2 * distance(seen, best) < gap);
        noes += usize::from(gap >= LEAST_GAP && 2 * distance(seen, other) < gap);
    }
    ayes >= LEAST_VOTES + 4 * noes
}

/// The shot as a frame, with our own pixels outside `part` and wherever scaling or compression can
/// explain the difference. A shot that is nearly all exact is allowed none.
pub fn without_noise(shot: &[Rgb], ours: &Image, part: Rect) -> Image {
    let seen = |x: i32, y: i32| shot[y as usize * ours.width() + x as usize];
    let our = |x: i32, y: i32| rgb_of(ours.at(x as usize, y as usize));
    let mut distances = Vec::from_iter(part.points().map(|(x, y)| distance(seen(x, y), our(x, y))));
    let rank = distances.len() * 2 / 3;
    let usual = *distances.select_nth_unstable(rank).1;
    let tolerance = (10 + usual).min(48) as u8;
    // Blur mixes a pixel with its neighbours, so it stays within their range.
    let is_noise = |x: i32, y: i32| {
        let near = Rect::new(x, y, 1, 1).grown(1).intersection(ours.bounds());
        (0..3).all(|channel| {
            let values = || near.points().map(|(x, y)| our(x, y)[channel]);
            let (low, high) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
            (low.saturating_sub(tolerance)..=high.saturating_add(tolerance))
                .contains(&seen(x, y)[channel])
        })
    };
    let is_exact = distances.iter().filter(|&&it| (1..=6).contains(&it)).count()
        < distances.len() / 200
        && usual == 0;
    let odd = Vec::from_iter(ours.bounds().points().map(|(x, y)| {
        part.contains(x, y) && seen(x, y) != our(x, y) && (is_exact || !is_noise(x, y))
    }));
    Image::from_fn(ours.width(), ours.height(), |x, y| {
        let is_odd = |&(x, y): &(i32, i32)| odd[y as usize * ours.width() + x as usize];
        let near = Rect::new(x as i32, y as i32, 1, 1).grown(1).intersection(ours.bounds());
        // Ringing and fine detail leave specks, where a real difference is a patch.
        let is_real = is_odd(&(x as i32, y as i32))
            && (is_exact || near.points().filter(is_odd).count() >= 5);
        let [red, green, blue] = seen(x as i32, y as i32);
        if is_real { colour::rgb(red, green, blue) } else { ours.at(x, y) }
    })
}
