//! Finds where a picture's *blocks* are: the squares of pixels that each become one cell.
//!
//! Along each axis, an *edge* is where the colour changes, and a *stripe* lies between two
//! edges. Several models of the stripes are tried in turn. Each returns the blocks' middle pixels.

use std::ops::Range;

use super::bitmap::Bitmap;

pub struct Lattice {
    /// The pixel in the middle of each column of blocks, and of each row.
    pub columns: Vec<usize>,
    pub rows: Vec<usize>,
    /// What to tell the user, if the blocks were a guess.
    pub doubt: Option<&'static str>,
}

impl Lattice {
    pub fn of(bitmap: &Bitmap) -> Self {
        let (across, down) = without_margin(bitmap);
        let edges = [
            edges_along(&across, &down, |x, y| bitmap.is_dark(x, y)),
            edges_along(&down, &across, |y, x| bitmap.is_dark(x, y)),
        ];
        let both = |find: fn(&[usize]) -> Option<Vec<usize>>| find(&edges[0]).zip(find(&edges[1]));
        let ((columns, rows), doubt) = if bitmap.has_soft_edges()
            && let Some(middles) = both(blurred_blocks)
        {
            (middles, Some("Took the blurred picture for the largest blocks that fit it"))
        } else if let Some(middles) = both(even_blocks) {
            (middles, None)
        } else if let Some(middles) = both(thin_walls) {
            (middles, Some("Took each thin wall, and each cell between them, for one block"))
        } else if let Some(middles) = both(nearly_even_blocks) {
            (middles, None)
        } else {
            let choice = "Found no even blocks in the picture, and took each pixel for one";
            ((across.collect(), down.collect()), Some(choice))
        };
        Self { columns, rows, doubt }
    }
}

/// The box round the dark pixels, if its border is three quarters dark and so is the outer wall.
fn without_margin(bitmap: &Bitmap) -> (Range<usize>, Range<usize>) {
    let whole = (0..bitmap.width, 0..bitmap.height);
    let span = |length: usize, has_dark: &dyn Fn(usize) -> bool| {
        Some((0..length).position(has_dark)?..(0..length).rposition(has_dark)? + 1)
    };
    let across = span(bitmap.width, &|x| (0..bitmap.height).any(|y| bitmap.is_dark(x, y)));
    let down = span(bitmap.height, &|y| (0..bitmap.width).any(|x| bitmap.is_dark(x, y)));
    let (Some(across), Some(down)) = (across, down) else { return whole };
    let rows = across.clone().flat_map(|x| [(x, down.start), (x, down.end - 1)]);
    let border = rows.chain(down.clone().flat_map(|y| [(across.start, y), (across.end - 1, y)]));
    let dark = border.clone().filter(|&(x, y)| bitmap.is_dark(x, y)).count();
    let has_dark_outer_wall = 4 * dark >= 3 * border.count();
    if has_dark_outer_wall { (across, down) } else { whole }
}

/// Both ends of `along`, and each position in it where some line of pixels changes colour.
fn edges_along(
    along: &Range<usize>,
    lines: &Range<usize>,
    is_dark: impl Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let is_edge =
        |&at: &usize| lines.clone().any(|line| is_dark(at - 1, line) != is_dark(at, line));
    let inner = (along.start + 1..along.end).filter(is_edge);
    [along.start].into_iter().chain(inner).chain([along.end]).collect()
}

fn widths(edges: &[usize]) -> impl Iterator<Item = usize> + Clone {
    edges.windows(2).map(|pair| pair[1] - pair[0])
}

/// The middle pixels of `count` equal blocks, from the first edge to the last.
fn middles(edges: &[usize], count: usize) -> Vec<usize> {
    let length = edges[edges.len() - 1] - edges[0];
    (0..count).map(|block| edges[0] + (2 * block + 1) * length / (2 * count)).collect()
}

/// Fits if every stripe's width is a multiple of the narrowest.
fn even_blocks(edges: &[usize]) -> Option<Vec<usize>> {
    let block = widths(edges).min()?;
    let is_even = widths(edges).all(|width| width % block == 0);
    is_even.then(|| middles(edges, widths(edges).sum::<usize>() / block))
}

/// Fits if narrow stripes (walls) and wide stripes (cells) alternate, for two cells or more.
fn thin_walls(edges: &[usize]) -> Option<Vec<usize>> {
    let widths: Vec<_> = widths(edges).collect();
    let alternates = widths.len() >= 5
        && widths.len() % 2 == 1
        && widths[1] >= 2 * widths[0]
        && widths.iter().enumerate().all(|(index, width)| width.abs_diff(widths[index % 2]) <= 1);
    alternates.then(|| edges.windows(2).map(|pair| pair[0].midpoint(pair[1])).collect())
}

/// Fits blocks that are a pixel out of place, as after scaling by a fraction.
fn nearly_even_blocks(edges: &[usize]) -> Option<Vec<usize>> {
    largest_blocks_that_fit(edges, widths(edges).min()? + 1, |_| 1.0)
}

/// Fits a blurred picture. One edge there shows as several, so the narrowest stripe is no guide.
fn blurred_blocks(edges: &[usize]) -> Option<Vec<usize>> {
    largest_blocks_that_fit(edges, widths(edges).sum::<usize>() / 3, |block| block / 4.0)
}

/// Tries ever smaller blocks, until every edge is within `slack(block size)` of a block's border.
fn largest_blocks_that_fit(
    edges: &[usize],
    largest: usize,
    slack: fn(f64) -> f64,
) -> Option<Vec<usize>> {
    const MIN_BLOCK: usize = 3;
    let length = edges[edges.len() - 1] - edges[0];
    let fits = |&count: &usize| {
        let block = length as f64 / count as f64;
        let mut offsets = edges.iter().map(|edge| (edge - edges[0]) as f64);
        offsets.all(|offset| (offset - (offset / block).round() * block).abs() <= slack(block))
    };
    let mut counts = (length / largest.max(1)).max(1)..=length / MIN_BLOCK;
    counts.find(fits).map(|count| middles(edges, count))
}
