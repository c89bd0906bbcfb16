//! The last step of reading: builds the maze from a parsed file, and settles its *ends*, the start
//! and the goals. A *doubt* is a guess that the user should be told of.

use super::{
    Doubt, Ends, Form, Meaning, ParsedMaze, ReadError, Remedy, Subject,
    ends::{FoundEnds, choose_ends},
};
use crate::rules::{
    grid::{Cell, Grid},
    maze::{Cost, Maze},
};

impl ParsedMaze {
    /// The maze, and what the user should be told of how it was read.
    pub fn to_maze(&self, ends: Ends) -> Result<(Maze, Vec<Doubt>), ReadError> {
        self.legend.check(&self.grid, ends.from)?;
        let meanings = &self.legend.meanings;
        let walls = self.grid.cells.map(|&sign| meanings[usize::from(sign)] == Some(Meaning::Wall));
        let marked_start = self.cells_with(Meaning::Start).first().copied();
        let marked_goals = self.cells_with(Meaning::Goal);
        let is_marked = marked_start.is_some() || !marked_goals.is_empty();
        let has_thin_walls =
            matches!(self.grid.form, Form::ThinWalls { .. } | Form::Saved { has_thin_walls: true });
        let mut found = FoundEnds::of(&walls, marked_start, marked_goals, self.grid.form);

        let mut doubts = self.unsettled_doubts(&found, ends, is_marked);
        doubts.extend(self.doubt_about_pairs(&walls));
        self.check_given_ends(&walls, ends, &doubts)?;

        found.start = ends.from.or(found.start);
        found.goals = ends.to.map_or(found.goals, |to| vec![to]);
        let maze = match found.start {
            Some(start) if found.goals.contains(&start) => return Err(ReadError::SameEnds(start)),
            Some(start) if !found.goals.is_empty() => Maze::new(walls, start, found.goals),
            _ => {
                let problem = found.describe_missing();
                if !ends.may_choose && !matches!(self.grid.form, Form::Map { .. }) {
                    return Err(ReadError::NoEnds { problem, found: self.grid.list(), doubts });
                }
                let maze = choose_ends(walls, found.start, found.goals)?;
                doubts.push(self.doubt_about_chosen_ends(&maze, &problem));
                maze
            }
        };
        if let Some(mut doubt) = self.legend.doubt_if_blocked.clone()
            && let Some(end) = walled_in_end(&maze)
        {
            doubt.choice += &format!(", which leaves no way to or from {end}");
            doubts.push(doubt);
        }
        Ok((self.add_costs(maze).with_thin_walls(has_thin_walls), doubts))
    }

    /// The doubts from reading that the marked or given ends do not settle.
    fn unsettled_doubts(&self, found: &FoundEnds, ends: Ends, is_marked: bool) -> Vec<Doubt> {
        let are_ends_given = ends.from.is_some() && ends.to.is_some();
        let is_unsettled = |doubt: &&Doubt| match doubt.about {
            Subject::Ends => !are_ends_given,
            Subject::OpenRow => is_marked || are_ends_given,
            Subject::Grid | Subject::Walls | Subject::Costs | Subject::ChosenEnds => true,
        };
        let doubts = self.grid.doubts.iter().chain(&self.legend.doubts).chain(&found.doubt);
        doubts.filter(is_unsettled).cloned().collect()
    }

    fn doubt_about_chosen_ends(&self, maze: &Maze, problem: &str) -> Doubt {
        let (from, to) = (maze.start(), maze.goals()[0]);
        let choice =
            format!("As {problem}, the mouse goes from {from} to {to}, which are connected");
        // A third sign may be the mark of an end that was not recognised.
        let may_be_marked = self.grid.signs.len() > 2 && self.grid.form == Form::Blocks;
        let about = if may_be_marked { Subject::Ends } else { Subject::ChosenEnds };
        Doubt::new(about, choice).with_remedy(Remedy::OtherEnds)
    }

    /// Doubts a grid whose columns come in equal pairs, as some programs print cells double width.
    fn doubt_about_pairs(&self, walls: &Grid<bool>) -> Option<Doubt> {
        let is_drawn_double = self.grid.form == Form::Blocks
            && !self.grid.has_fields()
            && self.grid.outer_wall().is_some()
            && walls.size().width.is_multiple_of(2)
            && walls.values().contains(&true)
            && walls.values().chunks(2).all(|pair| pair[0] == pair[1]);
        is_drawn_double.then(|| {
            Doubt::new(Subject::Grid, "Took each character for a cell, though all come in pairs")
                .with_advice("if a pair is one cell, steps east and west count double")
        })
    }

    fn add_costs(&self, maze: Maze) -> Maze {
        let cost_of = |meaning: &Option<Meaning>| match *meaning {
            Some(Meaning::Cost(cost)) => cost,
            _ => Cost::FLOOR,
        };
        let by_sign: Vec<_> = self.legend.meanings.iter().map(cost_of).collect();
        if self.grid.cell_costs.is_empty() && by_sign.iter().all(|&cost| cost == Cost::FLOOR) {
            return maze;
        }
        let mut costs = self.grid.cells.map(|&sign| by_sign[usize::from(sign)]);
        for &(cell, cost) in &self.grid.cell_costs {
            costs[cell] = cost;
        }
        maze.with_costs(costs)
    }

    fn cells_with(&self, meaning: Meaning) -> Vec<Cell> {
        if self.legend.indices_of(meaning).next().is_none() {
            return Vec::new();
        }
        let cells = self.grid.cells.size().cells();
        cells.filter(|&cell| self.meaning_at(cell) == Some(meaning)).collect()
    }

    /// Fails if an end that the user gave is outside the maze or on a wall.
    fn check_given_ends(
        &self,
        walls: &Grid<bool>,
        ends: Ends,
        doubts: &[Doubt],
    ) -> Result<(), ReadError> {
        for cell in ends.from.into_iter().chain(ends.to) {
            let &is_wall = walls.get(cell).ok_or(ReadError::EndOutside(cell, walls.size()))?;
            if is_wall {
                let sign = self.grid.signs[usize::from(self.grid.cells[cell])].symbol.name();
                let mut doubts = [doubts, self.legend.doubt_if_blocked.as_slice()].concat();
                // The doubts can explain this error only if the walls were a guess.
                if !doubts.iter().any(|doubt| doubt.about == Subject::Walls) {
                    doubts.clear();
                }
                return Err(ReadError::ClosedEnd { cell, sign, doubts });
            }
        }
        Ok(())
    }
}

fn walled_in_end(maze: &Maze) -> Option<Cell> {
    let mut ends = std::iter::once(maze.start()).chain(maze.goals().iter().copied());
    ends.find(|end| !end.neighbours().into_iter().any(|cell| maze.is_open(cell)))
}
