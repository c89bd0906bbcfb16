//! The polygons that pages are drawn with. All wind clockwise, so that overlaps are filled.

/// In points from the top left.
pub type Point = [f32; 2];
pub type Polygon = Vec<Point>;

pub fn rectangle([left, top]: Point, [right, bottom]: Point) -> Polygon {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// A circle, drawn as a regular polygon whose first corner is at the top.
pub fn circle([x, y]: Point, radius: f32, corners: u8) -> Polygon {
    let angle = |corner| std::f32::consts::TAU * f32::from(corner) / f32::from(corners);
    let corner_at = |angle: f32| [x + radius * angle.sin(), y - radius * angle.cos()];
    (0..corners).map(angle).map(corner_at).collect()
}

/// A line with square ends, so that two join without a notch.
pub fn segment([x1, y1]: Point, [x2, y2]: Point, width: f32) -> Polygon {
    let scale = width / 2.0 / (x2 - x1).hypot(y2 - y1).max(f32::EPSILON);
    let (dx, dy) = ((x2 - x1) * scale, (y2 - y1) * scale);
    vec![
        [x1 - dx + dy, y1 - dy - dx],
        [x2 + dx + dy, y2 + dy - dx],
        [x2 + dx - dy, y2 + dy + dx],
        [x1 - dx - dy, y1 - dy + dx],
    ]
}

/// The dashes of a line through `points`.
pub fn dashes(points: &[Point], width: f32, dash: f32, gap: f32) -> Vec<Polygon> {
    let mut polygons = Vec::new();
    // How far along this segment the current dash starts. It is negative if it began in the last.
    let mut start = 0.0_f32;
    for ends in points.windows(2) {
        let [x, y] = ends[0];
        let [dx, dy] = [ends[1][0] - x, ends[1][1] - y];
        let length = dx.hypot(dy);
        let at = |along: f32| [x + dx * along / length, y + dy * along / length];
        while start < length {
            let (from, to) = (start.max(0.0), (start + dash).min(length));
            if from < to {
                polygons.push(segment(at(from), at(to), width));
            }
            if start + dash > length {
                break;
            }
            start += dash + gap;
        }
        start -= length;
    }
    polygons
}

/// A straight row of grid points. `end` is one step past the last of them.
pub struct Run {
    pub start: [i32; 2],
    pub end: [i32; 2],
}

/// Finds the unbroken runs of `included` grid points, going by steps of `[dx, dy]` within
/// `0..width` and `0..height`.
pub fn runs(
    [width, height]: [i32; 2],
    [dx, dy]: [i32; 2],
    included: impl Fn(i32, i32) -> bool,
) -> Vec<Run> {
    let is_in = |x, y| (0..width).contains(&x) && (0..height).contains(&y) && included(x, y);
    let points = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let run_from = |(x, y)| {
        let length = (0..).take_while(|steps| is_in(x + dx * steps, y + dy * steps)).count() as i32;
        Run { start: [x, y], end: [x + dx * length, y + dy * length] }
    };
    points.filter(|&(x, y)| is_in(x, y) && !is_in(x - dx, y - dy)).map(run_from).collect()
}
