//! `stonewise batch`: a stream of requests in, a line for each out.

mod answers;
mod requests;
mod results;

use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::client::Client;
use crate::cli::connection::Connection;
use crate::cli::failure::{Failure, Result};
use crate::cli::output::STDOUT;
use crate::cli::row_input::{self, STDIN};
use crate::text::encoding;
use requests::Requests;
use results::Tally;

const MAX_REQUESTS_PER_CALL: usize = 2_000;

#[derive(Args)]
#[command(after_help = r#"Each line is a Solve request, such as {"game": {"split_row": {"values": [7,3,4]}}}.
Each result is {"line": N, "solution": {...}} or {"line": N, "error": {...}}.

Examples:
  stonewise batch requests.jsonl
  stonewise batch requests.jsonl --output results.jsonl --resume"#)]
pub(in crate::cli) struct Batch {
    /// A JSON Lines file of Solve requests, or - for standard input [default: -]
    file: Option<PathBuf>,
    /// Write the results to this new file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// If the output file exists, carry on where it ends
    #[arg(long, requires = "output")]
    resume: bool,
    #[command(flatten)]
    connection: Connection,
}

impl Batch {
    pub(in crate::cli) fn run(self) -> Result {
        if self.file.is_none() && io::stdin().is_terminal() {
            return Err(Failure::bad_input("no requests were given; name a JSON Lines file, or pipe one in"));
        }
        let path = self.file.as_deref().unwrap_or(Path::new(STDIN));
        let (client, source, bar) = (Client::new(&self.connection)?, row_input::name_of(path), self.progress(path));
        let text = encoding::to_utf8(bar.wrap_read(row_input::open(path)?));
        let mut requests = Requests::new(text.map_err(|error| Failure::reading(source, error))?);

        let (mut tally, mut sink, mut destination): (_, Box<dyn Write>, _) =
            (Tally::default(), Box::new(io::stdout()), Path::new(STDOUT));
        if let Some(path) = &self.output {
            let file = results::open(path, self.resume)?;
            if self.resume {
                tally = results::resume((&file, path), (&mut requests, source), &client)?;
                bar.reset_eta();
            }
            (sink, destination) = (Box::new(file), path);
        }
        let mut sink = BufWriter::new(sink);
        loop {
            let (numbers, lines) = next_call(&mut requests).map_err(|error| Failure::reading(source, error))?;
            if lines.is_empty() {
                return tally.verdict();
            }
            let answers = answers::answer(&client, lines)?;
            let written = numbers.into_iter().zip(&answers).try_for_each(|(number, result)| {
                tally.add(number, result);
                results::write(&mut sink, number, result)
            });
            written.and_then(|()| sink.flush()).map_err(|error| Failure::writing(destination, error))?;
            bar.set_message(format!("{} answered", tally.answered));
        }
    }

    /// Drawn only if standard error is a terminal.
    fn progress(&self, input: &Path) -> ProgressBar {
        if self.output.is_none() && io::stdout().is_terminal() {
            // The results would tear through it.
            return ProgressBar::hidden();
        }
        let size = input.metadata().ok().filter(|metadata| input != STDIN && metadata.is_file());
        let (bar, template) = match size {
            Some(metadata) => (ProgressBar::new(metadata.len()), "{wide_bar} {percent}%  {msg}, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {msg}"),
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        bar.with_style(style).with_message("0 answered").with_finish(ProgressFinish::AndClear)
    }
}

/// Line numbers and requests. Stops short of waiting, so a program that sends one line gets its answer.
fn next_call(requests: &mut Requests<impl Read>) -> io::Result<(Vec<u64>, Vec<requests::Parsed>)> {
    let (mut numbers, mut lines) = (Vec::new(), Vec::new());
    while lines.is_empty() || (lines.len() < MAX_REQUESTS_PER_CALL && requests.has_next_at_hand()) {
        let Some(number) = requests.advance()? else { break };
        numbers.push(number);
        lines.push(requests.parse());
    }
    Ok((numbers, lines))
}
