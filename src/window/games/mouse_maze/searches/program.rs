//! A user's search program. It is run to its end, and then shown beside the built-in search.

use super::{
    run::{SearchRun, Searches},
    searcher::{PROGRAMS_BOARD, SearchProgram, Verdict},
};
use crate::rules::{
    protocol::{Expansion, LogLine, Recording},
    search::Record,
};
use crate::window::games::mouse_maze::{prelude::*, process};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (await_verdict, go_to_mistake).in_set(MazeSet::Program));
    process::on_leaving(app, end_program);
}

impl Searches {
    pub fn verdict(&self) -> Option<&Verdict> {
        match &self.program {
            Some(SearchProgram::Judged(verdict)) => Some(verdict),
            _ => None,
        }
    }

    /// The verdict, once the program's board has been played to its end.
    pub fn shown_verdict(&self) -> Option<&Verdict> {
        let verdict = self.verdict()?;
        self.runs[PROGRAMS_BOARD].has_ended_by(self.tick).then_some(verdict)
    }

    pub fn has_mistake(&self) -> bool {
        self.verdict().is_some_and(|verdict| !verdict.is_right)
    }

    pub fn awaits_program(&self) -> bool {
        matches!(self.program, Some(SearchProgram::Running(_)))
    }

    /// Puts the finished program's search on its board, and keeps the verdict on it.
    fn show_recording(&mut self, recording: &Recording) {
        let Record { strategy, moves, .. } = self.runs[0].record;
        let mut record = Record::new(self.maze.clone(), strategy, moves);
        // Maps the program's steps to ticks. Repeats, and steps after the cheese, take no tick.
        let mut tick_after = vec![0];
        for &Expansion { cell, is_repeat } in &recording.search.expansions {
            if !is_repeat && !record.is_over() {
                record.examine(cell);
            }
            tick_after.push(record.examined() as u64);
        }
        let at_its_tick = |line: &LogLine| {
            let step = tick_after.get(line.step as usize).copied().unwrap_or_default();
            LogLine { step, ..line.clone() }
        };
        let mistake = recording.search.mistake.as_ref();
        self.program = Some(SearchProgram::Judged(Verdict {
            is_right: recording.report.is_right(),
            summary: recording.summary().unwrap_or_default(),
            wrong_cell: mistake.and_then(|mistake| mistake.cell),
            better_cell: mistake.and_then(|mistake| mistake.better),
            log: recording.log.up_to(u64::MAX).map(at_its_tick).collect(),
        }));
        self.runs[PROGRAMS_BOARD] = SearchRun::ended(record, recording.search.way.clone());
    }
}

fn await_verdict(
    mut searches: If<ResMut<Searches>>,
    session: Res<MazeSession>,
    mut wake: ResMut<Wake>,
) {
    let Some(SearchProgram::Running(run)) = &mut searches.bypass_change_detection().program else {
        return;
    };
    if session.is_program_stopped() {
        run.host.stop();
    }
    run.update_state();
    wake.poll();
    if run.is_over() {
        let recording = run.host.recording.clone();
        searches.show_recording(&recording.lock());
    }
}

fn go_to_mistake(
    mut commands: MessageReader<MazeCommand>,
    searches: If<Res<Searches>>,
    mut playback: ResMut<Playback>,
    mut boards_view: ResMut<BoardsView>,
    mut wake: ResMut<Wake>,
) {
    for _ in commands.read().filter(|command| matches!(command, MazeCommand::GoToMistake)) {
        let Some(verdict) = searches.verdict() else { continue };
        // A program is stopped at its first mistake, so that is where its record ends.
        let last_examined = searches.runs[PROGRAMS_BOARD].record.examined();
        playback.apply(PlaybackCommand::GoToTick(last_examined as u64));
        if let Some(cell) = verdict.wrong_cell {
            boards_view.centre_on(cell);
        }
        wake.now();
    }
}

fn end_program(mut searches: If<ResMut<Searches>>) {
    let is_running = |program: &mut _| matches!(program, SearchProgram::Running(_));
    if let Some(SearchProgram::Running(run)) = searches.program.take_if(is_running) {
        run.finish();
    }
}
