//! Compiles a source file, with a harness that calls it as its site would.

mod c;
mod cpp;
mod java;
mod javascript;
mod python;

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::time::Duration;

use indicatif::ProgressBar;

use super::folder::Folder;
use super::interface::{Input, Method};
use super::source::{Comments, Tokens};
use super::{ANSWERS_FILE, Allowance, Ending, Interface, Manner, REFUSAL_FILE, Run, Solution, cannot_run, process};
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::judge::read_text;
use crate::cli::output;

const MAX_SOURCE_BYTES: u64 = 1 << 20;
const COMPILING: Allowance = Allowance { time: Duration::from_secs(120), memory: 4 << 30 };
const MAX_COMPILER_LINES: usize = 30;

/// A file that uses one of these reads its own input.
const READERS: [&str; 9] =
    ["input", "raw_input", "stdin", "cin", "scanf", "Scanner", "BufferedReader", "readFileSync", "readline"];

/// Compiles the source, and returns the command that runs it.
type Compile = fn(&Build) -> Result<Vec<OsString>>;

/// A source file on its way to being a [`Solution`].
struct Build<'a> {
    interface: &'a Interface,
    path: &'a Path,
    source: &'a str,
    tokens: Tokens<'a>,
    /// `None` for a program.
    entry: Option<Entry<'a>>,
    /// What a run may use, in bytes.
    memory: u64,
    folder: Folder,
    progress: &'a ProgressBar,
}

/// The method that a harness is to call.
#[derive(Clone, Copy)]
struct Entry<'a> {
    method: &'a Method,
    /// As the file spells it.
    name: &'a str,
}

impl Solution {
    pub(in crate::cli::judge) fn compile(
        interface: &Interface,
        path: &Path,
        memory: u64,
        progress: &ProgressBar,
    ) -> Result<Self> {
        progress.set_message("compiling");
        let refuse = |why: &str| Failure::bad_input(format!("{} {why}", path.display()));
        let extension = path.extension().map(|extension| extension.to_string_lossy().to_lowercase());
        let (compile, comments): (Compile, _) = match extension.as_deref() {
            Some("py") => (python::compile, Comments::Hash),
            Some("cpp" | "cc" | "cxx" | "c++") => (cpp::compile, Comments::Slashes),
            Some("c") => (c::compile, Comments::Slashes),
            Some("java") => (java::compile, Comments::Slashes),
            Some("js" | "cjs" | "mjs") => (javascript::compile, Comments::Slashes),
            _ => {
                let why = "is not a .py, .cpp, .c, .java or .js file; for any other program, put its command after --";
                return Err(refuse(why));
            }
        };
        let source = &read_text(path, MAX_SOURCE_BYTES)?;
        let tokens = Tokens::of(source, comments);
        let entry = Entry::find(interface, &tokens, comments).map_err(|why| refuse(&why))?;
        let manner = match entry {
            Some(entry) => Manner::Called { path: path.into(), returns_a_boolean: entry.method.returns_a_boolean },
            None => Manner::Program(interface.text.clone().unwrap_or_default()),
        };
        let build = Build { interface, path, source, tokens, entry, memory, folder: Folder::new()?, progress };
        Ok(Self {
            command: compile(&build)?,
            folder: build.folder,
            manner,
            can_be_traced: extension.as_deref() == Some("py"),
        })
    }
}

impl<'a> Entry<'a> {
    /// `None` if the file is to be run as a program.
    fn find(
        interface: &'a Interface,
        tokens: &Tokens<'a>,
        comments: Comments,
    ) -> std::result::Result<Option<Self>, String> {
        let Some(method) = &interface.method else { return Ok(None) };
        let entry = tokens.spelling(&method.names).map(|name| Self { method, name });
        if interface.text.is_none() {
            return entry.map(Some).ok_or_else(|| missing(interface, method));
        }
        // The site's class is called even if a driver was saved with it, since drivers differ in what they read.
        // In Python, though, a driver that is not guarded would run as soon as the class is loaded.
        let can_skip_a_driver = comments == Comments::Slashes || tokens.has(&["__name__"]);
        let has_a_driver = READERS.iter().any(|reader| tokens.has(&[reader]));
        Ok(entry.filter(|_| !has_a_driver || (can_skip_a_driver && tokens.has(&["class", &method.class]))))
    }

    /// The shapes of the inputs, as the harnesses name them: `Row,Number`.
    fn shapes(self) -> String {
        let name = |input: &Input| match input {
            Input::Number => "Number",
            Input::Row => "Row",
            Input::Rows => "Rows",
        };
        self.method.inputs.iter().map(name).collect::<Vec<_>>().join(",")
    }

    /// What a harness that looks for the method by itself is told.
    fn arguments(self) -> Vec<OsString> {
        words([ANSWERS_FILE, REFUSAL_FILE, &self.method.class, self.name, &self.shapes()])
    }
}

/// Follows the file's name.
fn missing(interface: &Interface, method: &Method) -> String {
    format!(
        "has no class {} with a method {}, which {} calls; for a program that reads standard input, put its command \
         after --",
        method.class, method.names[0], interface.problem
    )
}

impl Build<'_> {
    /// `None` if the compiler is not installed.
    fn try_compiler(&self, compiler: &str, arguments: &[impl AsRef<OsStr>]) -> Result<Option<Run>> {
        let mut command = self.folder.command(&[compiler]);
        command.args(arguments);
        match process::run(command, COMPILING, false) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some).map_err(|error| cannot_run(compiler.as_ref(), &error)),
        }
    }

    /// Runs the first of `compilers` that is installed.
    fn run_compiler(&self, compilers: &[&str], arguments: &[impl AsRef<OsStr>], needed: &str) -> Result<Run> {
        let run = compilers.iter().find_map(|compiler| self.try_compiler(compiler, arguments).transpose());
        run.unwrap_or_else(|| {
            let why = format!("needs {needed}, and {} was not found in PATH; install it", compilers[0]);
            Err(Failure::new(Exit::Other, format!("{} {why}", self.path.display())))
        })
    }

    /// The output of a compiler that succeeded. If it failed, its messages are shown.
    fn output_of(&self, run: Run) -> Result<String> {
        if run.ending.is_success() {
            return Ok(run.stdout);
        }
        self.progress.finish_and_clear();
        run.stderr.lines().take(MAX_COMPILER_LINES).for_each(|line| output::tell(&line.replace('\t', " ")));
        let why = if matches!(run.ending, Ending::Exited(_)) { "" } else { " within the time and memory allowed" };
        Err(self.refusal(&format!("does not compile{why}")))
    }

    fn refusal(&self, why: &str) -> Failure {
        Failure::bad_input(format!("{} {why}", self.path.display()))
    }

    /// Where a compiler of C or C++ finds the headers that were saved with the source.
    fn header_options(&self) -> Vec<OsString> {
        let source = std::path::absolute(self.path).unwrap_or_default();
        source.parent().map(|folder| vec!["-iquote".into(), folder.into()]).unwrap_or_default()
    }

    /// The source of a function in C or C++ without the private headers that were not saved with it. Those usually
    /// include the standard ones, as the harness does. Every line keeps its number.
    fn without_missing_headers(&self) -> String {
        let is_missing = |line: &str| {
            let header =
                line.trim_start().strip_prefix("#include").and_then(|rest| rest.trim_start().strip_prefix('"'));
            let name = header.and_then(|rest| rest.split('"').next());
            self.entry.is_some() && name.is_some_and(|name| !self.path.with_file_name(name).exists())
        };
        self.source.lines().flat_map(|line| [if is_missing(line) { "" } else { line }, "\n"]).collect()
    }

    /// The command that runs what a compiler of C or C++ made.
    fn executable(&self) -> Vec<OsString> {
        let answers = self.entry.map(|_| ANSWERS_FILE.into());
        [self.folder.path_of("solution").into_os_string()].into_iter().chain(answers).collect()
    }
}

fn words<const N: usize>(words: [&str; N]) -> Vec<OsString> {
    words.map(OsString::from).into()
}
