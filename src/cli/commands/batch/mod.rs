//! `stonewise batch`: a stream of requests in, a line for each out.

pub(super) mod answers;
mod entries;
pub(super) mod method;
mod moves;
mod request;
mod results;
mod resume;
mod run;
mod short_form;
mod stored;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use indicatif::ProgressBar;

use super::progress;
use crate::cli::client::Client;
use crate::cli::connection::Connection;
use crate::cli::failure::{Failure, Result};
use crate::cli::game_name::{self, NameParser};
use crate::cli::game_options::GameOptions;
use crate::cli::output::{STDOUT, printable_json};
use crate::cli::row_input::{self, STDIN};
use crate::proto::{ExplainRequest, ReviewRequest, SolveRequest};
use crate::schema::ListLimits;
use crate::service::Limits;
use crate::solver::check_allocatable;
use crate::text::row::MAX_VALUES;
use entries::Entries;
use method::Method;
use request::Reader;
use results::Tally;
use run::Run;

/// Room for a group of short lines and their results, whose many small blocks are not asked for one by one.
const GROUP_BYTES: u64 = 8 << 20;

#[derive(Args)]
#[command(after_help = r#"Each line is a request in ProtoJSON, such as {"game": {"split_row": {"values": [7,3,4]}}},
or for short {"id": "a", "game": "stone-game-v", "values": [7,3,4], "moves": ["1R"]}. A JSON array of them will do too.
Each result has the request's "line" and "id", and a "solution", "explanation", "review" or "error".

Examples:
  stonewise batch requests.jsonl
  stonewise batch rows.txt --game take-ends --method explain --omit-text --max-rounds 0
  stonewise batch games.jsonl --method review --stop-at-illegal --output results.jsonl --resume"#)]
#[command(mut_args = |flag| if flag.get_help_heading() == Some("Rules") { flag.requires("game") } else { flag })]
pub(in crate::cli) struct Batch {
    /// A file of requests or rows, one a line, or - for standard input [default: -]
    file: Option<PathBuf>,
    /// What to ask about each
    #[arg(long, default_value = "solve", ignore_case = true)]
    method: MethodName,
    /// The game of every line that is a bare row, or a request that names none. It may be a game file
    #[arg(long, value_parser = NameParser, hide_possible_values = true)]
    game: Option<String>,
    /// The first number of a bare row is the count of the others
    #[arg(long, requires = "game")]
    count_first: bool,
    /// With explain or review: leave out the sentences
    #[arg(long)]
    omit_text: bool,
    /// With explain: how many of the best moves to value, up to 10000 [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=10_000))]
    max_moves: Option<u32>,
    /// With explain: how many rounds of best play to list, up to 10000 [default: 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=10_000))]
    max_rounds: Option<u32>,
    /// With review: judge the moves before the first illegal one, instead of failing
    #[arg(long)]
    stop_at_illegal: bool,
    /// Write the results to this new file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// If the output file exists, carry on where it ends
    #[arg(long, requires = "output")]
    resume: bool,
    #[command(flatten)]
    options: GameOptions,
    #[command(flatten)]
    connection: Connection,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum MethodName {
    Solve,
    Explain,
    Review,
}

impl Batch {
    pub(in crate::cli) fn run(self) -> Result {
        self.check_flags()?;
        check_allocatable(GROUP_BYTES)?;
        let Self { omit_text, max_moves, max_rounds, stop_at_illegal, .. } = self;
        match self.method {
            MethodName::Solve => self.answer(SolveRequest::default()),
            MethodName::Explain => {
                self.answer(ExplainRequest { omit_text, max_moves, max_rounds, ..Default::default() })
            }
            MethodName::Review => self.answer(ReviewRequest { omit_text, stop_at_illegal, ..Default::default() }),
        }
    }

    fn check_flags(&self) -> Result {
        if self.file.is_none() && io::stdin().is_terminal() {
            return Err(Failure::bad_input("no requests were given; name a JSON Lines file, or pipe one in"));
        }
        let (explains, reviews) = (self.method == MethodName::Explain, self.method == MethodName::Review);
        let (flag, method) = match self {
            Self { omit_text: true, .. } if !explains && !reviews => ("--omit-text", "explain or review"),
            Self { max_moves: Some(_), .. } if !explains => ("--max-moves", "explain"),
            Self { max_rounds: Some(_), .. } if !explains => ("--max-rounds", "explain"),
            Self { stop_at_illegal: true, .. } if !reviews => ("--stop-at-illegal", "review"),
            _ => return Ok(()),
        };
        Err(Failure::bad_input(format!("{flag} needs --method {method}")))
    }

    /// `defaults` holds what the flags set, which each request may override.
    fn answer<M: Method>(&self, defaults: M) -> Result {
        let client = Client::new(&self.connection)?;
        let find = |typed| game_name::find(typed, &self.options, &client, game_name::Audience::Program);
        let game = self.game.as_deref().map(find).transpose()?;
        if self.count_first && game.as_ref().is_some_and(|game| !game.takes_one_row()) {
            return Err(Failure::bad_input("--count-first reads one row, and this game takes more; leave it out"));
        }
        // A server may allow more moves than the default.
        let moves = if self.connection.server.is_some() { MAX_VALUES } else { Limits::default().max_moves };
        let limits = ListLimits { values: MAX_VALUES, moves, items: 0 };
        let run = Run { client, reader: Reader::new(defaults, game, self.count_first, limits) };

        let input = self.file.as_deref().unwrap_or(Path::new(STDIN));
        let bar = self.progress(input);
        let source = bar.wrap_read(row_input::open(input)?);
        let mut entries = Entries::new(source, row_input::name_of(input), self.game.is_some())?;

        let (mut tally, mut sink, mut destination): (_, Box<dyn Write>, _) =
            (Tally::default(), Box::new(io::stdout()), Path::new(STDOUT));
        if let Some(path) = &self.output {
            let file = resume::open(path, self.resume)?;
            if self.resume {
                tally = resume::skip_answered(&file, path, &mut entries, &run)?;
                bar.reset_eta();
            }
            (sink, destination) = (Box::new(file), path);
        }
        while let Some(group) = entries.next_group()? {
            run.answer(&group, |lines| {
                sink.write_all(&printable_json(&lines.text))
                    .and_then(|()| sink.flush())
                    .map_err(|error| Failure::writing(destination, error))?;
                tally.merge(lines.tally, &bar);
                Ok(())
            })?;
        }
        tally.verdict()
    }

    fn progress(&self, input: &Path) -> ProgressBar {
        let size = input.metadata().ok().filter(|metadata| input != STDIN && metadata.is_file());
        progress::bar(size.map(|metadata| metadata.len()), self.output.is_none()).with_message("0 answered")
    }
}
