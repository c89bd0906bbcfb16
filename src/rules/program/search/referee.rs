//! Answers a search's requests, and ends its run at the first mistake.

use std::fmt::Write;

use super::{
    Mistake, SearchTask,
    request::{Place, Request},
};
use crate::rules::{
    grid::Cell,
    program::{
        Arrival, Ending, Recording,
        task::{Heard, LONGEST_LINE, Listener},
    },
    search::{Distance, Judge, Method, Objection, Search, cheapest, step_cost},
    typed::counted,
};

/// For each open cell. The most copied A* expands cells again, so some repeats are no mistake.
const MAX_REPEATS: usize = 4;
const PATH_BYTES_A_CELL: u64 = 12;

pub struct SearchReferee {
    task: SearchTask,
    judge: Judge,
    open_cells: usize,
    move_limit: u64,
}

impl Listener for SearchReferee {
    fn longest_line(&self) -> u64 {
        LONGEST_LINE + PATH_BYTES_A_CELL * self.open_cells as u64
    }

    fn listen(&mut self, text: &str, recording: &mut Recording, _: &dyn Fn() -> bool) -> Heard {
        match (Request::parse(text), recording.report.ending.is_some()) {
            (Some(_), true) => Heard::TooLate,
            (None, true) => Heard::Nothing,
            (None, false) => {
                recording.ignore(text);
                Heard::Nothing
            }
            (Some(request), false) => {
                recording.report.note_request();
                self.answer(request, recording)
                    .map_or(Heard::TooLate, |reply| Heard::Reply(reply.into()))
            }
        }
    }
}

fn cell_at([x, y]: Place) -> Option<Cell> {
    Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?))
}

impl SearchReferee {
    pub fn new(task: SearchTask, move_limit: u64) -> Self {
        let open_cells = task.maze.walls().values().iter().filter(|&&is_wall| !is_wall).count();
        let judge = Judge::new(task.maze.clone(), task.strategy, task.moves);
        Self { task, judge, open_cells, move_limit }
    }

    fn answer(&mut self, request: Request, recording: &mut Recording) -> Option<String> {
        let written = |cell: &Cell| format!("{} {}", cell.x, cell.y);
        let (ending, verdict) = match request {
            Request::Start => return Some(written(&self.task.maze.start())),
            Request::Goals => {
                return Some(
                    self.task.maze.goals().iter().map(written).collect::<Vec<_>>().join(" "),
                );
            }
            Request::Expand(place) => return self.expand(place, recording),
            Request::Path(numbers) => (Ending::Path, self.judge_path(&numbers, recording)),
            Request::NoWay => {
                let verdict = self.judge_no_way();
                (Ending::NoWay { is_true: verdict.is_ok() }, verdict)
            }
        };
        recording.search.mistake = verdict.err().map(|text| Mistake { text, at: None, cell: None });
        recording.report.end(ending);
        Some("ack".to_owned())
    }

    fn expand(&mut self, place @ [x, y]: Place, recording: &mut Recording) -> Option<String> {
        let (report, cell) = (&mut recording.search, cell_at(place));
        if report.expansions.len() as u64 == self.move_limit {
            recording.report.end(Ending::MoveLimit(self.move_limit));
            return None;
        }
        // Some searches stop as soon as they see a cheese, or walk back from it.
        if cell.is_some_and(|cell| self.task.maze.is_goal(cell) && self.judge.is_told(cell)) {
            self.judge.accept_any_order();
        }
        let outcome = cell.ok_or(Objection::Wall).and_then(|cell| match self.judge.expand(cell) {
            Err(Objection::Expanded) if report.repeats < MAX_REPEATS * self.open_cells => {
                self.judge.tell_neighbours(cell);
                Ok((cell, true))
            }
            outcome => outcome.map(|()| (cell, false)),
        });
        let detail = match &outcome {
            Err(Objection::OutOfOrder(comparison)) => comparison.g_and_h(),
            _ => String::new(),
        };
        let (clause, reply) = match outcome {
            Ok((cell, is_repeat)) => {
                report.expansions.push((cell, is_repeat));
                report.repeats += usize::from(is_repeat);
                report.largest_frontier = report.largest_frontier.max(self.judge.frontier().len());
                return Some(self.neighbours_of(cell));
            }
            Err(Objection::Wall | Objection::NotTold) => {
                ("which no reply had told it of".to_owned(), Some("unknown".to_owned()))
            }
            Err(Objection::Expanded) => (
                format!("after {} repeats, so it seems to go round in circles", report.repeats),
                None,
            ),
            Err(Objection::OutOfOrder(comparison)) => (comparison.as_clause(), None),
        };
        let at = report.expansions.len() + 1;
        let text = format!("Expansion {at} took {x},{y}, {clause}.{detail}");
        report.mistake = Some(Mistake { text, at: Some(at), cell });
        recording.report.end(Ending::Mistake);
        reply
    }

    fn neighbours_of(&self, cell: Cell) -> String {
        let mut reply = String::new();
        for (heading, next) in self.task.moves.neighbours(&self.task.maze, cell) {
            let (Cell { x, y }, cost) = (next, self.task.maze.cost_of(next).get());
            _ = match heading.is_diagonal() {
                true => write!(reply, "{x} {y} {} ", f64::from(cost) * std::f64::consts::SQRT_2),
                false => write!(reply, "{x} {y} {cost} "),
            };
        }
        if reply.pop().is_some() { reply } else { "-".to_owned() }
    }

    fn judge_path(&self, numbers: &[i64], recording: &mut Recording) -> Result<(), String> {
        let SearchTask { maze, strategy, moves } = &self.task;
        let (cells, cost) = self.legal_way(numbers)?;
        let steps = cells.len() - 1;
        recording.search.way = Some((cells, cost));
        match strategy {
            Some(strategy) if strategy.method() == Method::BreadthFirst => {
                let fewest = Search::with(maze, *strategy, *moves).headings().map_or(0, <[_]>::len);
                if steps > fewest {
                    return Err(format!(
                        "Its path takes {steps} steps, while the fewest is {fewest}."
                    ));
                }
            }
            Some(strategy) if strategy.finds_cheapest(*moves) => {
                if let Some(least) = cheapest(maze, *moves).filter(|&least| least < cost) {
                    return Err(format!(
                        "Its path costs {cost:.4}, while the cheapest costs {least:.4}."
                    ));
                }
            }
            _ => {}
        }
        let steps = steps as u64;
        recording.report.first_arrival = Some(Arrival { steps, turns: 0, tick: steps, crashes: 0 });
        Ok(())
    }

    fn legal_way(&self, numbers: &[i64]) -> Result<(Vec<Cell>, Distance), String> {
        let SearchTask { maze, moves, .. } = &self.task;
        let (places @ [first @ [x, y], ..], []) = numbers.as_chunks() else {
            return Err(format!(
                "Its path has {}, where it needs an X and a Y for each cell.",
                counted(numbers.len(), "number")
            ));
        };
        let (mut cells, mut cost, mut from) =
            (vec![maze.start()], Distance::default(), maze.start());
        if cell_at(*first) != Some(from) {
            return Err(format!("Its path begins at {x},{y}, and not at the start, {from}."));
        }
        for &place @ [x, y] in &places[1..] {
            let step = moves.neighbours(maze, from).find(|&(_, next)| Some(next) == cell_at(place));
            let Some((heading, next)) = step else {
                return Err(format!("Its path goes from {from} to {x},{y}, which is not a step."));
            };
            if !self.judge.is_expanded(from) {
                return Err(format!("Its path goes on from {from}, which it never expanded."));
            }
            (cost, from) = (cost + step_cost(maze, heading, next), next);
            cells.push(next);
        }
        if maze.is_goal(from) {
            Ok((cells, cost))
        } else {
            Err(format!("Its path ends at {from}, which has no cheese."))
        }
    }

    fn judge_no_way(&self) -> Result<(), String> {
        let cheese = self.task.maze.goals().iter().find(|&&goal| self.judge.is_told(goal));
        match (cheese, self.judge.frontier().next()) {
            (Some(cheese), _) => Err(format!(
                "It said that there is no way, though it had been told of the cheese at {cheese}."
            )),
            (None, Some(cell)) => {
                Err(format!("It said that there is no way, while {cell} was still waiting."))
            }
            (None, None) => Ok(()),
        }
    }
}
