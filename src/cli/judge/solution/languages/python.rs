//! Python 3.

use std::ffi::OsString;

use super::{Build, Entry, words};
use crate::cli::failure::Result;

/// Python counts several frames for each level of a memoised recursion.
const FRAMES_PER_STONE: i64 = 8;
const RECURSION_LIMITS: (i64, i64) = (20_000, 1_000_000);

/// What Python 3 says of syntax that only Python 2 has.
const OLD_SYNTAX: [&str; 3] = [
    "Missing parentheses in call to",
    "multiple exception types must be parenthesized",
    "Lambda expression parameters cannot be parenthesized",
];

pub(super) fn compile(build: &Build) -> Result<Vec<OsString>> {
    build.folder.write("solution.py", build.source)?;
    build.folder.write("stonewise_harness.py", include_str!("../harness/harness.py"))?;
    build.folder.write("tracer.py", include_str!("../harness/tracer.py"))?;
    let run = build.run_compiler(&["python3", "python"], &["stonewise_harness.py"], "Python 3")?;
    if OLD_SYNTAX.iter().any(|message| run.stderr.contains(message)) {
        return Err(build.refusal("is written in Python 2, and only Python 3 is run"));
    }
    // The interpreter names itself, which spares each run the start of a version manager's shim.
    let interpreter = build.output_of(run)?;
    let frames = build.interface.largest_size.saturating_mul(FRAMES_PER_STONE);
    let depth = frames.clamp(RECURSION_LIMITS.0, RECURSION_LIMITS.1);
    let mut command = words([interpreter.trim(), "-B", "stonewise_harness.py", &depth.to_string()]);
    command.extend(build.entry.into_iter().flat_map(Entry::arguments));
    Ok(command)
}
