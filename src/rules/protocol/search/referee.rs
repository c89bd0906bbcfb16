//! Answers the requests of a user's search, and ends its run at the first mistake.
//!
//! Many searches begin alike. So a wrong program is still answered for a while after its run has
//! ended, as what it goes on to do helps to name its slip, which is the common bug behind the
//! mistake.

use std::{collections::HashSet, f64::consts::SQRT_2, fmt::Write};

use super::{
    SearchTask,
    diagnosis::{Answer, MAX_EXPANSIONS_COMPARED, Observed, diagnose},
    request::{Position, Question, Request},
};
use crate::rules::{
    grid::Cell,
    protocol::{
        Arrival, Ending, Expansion, Limits, Mistake, Recording, SearchReport,
        task::{ACK, Heard, LONGEST_LINE, Listener, Task},
    },
    search::{Judge, Method, Moves, Objection, Strategy},
    wording::counted,
};

/// The bytes that a `path` line is allowed for each cell's two coordinates.
const PATH_BYTES_A_CELL: u64 = 12;
/// A hint for a program whose debugging output may have been taken for a request. The extra reply
/// makes the program read every later reply one request late.
const ASKED_TWICE: &str = " It printed 'start', 'goals' or 'method' twice, and each gets a reply. If one was a note, print it to standard error.";

struct SearchReferee {
    task: SearchTask,
    judge: Judge,
    open_cells: usize,
    move_limit: u64,
    asked: HashSet<Question>,
    has_asked_twice: bool,
    /// Present while a program that has expanded a cell out of order is allowed to go on.
    evidence: Option<Evidence>,
}

/// The facts from which a slip is diagnosed.
struct Evidence {
    /// The sentences that say what was wrong, without guessing at the cause.
    verdict: String,
    expansions: Vec<Cell>,
}

impl Evidence {
    fn new(verdict: String, report: &SearchReport) -> Self {
        Self { verdict, expansions: report.expansions.iter().map(|each| each.cell).collect() }
    }
}

impl Task for SearchTask {
    fn listener(&self, limits: Limits) -> Box<dyn Listener> {
        Box::new(SearchReferee {
            task: self.clone(),
            judge: self.judge(self.strategy),
            open_cells: self.maze.walls().values().iter().filter(|&&is_wall| !is_wall).count(),
            move_limit: limits.moves_in(&self.maze),
            asked: HashSet::new(),
            has_asked_twice: false,
            evidence: None,
        })
    }

    fn method(&self) -> Option<Method> {
        self.strategy.map(Strategy::method)
    }
}

impl Listener for SearchReferee {
    fn longest_line(&self) -> u64 {
        LONGEST_LINE + PATH_BYTES_A_CELL * self.open_cells as u64
    }

    fn listen(&mut self, text: &str, recording: &mut Recording, _: &dyn Fn() -> bool) -> Heard {
        let Some(request) = Request::parse(text) else {
            recording.ignore(text);
            return Heard::Nothing;
        };
        let reply = if recording.report.ending.is_some() {
            self.reply_after_mistake(request, &mut recording.search)
        } else {
            recording.report.note_request();
            self.reply_during_run(request, recording)
        };
        reply.map_or(Heard::TooLate, |reply| Heard::Reply(reply.into()))
    }
}

impl SearchReferee {
    /// The reply to a request in a run that has not ended. `None` means that no reply is sent.
    fn reply_during_run(&mut self, request: Request, recording: &mut Recording) -> Option<String> {
        match request {
            Request::Ask(question) => {
                self.has_asked_twice |= !self.asked.insert(question);
                return Some(self.reply_to_question(question));
            }
            Request::Expand(position) => return self.expand(position, recording),
            Request::Path(numbers) => self.judge_path(&numbers, recording),
            Request::NoWay => self.judge_no_way(recording),
        }
        Some(ACK.to_owned())
    }

    fn reply_to_question(&self, question: Question) -> String {
        let SearchTask { maze, strategy, moves } = &self.task;
        let written = |cell: &Cell| format!("{} {}", cell.x, cell.y);
        match (question, strategy) {
            (Question::Start, _) => written(&maze.start()),
            (Question::Goals, _) => maze.goals().iter().map(written).collect::<Vec<_>>().join(" "),
            (Question::Method, None) => "any zero 1".to_owned(),
            (Question::Method, Some(strategy)) => {
                let heuristic = strategy.heuristic(*moves);
                format!("{} {heuristic} {}", strategy.method(), strategy.weight().get())
            }
        }
    }

    /// The reply to `expand`: the X, Y and step cost of each open neighbour, or `-` for none.
    fn neighbours_of(&self, cell: Cell) -> String {
        let mut reply = String::new();
        for (heading, next) in self.task.moves.neighbours(&self.task.maze, cell) {
            let cost = self.task.maze.cost_of(next).get();
            _ = if heading.is_diagonal() {
                write!(reply, "{} {} {} ", next.x, next.y, f64::from(cost) * SQRT_2)
            } else {
                write!(reply, "{} {} {cost} ", next.x, next.y)
            };
        }
        if reply.is_empty() { "-" } else { reply.trim_end() }.to_owned()
    }

    fn expand(&mut self, position: Position, recording: &mut Recording) -> Option<String> {
        let report = &mut recording.search;
        if report.expansions.len() as u64 == self.move_limit {
            recording.report.end(Ending::MoveLimit(self.move_limit));
            return None;
        }
        match self.try_expand(position, report) {
            Ok(cell) => Some(self.neighbours_of(cell)),
            Err(objection) => {
                recording.report.end(Ending::Mistake);
                self.reject_expansion(position, objection, report)
            }
        }
    }

    /// Records the expansion of `position`, if the method allows that cell to come next.
    fn try_expand(
        &mut self,
        position: Position,
        report: &mut SearchReport,
    ) -> Result<Cell, Objection> {
        let cell = position.cell().ok_or(Objection::Wall)?;
        // Some searches stop as soon as they see a cheese, or walk back from it.
        if self.task.maze.is_goal(cell) && self.judge.is_reached(cell) {
            self.judge.accept_any_order();
        }
        // A widely copied A* expands cells again, so a right search may do so once from each side.
        let sides = if self.task.moves == Moves::Diagonal { 8 } else { 4 };
        let is_repeat = self.judge.is_expanded(cell);
        if is_repeat && report.repeats < sides * self.open_cells {
            self.judge.push_neighbours(cell);
            report.repeats += 1;
        } else {
            self.judge.expand(cell)?;
        }
        report.expansions.push(Expansion { cell, is_repeat });
        report.largest_frontier = report.largest_frontier.max(self.judge.frontier().len());
        Ok(cell)
    }

    /// Records the mistake, and returns the reply that the program still gets.
    fn reject_expansion(
        &mut self,
        position: Position,
        objection: Objection,
        report: &mut SearchReport,
    ) -> Option<String> {
        let at = report.expansions.len() + 1;
        let took = format!("Expansion {at} took {position}");
        let hint = self.asked_twice_hint();
        let mistake = Mistake { at: Some(at), cell: position.cell(), ..Mistake::default() };
        match objection {
            Objection::Wall | Objection::NotReached => {
                let text = format!("{took}, which was in no reply so far.{hint}");
                report.mistake = Some(Mistake { text, ..mistake });
                Some("unknown".to_owned())
            }
            Objection::Expanded => {
                let text = format!(
                    "{took} once more, and it has now expanded cells again {} times. Skip a cell that has been expanded already.{hint}",
                    report.repeats + 1
                );
                report.mistake = Some(Mistake { text, ..mistake });
                None
            }
            // The cell is a real one, so the program may go on and supply more evidence.
            Objection::OutOfOrder(comparison) => {
                let (better, why) = (comparison.better, comparison.as_sentences());
                let verdict = format!("{took}, but {better} should have come first. {why}");
                let mut evidence = Evidence::new(verdict, report);
                evidence.expansions.push(comparison.taken);
                report.mistake = Some(Mistake { better: Some(better), ..mistake });
                self.explain_mistake(&evidence, Answer::NotYet, report);
                self.evidence = Some(evidence);
                Some(self.neighbours_of(comparison.taken))
            }
        }
    }

    /// Adds a request to the evidence, and diagnoses again once the program answers or has gone on
    /// long enough. Unless the evidence is put back, no later request gets a reply.
    fn reply_after_mistake(
        &mut self,
        request: Request,
        report: &mut SearchReport,
    ) -> Option<String> {
        let mut evidence = self.evidence.take()?;
        let way: Vec<_> = match request {
            Request::Expand(position) if evidence.expansions.len() < MAX_EXPANSIONS_COMPARED => {
                let cell = position.cell().filter(|&cell| self.task.maze.is_open(cell))?;
                evidence.expansions.push(cell);
                self.evidence = Some(evidence);
                return Some(self.neighbours_of(cell));
            }
            Request::Expand(_) | Request::Ask(_) => {
                self.explain_mistake(&evidence, Answer::NotYet, report);
                return None;
            }
            Request::Path(numbers) => {
                numbers.as_chunks().0.iter().filter_map(|&pair| Position(pair).cell()).collect()
            }
            Request::NoWay => Vec::new(),
        };
        let answer = if way.is_empty() {
            Answer::NoWay
        } else if way.iter().all(|&cell| self.task.maze.is_open(cell)) {
            Answer::Way(&way)
        } else {
            // No slip leads through a wall, so only the expansions are compared.
            Answer::NotYet
        };
        self.explain_mistake(&evidence, answer, report);
        Some(ACK.to_owned())
    }

    /// Writes the text of the report's mistake: the slip if it is known, and then the verdict.
    fn explain_mistake(&self, evidence: &Evidence, answer: Answer, report: &mut SearchReport) {
        let mistake = report.mistake.get_or_insert_default();
        let cheese = if let Answer::Way(way) = answer { way.last().copied() } else { None };
        let suspects: Vec<_> =
            [mistake.better, mistake.cell, cheese].into_iter().flatten().collect();
        let observed = Observed { expansions: &evidence.expansions, answer, suspects: &suspects };
        // A program that reads each reply late runs out of cells, which is no slip of its search.
        let reads_late = self.has_asked_twice && answer == Answer::NoWay;
        mistake.text = evidence.verdict.clone() + self.asked_twice_hint();
        if !reads_late && let Some(slip) = diagnose(&self.task, &observed) {
            mistake.text = format!("{slip} {}", mistake.text);
        }
    }

    fn asked_twice_hint(&self) -> &'static str {
        if self.has_asked_twice { ASKED_TWICE } else { "" }
    }

    fn judge_path(&self, numbers: &[i64], recording: &mut Recording) {
        recording.report.end(Ending::Path);
        let report = &mut recording.search;
        let way = match self.legal_way(numbers) {
            Ok(way) => way,
            Err(verdict) => return report.note_wrong_answer(verdict + self.asked_twice_hint()),
        };
        report.way = Some((way.clone(), self.task.cost_of(&way)));
        if let Some(verdict) = self.task.why_not_best(&way) {
            self.explain_mistake(&Evidence::new(verdict, report), Answer::Way(&way), report);
        } else {
            let steps = way.len() as u64 - 1;
            recording.report.first_arrival =
                Some(Arrival { steps, turns: 0, tick: steps, crashes: 0 });
        }
    }

    /// The cells of a path, or a sentence on why it is not a way to a cheese.
    fn legal_way(&self, numbers: &[i64]) -> Result<Vec<Cell>, String> {
        let SearchTask { maze, moves, .. } = &self.task;
        if numbers.is_empty() || numbers.len() % 2 == 1 {
            let has = counted(numbers.len(), "number");
            return Err(format!("Its path has {has}, where it needs an X and a Y for each cell."));
        }
        let positions: Vec<_> = numbers.as_chunks().0.iter().copied().map(Position).collect();
        let (first, mut from) = (positions[0], maze.start());
        if first.cell() != Some(from) {
            return Err(format!("Its path begins at {first}, and not at the start, {from}."));
        }
        let mut cells = vec![from];
        for to in &positions[1..] {
            let step = moves.neighbours(maze, from).find(|&(_, next)| Some(next) == to.cell());
            let Some((_, next)) = step else {
                return Err(format!("Its path goes from {from} to {to}, which is not a step."));
            };
            if !self.judge.is_expanded(from) {
                return Err(format!("Its path goes on from {from}, which it never expanded."));
            }
            from = next;
            cells.push(next);
        }
        if !maze.is_goal(from) {
            return Err(format!("Its path ends at {from}, which has no cheese."));
        }
        Ok(cells)
    }

    /// Judges a claim that there is no way. It is true only if no cheese was reached and no cell is
    /// still waiting.
    fn judge_no_way(&self, recording: &mut Recording) {
        let cheese = self.task.maze.goals().iter().find(|&&goal| self.judge.is_reached(goal));
        let waiting = self.judge.frontier().next();
        recording.report.end(Ending::NoWay { is_true: cheese.is_none() && waiting.is_none() });
        let report = &mut recording.search;
        let verdict = match (cheese, waiting) {
            (Some(&cheese), _) if self.judge.is_expanded(cheese) => {
                return report.note_wrong_answer(format!(
                    "It expanded the cheese at {cheese}, and still said that there is no way. Check its test for the cheese."
                ));
            }
            (Some(cheese), _) => format!(
                "It said that there is no way, though a reply had listed the cheese at {cheese}."
            ),
            (None, Some(cell)) => {
                format!("It said that there is no way, while {cell} was still waiting.")
            }
            (None, None) => return,
        };
        self.explain_mistake(&Evidence::new(verdict, report), Answer::NoWay, report);
    }
}
