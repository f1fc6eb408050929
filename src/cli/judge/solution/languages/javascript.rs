//! JavaScript, on Node.js.

use std::ffi::OsString;

use super::{Build, words};
use crate::cli::failure::Result;

/// Node.js trusts this figure, so it is within the least hard limit that a Unix has, which is 64 MiB on macOS.
const STACK_OPTION: &str = "--stack-size=60000";

pub(super) fn compile(build: &Build) -> Result<Vec<OsString>> {
    let is_a_module = build.source.lines().any(|line| line.starts_with("import "));
    let name = if is_a_module && build.entry.is_none() { "solution.mjs" } else { "solution.cjs" };
    build.folder.write(name, &without_exports(build.source))?;
    build.output_of(build.run_compiler(&["node"], &["--check", name], "Node.js")?)?;

    let mut command = words(["node", &format!("--max-old-space-size={}", build.memory >> 20)]);
    command.extend(cfg!(unix).then(|| STACK_OPTION.into()));
    if let Some(entry) = build.entry {
        build.folder.write("stonewise-harness.cjs", include_str!("../harness/harness.cjs"))?;
        command.push("stonewise-harness.cjs".into());
        command.extend(entry.arguments());
    } else {
        command.push(name.into());
    }
    Ok(command)
}

/// The harness finds a name whether or not it is exported. Every line keeps its number.
fn without_exports(source: &str) -> String {
    let bare = |line: &str| match line.strip_prefix("export ").map(|rest| rest.trim_start_matches("default ")) {
        Some(declaration) if !declaration.starts_with('{') => format!("{declaration}\n"),
        Some(list) => format!("void {list}\n"),
        None => format!("{line}\n"),
    };
    source.lines().map(bare).collect()
}
