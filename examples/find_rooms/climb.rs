//! Finds a room by chance, improves it a cell at a time, and trims it.

use std::time::Instant;

use crate::{
    ideas::Idea,
    rules::{
        grid::{Cell, Grid, Size},
        rooms::{MouseAct, Room},
        seed::SeededRng,
    },
    standards,
    trace::{self, LIMIT, Trace},
};

/// Changes tried on a room that show no gain, before it is given up or taken as it is.
const PATIENCE: usize = 3000;
/// Any room with the idea scores above any without it.
const HAS_IDEA: i32 = 1000;

pub struct Candidate {
    signs: Grid<char>,
    pub trace: Trace,
    pub score: i32,
}

pub fn find_one(
    idea: &Idea,
    from: Option<&Room>,
    rng: &mut SeededRng,
    deadline: Instant,
) -> Option<Candidate> {
    let mut best = match from {
        Some(room) => judge(Grid::from_fn(room.size, |cell| room.sign_at(cell)), idea)?,
        None => (0..PATIENCE).find_map(|_| judge(random_signs(idea, rng), idea))?,
    };
    let mut failures = 0;
    while failures < PATIENCE && Instant::now() < deadline {
        failures += 1;
        let mut signs = best.signs.clone();
        (0..=rng.below(3)).for_each(|_| change_a_cell(&mut signs, rng));
        // Rooms that are no worse are taken too, so that the search wanders.
        if let Some(changed) = judge(signs, idea).filter(|changed| changed.score >= best.score) {
            if changed.score > best.score {
                failures = 0;
            }
            best = changed;
        }
    }
    (best.score > HAS_IDEA / 2).then(|| trim(best, idea))
}

fn random_cell(size: Size, rng: &mut SeededRng) -> Cell {
    size.cell_at(rng.below(size.cell_count()))
}

/// The room's inside. The wall round it is added when it is judged.
fn random_signs(idea: &Idea, rng: &mut SeededRng) -> Grid<char> {
    let mut signs = Grid::from_fn(idea.size, |_| if rng.below(100) < 32 { '#' } else { '.' });
    for piece in idea.pieces.chars() {
        let mut cells = std::iter::repeat_with(|| random_cell(idea.size, rng));
        if let Some(cell) = cells.find(|&cell| matches!(signs[cell], '#' | '.')) {
            signs[cell] = piece;
        }
    }
    signs
}

fn change_a_cell(signs: &mut Grid<char>, rng: &mut SeededRng) {
    let cell = random_cell(signs.size(), rng);
    match signs[cell] {
        '#' => signs[cell] = '.',
        '.' => signs[cell] = '#',
        piece => {
            let beside = cell.neighbours()[rng.below(4)];
            let is_near = signs.size().contains(beside) && rng.below(3) > 0;
            let other = if is_near { beside } else { random_cell(signs.size(), rng) };
            signs[cell] = signs[other];
            signs[other] = piece;
        }
    }
}

/// Cropped to what is not wall, with one wall all round.
fn room_of(signs: &Grid<char>) -> Option<Room> {
    let mut used = signs.size().cells().filter(|&cell| signs[cell] != '#');
    let first = crate::rules::grid::Area::of(used.next()?);
    let area = used.fold(first, |area, cell| area.including(cell));
    let size = Size::new(area.size().width + 2, area.size().height + 2);
    let sign = |cell: Cell| {
        *signs.get(cell.shifted(area.min.x as i16 - 1, area.min.y as i16 - 1)).unwrap_or(&'#')
    };
    size.to_text(sign).parse().ok()
}

fn judge(signs: Grid<char>, idea: &Idea) -> Option<Candidate> {
    let room = room_of(&signs)?;
    // The cheap tests first. A mouse that takes long leaves time to win without herding it.
    if trace::left_alone(&room).len() > *idea.par.end()
        || room.steps_to_gold(&room.first_position())? >= *idea.par.end()
    {
        return None;
    }
    if standards::can_be_won_if_mice_ignore_you(&room) {
        return None;
    }
    let trace = Trace::of(room)?;
    let is_sound = standards::shortfall(&trace.room, &trace.line, LIMIT).is_none();
    let has_idea = is_sound && (idea.is_shown_by)(&trace);
    let score = quality(&trace, idea) + if has_idea { HAS_IDEA } else { 0 };
    // Until the idea turns up, any sound room of about the right par will do to go on from.
    Some(Candidate {
        score: if has_idea {
            score
        } else {
            i32::from(is_sound) * 100 - (trace.line.len().abs_diff(*idea.par.start()) / 4) as i32
        },
        signs,
        trace,
    })
}

/// Par within the idea's range, as many interventions as it asks for, no marking time, and little floor.
fn quality(trace: &Trace, idea: &Idea) -> i32 {
    let par = trace.line.len();
    let off_par = par.abs_diff(par.clamp(*idea.par.start(), *idea.par.end()));
    let off_interventions = trace.interventions().abs_diff(idea.interventions);
    let floor = trace.room.floor.cells().count();
    // A mouse that is held turn after turn is only counted down, and one beside its cheese is no race.
    let holds = (trace.count(MouseAct::KeptWaiting) + trace.count(MouseAct::KeptFromBackingUp))
        .saturating_sub(par / 6);
    let haste = (par / 2).min(9).saturating_sub(trace.left_alone.len());
    let richness = 3 * trace.tries.ilog2().min(7 + par as u32 / 3) as i32;
    richness
        - ((5 * holds
            + 5 * haste
            + 6 * off_par
            + 14 * off_interventions
            + 8 * trace.idle_turns()
            + floor / 4) as i32)
}

/// Walls up each cell whose loss leaves the idea, the par, the interventions and the idle turns as they were.
fn trim(mut best: Candidate, idea: &Idea) -> Candidate {
    let essence = |trace: &Trace| (trace.line.len(), trace.interventions(), trace.idle_turns());
    loop {
        let trimmed =
            best.signs.size().cells().filter(|&cell| best.signs[cell] == '.').find_map(|cell| {
                let mut signs = best.signs.clone();
                signs[cell] = '#';
                judge(signs, idea).filter(|less| {
                    less.score > HAS_IDEA / 2 && essence(&less.trace) == essence(&best.trace)
                })
            });
        match trimmed {
            Some(trimmed) => best = trimmed,
            None => return best,
        }
    }
}
