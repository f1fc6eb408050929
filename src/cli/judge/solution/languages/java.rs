//! Java.

use std::ffi::OsString;

use super::{Build, Entry, words};
use crate::cli::failure::Result;
use crate::cli::judge::solution::process::STACK_BYTES;

const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; \
                       import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";

pub(super) fn compile(build: &Build) -> Result<Vec<OsString>> {
    let name = format!("{}.java", build.tokens.public_class().unwrap_or("Solution"));
    build.folder.write(&name, &as_the_site_has_it(build))?;
    build.folder.write("StonewiseHarness.java", include_str!("../harness/StonewiseHarness.java"))?;
    build.folder.write("javafx/Pair.java", include_str!("../harness/Pair.java"))?;
    let arguments = ["-encoding", "UTF-8", "-nowarn", "-d", ".", &name, "StonewiseHarness.java", "javafx/Pair.java"];
    build.output_of(build.run_compiler(&["javac"], &arguments, "a JDK")?)?;

    let (stack, heap) = (format!("-Xss{STACK_BYTES}"), format!("-Xmx{}k", build.memory >> 10));
    let mut command = words(["java", &stack, &heap, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]);
    command.extend(words(["-cp", ".", "StonewiseHarness"]));
    command.extend(build.entry.into_iter().flat_map(Entry::arguments));
    Ok(command)
}

/// The source without its package and its project's imports, with the implied imports, and with a class around bare
/// methods. Every line keeps its number.
fn as_the_site_has_it(build: &Build) -> String {
    let starts_with = |line: &str, word| line.trim_start().starts_with(word);
    let is_of_a_project = |line: &str| {
        let imported = line.trim_start().strip_prefix("import ").map(|name| name.trim_start_matches("static "));
        starts_with(line, "package ") || imported.is_some_and(|name| !starts_with(name, "java"))
    };
    let mut lines: Vec<_> = build.source.lines().map(|line| if is_of_a_project(line) { "" } else { line }).collect();
    let Some(entry) = build.entry else { return lines.join("\n") };
    if build.tokens.has(&["class"]) {
        return format!("{IMPORTS}{}\n", lines.join("\n"));
    }
    let members =
        lines.split_off(lines.iter().rposition(|line| starts_with(line, "import ")).map_or(0, |last| last + 1));
    let imports: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
    format!("{IMPORTS}{imports}class {} {{ {}\n}}\n", entry.method.class, members.join("\n"))
}
