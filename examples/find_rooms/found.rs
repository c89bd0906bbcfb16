//! A room with its idea, written as one line of `assets/daily-rooms.txt`.

use std::{error::Error, fmt, str::FromStr};

use crate::{
    difficulty::difficulty,
    ideas::{IDEAS, Idea},
    trace::Trace,
};

pub struct Found {
    pub idea: &'static Idea,
    pub trace: Trace,
}

impl Found {
    pub fn measures(&self) -> String {
        let trace = &self.trace;
        let shown = IDEAS.iter().filter(|idea| idea.is_shown_by(trace));
        format!(
            "difficulty {}, lines at par {}, interventions {}, idle turns {}, floor {}, ideas: {}",
            difficulty(&trace.room).unwrap_or_default(),
            trace.lines_at_par,
            trace.interventions(),
            trace.idle_turns(),
            trace.room.floor.cells().count(),
            shown.map(|idea| idea.name).collect::<Vec<_>>().join(" "),
        )
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.trace.par(), self.idea.name, self.trace.room.rows().join("|"))
    }
}

impl FromStr for Found {
    type Err = Box<dyn Error>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let [par, name, rows] = line.split(' ').collect::<Vec<_>>()[..] else {
            return Err(format!("not PAR IDEA ROWS: {line}").into());
        };
        let idea = IDEAS.iter().find(|idea| idea.name == name);
        let trace = Trace::of(rows.replace('|', "\n").parse()?, par.parse()?);
        Ok(Self {
            idea: idea.ok_or_else(|| format!("no such idea: {line}"))?,
            trace: trace.ok_or_else(|| format!("no win was found: {line}"))?,
        })
    }
}
