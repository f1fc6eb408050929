//! C, in which a site passes a row as a pointer and a length.

use std::ffi::OsString;

use super::{Build, Entry, words};
use crate::cli::failure::Result;
use crate::cli::judge::solution::interface::Input;

pub(super) fn compile(build: &Build) -> Result<Vec<OsString>> {
    build.folder.write("solution.c", &build.without_missing_headers())?;
    let mut arguments = words(["-std=gnu17", "-O2", "-DONLINE_JUDGE", "-o", "solution"]);
    arguments.extend(build.header_options());
    if let Some(entry) = build.entry {
        build.folder.write("harness.c", include_str!("../harness/harness.c"))?;
        let (inputs, call) = (entry.method.inputs.len(), call(build, entry));
        arguments.extend(words([&format!("-DSTONEWISE_INPUTS={inputs}"), &format!("-DSTONEWISE_CALL={call}")]));
    }
    arguments.extend(words([if build.entry.is_some() { "harness.c" } else { "solution.c" }, "-lm"]));
    build.output_of(build.run_compiler(&["gcc", "clang"], &arguments, "a C compiler")?)?;
    Ok(build.executable())
}

/// The call of the solution's function on the harness's `stonewise_inputs`.
fn call(build: &Build, entry: Entry) -> String {
    let definition = build.tokens.definitions(entry.name).pop();
    let takes_the_length_first =
        entry.method.inputs == [Input::Row] && definition.is_some_and(|definition| !definition.starts_with_a_pointer);
    let fields = |input| match input {
        Input::Number => &["number"][..],
        Input::Row if takes_the_length_first => &["length", "values"],
        Input::Row => &["values", "length"],
        Input::Rows => &["rows", "row_count", "row_lengths"],
    };
    let arguments = entry.method.inputs.iter().enumerate().flat_map(|(index, &input)| {
        fields(input).iter().map(move |field| format!("stonewise_inputs[{index}].stonewise_{field}"))
    });
    format!("{}({})", entry.name, arguments.collect::<Vec<_>>().join(","))
}
