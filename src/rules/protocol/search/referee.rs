//! Answers a search's requests, and ends its run at the first mistake.
//!
//! The first few steps of many searches are the same. So while a wrong program says its last words
//! it is still answered, and what it goes on to do helps to name its slip.

use std::fmt::Write;

use super::{
    Mistake, SearchTask,
    diagnosis::{Answer, MAX_EXPANSIONS_COMPARED, Observed, diagnose},
    request::{Place, Request},
};
use crate::rules::{
    grid::Cell,
    protocol::{
        Arrival, Ending, Recording,
        task::{Heard, LONGEST_LINE, Listener},
    },
    search::{Judge, Moves, Objection},
    wording::counted,
};

const PATH_BYTES_A_CELL: u64 = 12;
const ACK: &str = "ack";

pub struct SearchReferee {
    task: SearchTask,
    judge: Judge,
    open_cells: usize,
    move_limit: u64,
    /// How often it has asked for the start, the goals or the method.
    questions: [usize; 3],
    after_mistake: Option<AfterMistake>,
}

/// What is kept while a program that has expanded a cell out of order goes on.
struct AfterMistake {
    verdict: String,
    expansions: Vec<Cell>,
}

impl Listener for SearchReferee {
    fn longest_line(&self) -> u64 {
        LONGEST_LINE + PATH_BYTES_A_CELL * self.open_cells as u64
    }

    fn listen(&mut self, text: &str, recording: &mut Recording, _: &dyn Fn() -> bool) -> Heard {
        let reply = match (Request::parse(text), recording.report.ending.is_some()) {
            (Some(request), true) => self.answer_after_mistake(request, recording),
            (None, true) => return Heard::Nothing,
            (None, false) => {
                recording.ignore(text);
                return Heard::Nothing;
            }
            (Some(request), false) => {
                recording.report.note_request();
                self.answer(request, recording)
            }
        };
        reply.map_or(Heard::TooLate, |reply| Heard::Reply(reply.into()))
    }
}

fn cell_at([x, y]: Place) -> Option<Cell> {
    Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?))
}

impl SearchReferee {
    pub fn new(task: SearchTask, move_limit: u64) -> Self {
        let open_cells = task.maze.walls().values().iter().filter(|&&is_wall| !is_wall).count();
        let judge = Judge::new(task.maze.clone(), task.strategy, task.moves);
        Self { task, judge, open_cells, move_limit, questions: [0; 3], after_mistake: None }
    }

    fn answer(&mut self, request: Request, recording: &mut Recording) -> Option<String> {
        let SearchTask { maze, strategy, moves } = &self.task;
        let written = |cell: &Cell| format!("{} {}", cell.x, cell.y);
        let (question, reply) = match request {
            Request::Start => (0, written(&maze.start())),
            Request::Goals => (1, maze.goals().iter().map(written).collect::<Vec<_>>().join(" ")),
            Request::Method => (
                2,
                strategy.map_or("any zero 1".to_owned(), |strategy| {
                    format!(
                        "{} {} {}",
                        strategy.method(),
                        strategy.heuristic(*moves),
                        strategy.weight().get()
                    )
                }),
            ),
            Request::Expand(place) => return self.expand(place, recording),
            Request::Path(numbers) => return Some(self.judge_path(&numbers, recording)),
            Request::NoWay => return Some(self.judge_no_way(recording)),
        };
        self.questions[question] += 1;
        Some(reply)
    }

    /// The most copied A* expands cells again, and a right search may do so once from each side.
    fn most_repeats(&self) -> usize {
        self.open_cells * if self.task.moves == Moves::Diagonal { 8 } else { 4 }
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
            Err(Objection::Expanded) if report.repeats < self.most_repeats() => {
                self.judge.expand_again(cell);
                Ok((cell, true))
            }
            outcome => outcome.map(|()| (cell, false)),
        });
        let at = report.expansions.len() + 1;
        let (rest, better, reply) = match (outcome, cell) {
            (Ok((cell, is_repeat)), _) => {
                report.expansions.push((cell, is_repeat));
                report.repeats += usize::from(is_repeat);
                report.largest_frontier = report.largest_frontier.max(self.judge.frontier().len());
                return Some(self.neighbours_of(cell));
            }
            (Err(Objection::OutOfOrder(comparison)), Some(cell)) => {
                let (better, why) = (comparison.better, comparison.as_sentences(cell));
                (
                    format!(", but {better} should have come first. {why}"),
                    Some(better),
                    Some(self.neighbours_of(cell)),
                )
            }
            (Err(Objection::Expanded), _) => {
                let rest = format!(
                    " once more, and it has now expanded cells again {} times. Skip a cell that has been expanded already.",
                    report.repeats + 1
                );
                (rest, None, None)
            }
            (Err(_), _) => {
                (", which was in no reply so far.".to_owned(), None, Some("unknown".to_owned()))
            }
        };
        let verdict = format!("Expansion {at} took {x},{y}{rest}");
        report.mistake =
            Some(Mistake { text: verdict.clone() + self.hint(), at: Some(at), cell, better });
        recording.report.end(Ending::Mistake);
        if better.is_some() {
            let expansions = expansions_in(recording).into_iter().chain(cell).collect();
            let so_far = AfterMistake { verdict, expansions };
            self.name_slip(&so_far, Answer::NotYet, recording);
            self.after_mistake = Some(so_far);
        }
        reply
    }

    fn answer_after_mistake(
        &mut self,
        request: Request,
        recording: &mut Recording,
    ) -> Option<String> {
        let mut so_far = self.after_mistake.take()?;
        let way: Vec<_> = match request {
            Request::Expand(place) if so_far.expansions.len() < MAX_EXPANSIONS_COMPARED => {
                let cell = cell_at(place).filter(|&cell| self.task.maze.is_open(cell))?;
                so_far.expansions.push(cell);
                self.after_mistake = Some(so_far);
                return Some(self.neighbours_of(cell));
            }
            Request::Path(numbers) => {
                numbers.as_chunks().0.iter().filter_map(|&place| cell_at(place)).collect()
            }
            Request::NoWay => Vec::new(),
            _ => {
                self.name_slip(&so_far, Answer::NotYet, recording);
                return None;
            }
        };
        let is_in_maze = way.iter().all(|&cell| self.task.maze.is_open(cell));
        let answer = if way.is_empty() { Answer::NoWay } else { Answer::Way(&way) };
        self.name_slip(&so_far, if is_in_maze { answer } else { Answer::NotYet }, recording);
        Some(ACK.to_owned())
    }

    /// Puts the slip, if it is known, before the verdict on the recording's mistake.
    fn name_slip(&self, so_far: &AfterMistake, answer: Answer, recording: &mut Recording) {
        let Some(mistake) = &mut recording.search.mistake else { return };
        let cheese = if let Answer::Way(way) = answer { way.last().copied() } else { None };
        let suspects: Vec<_> =
            [mistake.better, mistake.cell, cheese].into_iter().flatten().collect();
        let observed = Observed { expansions: &so_far.expansions, answer, suspects: &suspects };
        mistake.text = match diagnose(&self.task, &observed) {
            // A program that reads each reply late runs out of cells, which is no slip of its search.
            Some(slip) if self.hint().is_empty() || answer != Answer::NoWay => {
                format!("{slip} {}", so_far.verdict)
            }
            _ => so_far.verdict.clone(),
        } + self.hint();
    }

    /// A note that happens to be a request gets a reply, and the program then reads each reply late.
    fn hint(&self) -> &'static str {
        match self.questions {
            [..=1, ..=1, ..=1] => "",
            _ => {
                " It printed 'start', 'goals' or 'method' twice, and each gets a reply. If one was a note, print it to standard error."
            }
        }
    }

    /// Ends the run with the program's answer, and with the `verdict` on it if it is wrong.
    fn finish(
        &self,
        ending: Ending,
        verdict: Option<String>,
        answer: Option<Answer>,
        recording: &mut Recording,
    ) -> String {
        if let Some(verdict) = verdict {
            recording.search.mistake =
                Some(Mistake { text: verdict.clone() + self.hint(), ..Mistake::default() });
            if let Some(answer) = answer {
                let so_far = AfterMistake { verdict, expansions: expansions_in(recording) };
                self.name_slip(&so_far, answer, recording);
            }
        }
        recording.report.end(ending);
        ACK.to_owned()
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

    fn judge_path(&self, numbers: &[i64], recording: &mut Recording) -> String {
        let way = match self.legal_way(numbers) {
            Ok(way) => way,
            Err(verdict) => return self.finish(Ending::Path, Some(verdict), None, recording),
        };
        recording.search.way = Some((way.clone(), self.task.cost_of(&way)));
        let (verdict, steps) = (self.task.why_not_best(&way), way.len() as u64 - 1);
        if verdict.is_none() {
            recording.report.first_arrival =
                Some(Arrival { steps, turns: 0, tick: steps, crashes: 0 });
        }
        self.finish(Ending::Path, verdict, Some(Answer::Way(&way)), recording)
    }

    fn legal_way(&self, numbers: &[i64]) -> Result<Vec<Cell>, String> {
        let SearchTask { maze, moves, .. } = &self.task;
        let (places @ [first @ [x, y], ..], []) = numbers.as_chunks() else {
            return Err(format!(
                "Its path has {}, where it needs an X and a Y for each cell.",
                counted(numbers.len(), "number")
            ));
        };
        let (mut cells, mut from) = (vec![maze.start()], maze.start());
        if cell_at(*first) != Some(from) {
            return Err(format!("Its path begins at {x},{y}, and not at the start, {from}."));
        }
        for &place @ [x, y] in &places[1..] {
            let step = moves.neighbours(maze, from).find(|&(_, next)| Some(next) == cell_at(place));
            let Some((_, next)) = step else {
                return Err(format!("Its path goes from {from} to {x},{y}, which is not a step."));
            };
            if !self.judge.is_expanded(from) {
                return Err(format!("Its path goes on from {from}, which it never expanded."));
            }
            from = next;
            cells.push(next);
        }
        if maze.is_goal(from) {
            Ok(cells)
        } else {
            Err(format!("Its path ends at {from}, which has no cheese."))
        }
    }

    fn judge_no_way(&self, recording: &mut Recording) -> String {
        let cheese = self.task.maze.goals().iter().find(|&&goal| self.judge.is_told(goal));
        let verdict = match (cheese, self.judge.frontier().next()) {
            (Some(cheese), _) => Some(format!(
                "It said that there is no way, though a reply had listed the cheese at {cheese}."
            )),
            (None, Some(cell)) => {
                Some(format!("It said that there is no way, while {cell} was still waiting."))
            }
            (None, None) => None,
        };
        self.finish(
            Ending::NoWay { is_true: verdict.is_none() },
            verdict,
            Some(Answer::NoWay),
            recording,
        )
    }
}

fn expansions_in(recording: &Recording) -> Vec<Cell> {
    recording.search.expansions.iter().map(|&(cell, _)| cell).collect()
}
