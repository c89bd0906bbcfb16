//! Writes the marks and the feedback. Their destinations are checked before any program runs, and
//! whatever fails later, the marks that were reached are kept.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::refusal;
use crate::{
    arguments::GradeArgs,
    cli::{console::print_warning, failure::Failure, output::Output},
    files::unused_name,
    grading::{Class, Gradebook, Graded, Grading, Layout, Logs, table},
};

/// Without it, Excel reads UTF-8 as the local code page.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Destinations<'a> {
    args: &'a GradeArgs,
    gradebook: Option<Gradebook>,
    logs: Option<Logs>,
}

impl<'a> Destinations<'a> {
    /// `inputs` are the files that the command reads, apart from the students'.
    pub fn check(args: &'a GradeArgs, class: &Class, inputs: &[PathBuf]) -> Result<Self, Failure> {
        let open = |path: &Path| {
            Gradebook::open(path, class, args.column.as_deref(), args.points)
                .map_err(|error| refusal(path, error))
        };
        let gradebook = args.gradebook.as_deref().map(open).transpose()?;
        gradebook.iter().flat_map(|gradebook| gradebook.remarks(class)).for_each(print_warning);
        let mut others: Vec<_> = inputs.iter().chain(&args.out).cloned().collect();
        // Feedback may lie in one program's own folder, where it cannot be taken for a student.
        if class.layout == Layout::OneProgram {
            others.retain(|path| *path != args.folder);
        }
        let check = |folder: &Path| {
            Logs::check(folder, class, &others).map_err(|error| refusal(folder, error))
        };
        let logs = args.logs.as_deref().map(check).transpose()?;
        // `--out` is checked after the logs, as it may lie in the folder that they have just made.
        if let Some(out) = &args.out {
            let submitted = class.students.iter().flat_map(|student| student.submission.files());
            // Marks that lie in a student's folder are those of an earlier grading.
            let submitted =
                submitted.filter(|file| file.extension().is_none_or(|end| end != "csv"));
            Output::check(out, inputs.iter().cloned().chain(submitted))?;
        }
        Ok(Self { args, gradebook, logs })
    }

    /// Writes the logs and then the marks. Marks that cannot be saved are printed.
    pub fn deliver(
        mut self,
        grading: &Grading,
        results: &mut [Graded],
        is_interrupted: bool,
    ) -> Result<(), Failure> {
        // The logs come first, as the marks name the programs that are kept there.
        let logged = self.write_logs(grading, results, is_interrupted);
        let marks = match &self.gradebook {
            Some(gradebook) => gradebook.filled(results)?,
            None => table::to_csv(grading, results, self.args.each)?,
        };
        let written = match &self.args.out {
            Some(out) => {
                let has_gaps = results.iter().any(|graded| graded.mark().is_none());
                let is_partial = is_interrupted || (has_gaps && out.is_file());
                self.write_marks(out, &marks, is_partial).or_else(|failure| {
                    print_warning("the marks could not be saved, so they are printed");
                    io::stdout().write_all(&marks)?;
                    Err(failure)
                })
            }
            None => Ok(io::stdout().write_all(&marks)?),
        };
        let folder = self.args.logs.as_deref().unwrap_or(Path::new(""));
        logged.map_err(|error| refusal(folder, error)).and(written)
    }

    fn write_logs(
        &mut self,
        grading: &Grading,
        results: &mut [Graded],
        is_partial: bool,
    ) -> io::Result<()> {
        let Some(logs) = &mut self.logs else { return Ok(()) };
        if is_partial {
            let folder = logs.set_apart_as_partial()?.display();
            print_warning(format_args!("the feedback is partial, and is in {folder}"));
        } else if let Some(aside) = logs.move_earlier_aside()? {
            print_warning(format_args!("moved the earlier logs to {}", aside.display()));
        }
        logs.write(grading, results)
    }

    /// Partial marks go to a file of their own, so that they never replace whole ones.
    fn write_marks(&self, out: &Path, marks: &[u8], is_partial: bool) -> Result<(), Failure> {
        let mut path = out.to_owned();
        let is_pipe_or_device = out.exists() && !out.is_file();
        if is_partial && !is_pipe_or_device {
            let stem = out.file_stem().unwrap_or_default().display();
            path = unused_name(&out.with_file_name(format!("{stem}-partial.csv")));
            print_warning(format_args!("the marks are partial, and are in {}", path.display()));
        }
        let start = if self.gradebook.is_some() { &[] } else { BYTE_ORDER_MARK };
        let no_inputs: [&Path; 0] = [];
        Output::check(&path, no_inputs)?.write(Ok([start, marks].concat()))
    }
}
