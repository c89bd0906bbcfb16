//! An experiment's results as curves against density, for the window and for paper.

use super::{
    maze::{Density, Layout},
    mouse::{PlotMarker, Profile},
    search::MethodProfile,
    sweep::{PERCOLATION_THRESHOLD, Sweep, Table, Tally},
};

/// A point that rests on fewer mazes than this is drawn hollow.
pub const FEW_MAZES: u32 = 20;

pub struct Plot {
    pub title: &'static str,
    pub unit: &'static str,
    pub scale: Scale,
    pub curves: Vec<Curve>,
    /// The density at which a large maze can no longer be crossed from side to side, if that bears
    /// on this plot.
    pub threshold: Option<f64>,
    /// Sentences that explain the threshold.
    pub remark: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Percent,
    /// For values that span several orders of magnitude.
    Logarithmic,
}

pub struct Curve {
    pub name: String,
    pub meaning: &'static str,
    /// The colour's letter in `assets/art/palette.txt`.
    pub colour: u8,
    pub marker: PlotMarker,
    pub points: Vec<Point>,
}

pub struct Point {
    pub density: Density,
    pub value: f64,
    /// The 95% confidence interval, if the value is a share.
    pub interval: Option<(f64, f64)>,
    /// How many mazes the value rests on.
    mazes: u32,
}

impl Point {
    /// Whether the point rests on enough mazes to be drawn solid.
    pub fn is_firm(&self) -> bool {
        self.mazes >= FEW_MAZES
    }
}

impl Curve {
    /// The first density at which a curve of percentages has fallen below 50.
    fn falls_below_half_at(&self) -> Option<Density> {
        let falls = |pair: &&[Point]| pair[0].value >= 50.0 && pair[1].value < 50.0;
        Some(self.points.windows(2).find(falls)?[1].density)
    }
}

impl Scale {
    pub fn height_of(self, value: f64) -> f64 {
        match self {
            Self::Percent => value,
            Self::Logarithmic => value.log10(),
        }
    }
}

impl Plot {
    /// The ticks of the vertical axis: two or more round values that span every point.
    pub fn ticks(&self) -> Vec<f64> {
        if self.scale == Scale::Percent {
            return vec![0.0, 25.0, 50.0, 75.0, 100.0];
        }
        let values = || self.curves.iter().flat_map(|curve| &curve.points).map(|point| point.value);
        // With no points, the axis runs from 1 to 2.
        let least = values().reduce(f64::min).unwrap_or(1.0);
        let most = values().fold(1.0, f64::max);
        // The round values are 1, 2, 5, 10, 20, 50 and so on. The axis stops at either end of them.
        let round: Vec<_> = (0..12)
            .flat_map(|power| [1.0, 2.0, 5.0].map(|times| times * 10_f64.powi(power)))
            .collect();
        let first = round.iter().rposition(|&tick| tick <= least).unwrap_or(0);
        let last = round.iter().position(|&tick| tick > most).unwrap_or(round.len() - 1);
        round[first..=last].to_vec()
    }
}

impl Table {
    pub fn plots(&self) -> [Plot; 2] {
        [self.crossing_plot(), self.effort_plot()]
    }

    /// A point for each density that has been tried, at the share of its mazes that `count` gives.
    fn share_points(&self, count: fn(&Tally) -> u32) -> Vec<Point> {
        let point = |row: &Tally| {
            let value = 100.0 * row.share(count(row));
            let (low, high) = row.interval(count(row));
            let interval = Some((100.0 * low, 100.0 * high));
            Point { density: row.density, value, interval, mazes: row.trials }
        };
        self.rows.iter().filter(|row| row.trials > 0).map(point).collect()
    }

    fn crossing_plot(&self) -> Plot {
        let door_to_door = Curve {
            name: "door to door".to_owned(),
            meaning: "The mouse can get from its door to the cheese.",
            colour: b'y',
            marker: PlotMarker::Circle,
            points: self.share_points(|row| row.solvable),
        };
        let any_crossing = Curve {
            name: "side to side".to_owned(),
            meaning: "There is a way from the left wall to the right wall, wherever the doors are.",
            colour: b'j',
            marker: PlotMarker::Square,
            points: self.share_points(|row| row.crossing),
        };
        let threshold = (self.sweep.layout == Layout::Scatter).then_some(PERCOLATION_THRESHOLD);
        let mut remark = String::new();
        if let Some(density) = threshold {
            remark = format!("Ways from side to side vanish near {density:.1}% (dashed).");
            if let Some(half) = door_to_door.falls_below_half_at() {
                remark += &format!(" From door to door, half are closed at {half}%.");
            }
        }
        Plot {
            title: "Mazes with a way through, by density",
            unit: "share of mazes",
            scale: Scale::Percent,
            threshold,
            remark,
            curves: vec![door_to_door, any_crossing],
        }
    }

    /// A point for each row that has a mean. `mean` gives the value and its count of mazes.
    fn mean_points(&self, mean: impl Fn(&Tally) -> Option<(f64, u32)>) -> Vec<Point> {
        let point = |row| {
            let (value, mazes) = mean(row)?;
            Some(Point { density: row.density, value, interval: None, mazes })
        };
        self.rows.iter().filter_map(point).collect()
    }

    /// The plot of the steps that each brain takes, and the cells that each search examines.
    fn effort_plot(&self) -> Plot {
        let Sweep { brains, strategies, .. } = &self.sweep;
        let mut curves = Vec::new();
        for (column, brain) in brains.iter().enumerate() {
            let &Profile { summary: meaning, colour, plot_marker: marker, .. } = brain.profile();
            let points = self.mean_points(|row| {
                Some((row.brains[column].mean_steps()?, row.brains[column].cheese))
            });
            curves.push(Curve { name: brain.to_string(), meaning, colour, marker, points });
        }
        for (column, strategy) in strategies.iter().enumerate() {
            let &MethodProfile { summary: meaning, colour, plot_marker: marker, .. } =
                strategy.method().profile();
            let points = self.mean_points(|row| Some((row.mean_examined(column)?, row.solvable)));
            curves.push(Curve { name: strategy.to_string(), meaning, colour, marker, points });
        }
        let (title, unit) = if strategies.is_empty() {
            ("Mean steps to the cheese, by density", "steps (log scale)")
        } else if brains.is_empty() {
            ("Mean cells examined, by density", "cells (log scale)")
        } else {
            ("Mean steps of brains, and cells examined by searches", "count (log scale)")
        };
        Plot {
            title,
            unit,
            scale: Scale::Logarithmic,
            curves,
            threshold: None,
            remark: String::new(),
        }
    }
}
