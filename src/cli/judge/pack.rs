//! `stonewise tests`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{ProblemChoice, answers_by, note_reach};
use crate::cli::failure::{Failure, Result};
use crate::cli::output::{Output, printable};
use crate::problems::{Problem, Stage};

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise tests cses-1097 removal-game
  stonewise tests leetcode-1406 pack --seed 7
  stonewise tests mine.lua pack")]
pub(in crate::cli) struct Tests {
    #[command(flatten)]
    choice: ProblemChoice,
    /// A new or empty folder for the NAME.in and NAME.out files
    dir: PathBuf,
    /// Selects the random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Tests {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let (problem, dir) = (self.choice.problem.load()?, &self.dir);
        if dir.exists() && !dir.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
            let message = format!("{} exists, and nothing is overwritten; name a new or empty folder", dir.display());
            return Err(Failure::bad_input(message));
        }
        let problem = &problem.for_trials();
        note_reach(problem);
        let (mut files, mut case_count) = (Vec::new(), 0);
        for stage in Stage::ALL {
            for cases in stage.inputs(problem, self.seed, 1) {
                let name = format!("{:02}-{}", files.len() + 1, stage.names().0);
                files.push((
                    name,
                    problem.write(&cases),
                    answers_by(Problem::answer, problem, &cases)?.join("\n") + "\n",
                ));
                case_count += cases.len();
            }
        }
        fs::create_dir_all(dir).map_err(|error| Failure::writing(dir, error))?;
        for (name, input, output) in &files {
            write_new(&dir.join(format!("{name}.in")), input)?;
            write_new(&dir.join(format!("{name}.out")), output)?;
        }
        let dir = dir.to_string_lossy();
        out.line(format_args!("Wrote {} tests with {case_count} cases to {}.", files.len(), printable(&dir)))
    }
}

fn write_new(path: &Path, text: &str) -> Result {
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(|error| Failure::writing(path, error))
}
