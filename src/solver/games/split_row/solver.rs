//! The search, and what is tried when it turns out slow.

use super::alignment;
use super::bounds::Sizes;
use super::cells::Sums;
use super::rounding::Rounding;
use super::runs::Runs;
use super::search::{Findings, MAX_SIGNED_ROUNDS, Search, Searched, Stop};
use super::table::{self, SpanTable};
use crate::solver::{Board, Budget, Error, Ranking, Rated, Reason, Result, Row, Rules, Solver};

/// The table of a board this short costs less than a search might, without a negative stone and with one.
const MAX_TABLED_LEN: usize = 16;
const MAX_TABLED_SIGNED_LEN: usize = 32;
/// The search may spend this fraction of the table's cost before the table is made after all.
const TABLE_STEPS_PER_SEARCH_STEP: u64 = 8;
/// Cells are aligned, and later the row is rounded, once the search has cost about as much as that does.
const STEPS_BEFORE_REMEDY: u64 = 2_000_000;
const STEPS_PER_STONE_BEFORE_ALIGNING: u64 = 8;
const STEPS_PER_STONE_BEFORE_ROUNDING: u64 = 15;
/// Together they take 16 bytes a stone, which on a longer row would crowd the memos out of the default budget.
const MAX_REMEDIED_LEN: usize = 12_000_000;

pub(super) fn new(row: &Row, root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>> {
    if root.len() <= if row.has_negative() { MAX_TABLED_SIGNED_LEN } else { MAX_TABLED_LEN } {
        return Ok(Box::new(SpanTable::of_few_stones(row, root, budget)?));
    }
    let runs = row.has_negative().then(|| Runs::new(row.prefix(), budget)).transpose()?;
    let can_table = row.has_negative() && root.len() <= table::MAX_LEN;
    let patience = if can_table {
        table::steps(root) / TABLE_STEPS_PER_SEARCH_STEP
    } else if row.len() > MAX_REMEDIED_LEN {
        u64::MAX
    } else {
        STEPS_BEFORE_REMEDY + STEPS_PER_STONE_BEFORE_ALIGNING * row.len() as u64
    };
    let searcher =
        Searcher { sizes: Sizes::of(row), runs, findings: Findings::default(), marks: None, rounded: None, patience };
    Ok(Box::new(SplitSolver { row: row.clone(), root, can_table, method: Method::Search(searcher) }))
}

struct SplitSolver {
    row: Row,
    root: Board,
    can_table: bool,
    method: Method,
}

#[allow(clippy::large_enum_variant, reason = "the solver is boxed already")]
enum Method {
    Search(Searcher),
    Table(SpanTable),
}

struct Searcher {
    sizes: Sizes,
    runs: Option<Runs>,
    findings: Findings,
    marks: Option<Vec<i64>>,
    rounded: Option<Box<(Rounding, Findings)>>,
    /// The steps that are left before the search pauses.
    patience: u64,
}

impl Searcher {
    /// Takes the next measure against a row that repeats itself. The search goes on without one that does not fit.
    fn apply_remedy(&mut self, row: &Row, budget: &mut Budget) -> Result<()> {
        // Aligning helps only coarse regions.
        let applied = if self.marks.is_none() && self.findings.are_mostly_coarse() {
            self.patience = STEPS_BEFORE_REMEDY + STEPS_PER_STONE_BEFORE_ROUNDING * row.len() as u64;
            self.align(row.prefix(), 0, budget)
        } else {
            self.patience = u64::MAX;
            self.round(row, budget)
        };
        applied.or_else(|error| if error.reason() == Reason::MemoryLimit { Ok(()) } else { Err(error) })
    }

    fn align(&mut self, prefix: &[i64], fraction_bits: u32, budget: &mut Budget) -> Result<()> {
        if self.marks.take().is_none() {
            budget.reserve::<i64>(prefix.len())?;
        }
        self.findings.forget_cells();
        self.marks = Some(alignment::marks(prefix, fraction_bits, budget)?);
        Ok(())
    }

    fn round(&mut self, row: &Row, budget: &mut Budget) -> Result<()> {
        if let Some(rounding) = Rounding::new(row, budget)? {
            self.align(&rounding.prefix, rounding.fraction_bits, budget)?;
            self.rounded = Some(Box::new((rounding, Findings::default())));
        }
        Ok(())
    }

    fn run<T>(&mut self, row: &Row, budget: &mut Budget, question: impl Fn(&mut Search) -> Searched<T>) -> Searched<T> {
        let began = budget.steps_used();
        let answer = question(&mut Search {
            sums: Sums {
                prefix: row.prefix(),
                fraction_bits: 0,
                marks: self.marks.as_deref().unwrap_or(row.prefix()),
                runs: self.runs.as_ref(),
            },
            sizes: self.sizes,
            tolerance: None,
            findings: &mut self.findings,
            rounded: self.rounded.as_deref_mut(),
            budget,
            pause_at: began.saturating_add(self.patience),
            depth: 0,
        });
        self.patience = self.patience.saturating_sub(budget.steps_used() - began);
        answer
    }
}

impl SplitSolver {
    fn answer<T>(
        &mut self,
        budget: &mut Budget,
        by_search: impl Fn(&mut Search, &Row) -> Searched<T>,
        by_table: impl FnOnce(&mut SpanTable, &mut Budget) -> Result<T>,
    ) -> Result<T> {
        loop {
            let searcher = match &mut self.method {
                Method::Search(searcher) => searcher,
                Method::Table(table) => return by_table(table, budget),
            };
            match searcher.run(&self.row, budget, |search| by_search(search, &self.row)).map_err(|stop| *stop) {
                Ok(answer) => return Ok(answer),
                Err(Stop::Refused(error)) => return Err(error),
                Err(_) if self.can_table => self.method = Method::Table(SpanTable::new(&self.row, self.root, budget)?),
                Err(Stop::TooDeep) => return Err(too_deep()),
                Err(Stop::Paused) => searcher.apply_remedy(&self.row, budget)?,
            }
        }
    }
}

fn too_deep() -> Error {
    let message = format!(
        "the exact answer needs lines of more than {MAX_SIGNED_ROUNDS} rounds to be searched, because the row's \
         negative values cancel its positive ones; such a row may have up to {} stones",
        table::MAX_LEN
    );
    Error::new(Reason::WorkLimit, message)
}

impl Solver for SplitSolver {
    fn net(&mut self, board: Board, budget: &mut Budget) -> Result<i64> {
        self.answer(budget, |search, _| search.net(board), |table, budget| table.net(board, budget))
    }

    fn best(&mut self, rules: &dyn Rules, board: Board, budget: &mut Budget) -> Result<Rated> {
        self.answer(budget, |search, row| search.best(row, board), |table, budget| table.best(rules, board, budget))
    }

    fn rank(&mut self, rules: &dyn Rules, board: Board, limit: usize, budget: &mut Budget) -> Result<Ranking> {
        let by_table = |table: &mut SpanTable, budget: &mut Budget| table.rank(rules, board, limit, budget);
        self.answer(budget, |search, row| search.rank(row, board, limit), by_table)
    }
}
