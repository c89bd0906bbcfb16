use std::{hint::black_box, time::Instant};

const ROUNDS: usize = 9;
const MIN_MILLIS_A_TURN: f64 = 20.0;

/// The median time of each job, in milliseconds. They take turns, so that a busy machine slows all
/// alike. A short job is repeated within its turn.
pub fn in_turn<const JOBS: usize>(jobs: [&dyn Fn(); JOBS]) -> [f64; JOBS] {
    let turn = |job: &dyn Fn()| {
        let (mut total, mut runs) = (0.0, 0.0);
        while total < MIN_MILLIS_A_TURN {
            total += millis_once(job);
            runs += 1.0;
        }
        total / runs
    };
    let rounds = [(); ROUNDS].map(|()| jobs.map(turn));
    std::array::from_fn(|job| median(&rounds.map(|round| round[job])))
}

/// `work` as a job for [`in_turn`], with a result that the compiler cannot optimise away.
pub fn job<T>(work: impl Fn() -> T) -> impl Fn() {
    move || drop(black_box(work()))
}

pub fn millis_once<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64() * 1e3
}

pub fn least(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::MAX, f64::min)
}

pub fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}
