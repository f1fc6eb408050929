//! Compiles a solution in Python, C++ or Java, with a harness that calls it as its site would.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::time::Duration;

use indicatif::ProgressBar;

use super::process::{self, STACK_BYTES};
use super::{ANSWERS_FILE, Allowance, Ending, Folder, Solution, cannot_run};
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::judge::read_text;
use crate::cli::output;
use crate::problems::Problem;

const MAX_SOURCE_BYTES: u64 = 1 << 20;
const COMPILING: Allowance = Allowance { time: Duration::from_secs(120), memory: 4 << 30 };
const MAX_COMPILER_LINES: usize = 30;

/// Python counts several frames for each level of a memoised recursion.
const FRAMES_PER_STONE: i64 = 8;
const RECURSION_LIMITS: (i64, i64) = (20_000, 1_000_000);

const JAVA_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; \
                            import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";

/// A source file on its way to being a [`Solution`].
struct Build<'a> {
    problem: &'a Problem,
    path: &'a Path,
    source: String,
    /// The class and the method, in a function problem.
    entry: Option<[&'static str; 2]>,
    folder: Folder,
    progress: &'a ProgressBar,
}

impl Solution {
    pub(in crate::cli::judge) fn compile(
        problem: &Problem,
        path: &Path,
        memory: u64,
        progress: &ProgressBar,
    ) -> Result<Self> {
        progress.set_message("compiling");
        let extension = path.extension().map(|extension| extension.to_string_lossy().to_lowercase());
        let build_in: &dyn Fn(&Build) -> Result<Vec<OsString>> = match extension.as_deref() {
            Some("py") => &|build| build.python(),
            Some("cpp" | "cc" | "cxx" | "c++") => &|build| build.cpp(),
            Some("java") => &|build| build.java(memory),
            _ => {
                let why = "is not a .py, .cpp or .java file; for any other program, put its command after --";
                return Err(Failure::bad_input(format!("{} {why}", path.display())));
            }
        };
        let source = read_text(path, MAX_SOURCE_BYTES)?;
        let entry = entry(problem, &source).map_err(|why| Failure::bad_input(format!("{} {why}", path.display())))?;
        let build = Build { problem, path, source, entry, folder: Folder::new()?, progress };
        Ok(Self { command: build_in(&build)?, folder: build.folder, has_harness: entry.is_some() })
    }
}

impl Build<'_> {
    fn python(&self) -> Result<Vec<OsString>> {
        self.folder.write("solution.py", &self.source)?;
        self.folder.write("stonewise_harness.py", include_str!("harness/harness.py"))?;
        // The interpreter names itself, which spares each run the start of a version manager's shim.
        let interpreter = self.run_compiler(&["python3", "python"], &["stonewise_harness.py"], "Python 3")?;
        let depth = (self.problem.sizes().end() * FRAMES_PER_STONE).clamp(RECURSION_LIMITS.0, RECURSION_LIMITS.1);
        let mut command = words([interpreter.trim(), "-B", "stonewise_harness.py", &depth.to_string()]);
        if let Some([class, method]) = self.entry {
            let returns = if self.problem.answer.is_true_or_false() { "bool" } else { "other" };
            command.extend(words([ANSWERS_FILE, class, method, returns]));
        }
        Ok(command)
    }

    fn cpp(&self) -> Result<Vec<OsString>> {
        self.folder.write("solution.cpp", &self.source)?;
        // With the assertions, an index past a vector's end is a crash and not luck.
        let mut arguments =
            words(["-std=gnu++2a", "-O2", "-w", "-DONLINE_JUDGE", "-D_GLIBCXX_ASSERTIONS", "-o", "solution"]);
        let mut command = vec![self.folder.path().join("solution").into_os_string()];
        if let Some([class, method]) = self.entry {
            self.folder.write("harness.cpp", include_str!("harness/harness.cpp"))?;
            let input = if self.problem.is_on_a_pile() { "Pile" } else { "Row" };
            let macros = [("CLASS", class), ("METHOD", method), ("INPUT", input)];
            arguments.extend(macros.map(|(name, value)| format!("-DSTONEWISE_{name}={value}").into()));
            arguments.push("harness.cpp".into());
            command.push(ANSWERS_FILE.into());
        } else {
            arguments.push("solution.cpp".into());
        }
        self.run_compiler(&["g++", "clang++"], &arguments, "a C++ compiler")?;
        Ok(command)
    }

    fn java(&self, memory: u64) -> Result<Vec<OsString>> {
        // Every line keeps its number.
        let lines = self.source.lines().map(|line| if line.trim_start().starts_with("package ") { "" } else { line });
        let imports = if self.entry.is_some() { JAVA_IMPORTS } else { "" };
        let name = format!("{}.java", public_class(&self.source).unwrap_or("Solution"));
        self.folder.write(&name, &format!("{imports}{}\n", lines.collect::<Vec<_>>().join("\n")))?;
        self.folder.write("StonewiseHarness.java", include_str!("harness/StonewiseHarness.java"))?;
        self.folder.write("javafx/Pair.java", include_str!("harness/Pair.java"))?;
        let arguments =
            ["-encoding", "UTF-8", "-nowarn", "-d", ".", &name, "StonewiseHarness.java", "javafx/Pair.java"];
        self.run_compiler(&["javac"], &arguments, "a JDK")?;

        let (stack, heap) = (format!("-Xss{STACK_BYTES}"), format!("-Xmx{}k", memory >> 10));
        let mut command = words(["java", &stack, &heap, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]);
        command.extend(words(["-cp", ".", "StonewiseHarness"]));
        command.extend(self.entry.into_iter().flat_map(|[class, method]| words([ANSWERS_FILE, class, method])));
        Ok(command)
    }

    /// Runs the first of `compilers` that is installed, and returns its output.
    fn run_compiler(&self, compilers: &[&str], arguments: &[impl AsRef<OsStr>], needed: &str) -> Result<String> {
        let path = self.path.display();
        for compiler in compilers {
            let mut command = self.folder.command(&[compiler]);
            command.args(arguments);
            let run = match process::run(command, COMPILING, false) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                other => other.map_err(|error| cannot_run(compiler.as_ref(), &error))?,
            };
            if run.ending.is_success() {
                return Ok(run.stdout);
            }
            self.progress.finish_and_clear();
            run.stderr.lines().take(MAX_COMPILER_LINES).for_each(|line| output::tell(&line.replace('\t', " ")));
            let why = if matches!(run.ending, Ending::Exited(_)) { "" } else { " within the time and memory allowed" };
            return Err(Failure::bad_input(format!("{path} does not compile{why}")));
        }
        let message = format!("{path} needs {needed}, and {} was not found in PATH; install it", compilers[0]);
        Err(Failure::new(Exit::Other, message))
    }
}

fn words<const N: usize>(words: [&str; N]) -> Vec<OsString> {
    words.map(OsString::from).into()
}

/// The identifiers on each line that is not a comment.
fn code_lines(source: &str) -> impl Iterator<Item = (&str, Vec<&str>)> {
    let is_code = |line: &&str| !line.trim_start().starts_with(['#', '*', '/']);
    let is_gap = |character: char| !character.is_alphanumeric() && !matches!(character, '_' | '$');
    source.lines().filter(is_code).map(move |line| (line, line.split(is_gap).filter(|word| !word.is_empty()).collect()))
}

/// The class and the spelling of the method that a function problem's solution uses.
fn entry(problem: &Problem, source: &str) -> std::result::Result<Option<[&'static str; 2]>, String> {
    let Some(method) = problem.input.method() else { return Ok(None) };
    let mentions = |name: &str| code_lines(source).any(|(_, words)| words.contains(&name));
    match method.names.iter().find(|name| mentions(name)) {
        Some(name) if mentions(method.class) => Ok(Some([method.class, name])),
        _ => Err(format!(
            "has no class {} with a method {}, which {} calls; for a program that reads standard input, put its \
             command after --",
            method.class, method.names[0], problem.name
        )),
    }
}

/// Java wants a file named after its outermost public class.
fn public_class(source: &str) -> Option<&str> {
    let declarations = code_lines(source).filter_map(|(line, words)| {
        let class = words.iter().position(|&word| word == "class")?;
        let indent = line.len() - line.trim_start().len();
        words[..class].contains(&"public").then_some((indent, *words.get(class + 1)?))
    });
    declarations.min_by_key(|&(indent, _)| indent).map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::ALL;

    #[test]
    fn the_method_is_found_in_code_and_not_in_comments() {
        let problem = ALL.iter().find(|problem| problem.name == "lintcode-395").unwrap();
        let source = "# was firstWillWin\nclass Solution:\n    def first_will_win(self, values): ...";
        assert_eq!(entry(problem, source), Ok(Some(["Solution", "first_will_win"])));
        assert!(entry(problem, "class Solution:\n    def firstWillWinII(self, values): ...").is_err());
    }

    #[test]
    fn a_java_file_is_named_after_its_outermost_public_class() {
        let source = "// public class Old\nclass A {\n  public static class Inner {}\n}\npublic final class Main{}";
        assert_eq!(public_class(source), Some("Main"));
        assert_eq!(public_class("class Solution { public int f() {} }"), None);
    }
}
