//! C++23, or as much of it as an installed compiler has.

use std::ffi::OsString;

use super::{Build, Entry, missing, words};
use crate::cli::failure::Result;
use crate::cli::judge::solution::Run;

const COMPILERS: [&str; 2] = ["g++", "clang++"];
/// Systems install newer compilers beside the usual one, under names such as `g++-14`.
const VERSIONS: std::ops::RangeInclusive<u32> = 13..=30;
const CPP_23: &str = "-std=gnu++2b";
const CPP_20: &str = "-std=gnu++2a";

/// A part of C++ that solutions use and that common compilers lack.
struct Feature {
    name: &'static str,
    tokens: &'static [&'static str],
    /// Compiles only where the feature is present.
    probe: &'static str,
}

const FEATURES: [Feature; 6] = [
    Feature { name: "this auto", tokens: &["(", "this", "auto"], probe: "auto f = [](this auto&& self) {};" },
    Feature {
        name: "std::println",
        tokens: &["println", "("],
        probe: "#include <print>\nvoid f() { std::println(\"\"); }",
    },
    Feature {
        name: "ranges::to",
        tokens: &["ranges", ":", ":", "to"],
        probe: "#include <ranges>\nusing std::ranges::to;",
    },
    Feature {
        name: "ranges::fold_left",
        tokens: &[":", "fold_left"],
        probe: "#include <algorithm>\nusing std::ranges::fold_left;",
    },
    Feature {
        name: "views::zip",
        tokens: &["views", ":", ":", "zip"],
        probe: "#include <ranges>\nusing std::views::zip;",
    },
    Feature {
        name: "views::enumerate",
        tokens: &["views", ":", ":", "enumerate"],
        probe: "#include <ranges>\nusing std::views::enumerate;",
    },
];

pub(super) fn compile(build: &Build) -> Result<Vec<OsString>> {
    build.folder.write("solution.cpp", &build.without_missing_headers())?;
    // With the assertions, an index past a vector's end is a crash and not luck.
    let mut arguments = words(["-O2", "-w", "-DONLINE_JUDGE", "-D_GLIBCXX_ASSERTIONS", "-o", "solution"]);
    arguments.extend(build.header_options());
    if let Some(entry) = build.entry {
        build.folder.write("harness.cpp", include_str!("../harness/harness.cpp"))?;
        let macros = [("CALLEE", callee(build, entry)?), ("SHAPES", entry.shapes())];
        arguments.extend(macros.map(|(name, value)| format!("-DSTONEWISE_{name}={value}").into()));
    }
    arguments.push(if build.entry.is_some() { "harness.cpp" } else { "solution.cpp" }.into());
    let compile_with = |compilers: &[&str], standard| -> Result<Run> {
        build.run_compiler(compilers, &[words([standard]), arguments.clone()].concat(), "a C++ compiler")
    };

    let mut run = compile_with(&COMPILERS, CPP_23)?;
    if !run.ending.is_success() {
        let used: Vec<_> = FEATURES.iter().filter(|feature| build.tokens.has(feature.tokens)).collect();
        // An old compiler does not know the newer standard, and an old solution may clash with its names.
        run = compile_with(&COMPILERS, CPP_20)?;
        if !run.ending.is_success() && !used.is_empty() {
            run = compile_with(&[&compiler_with(build, &used)?], CPP_23)?;
        }
    }
    build.output_of(run)?;
    Ok(build.executable())
}

/// An installed compiler that has all the `features`.
fn compiler_with(build: &Build, features: &[&Feature]) -> Result<String> {
    build.folder.write("probe.cpp", &features.iter().flat_map(|feature| [feature.probe, "\n"]).collect::<String>())?;
    let versioned = VERSIONS.rev().flat_map(|version| COMPILERS.map(|compiler| format!("{compiler}-{version}")));
    for compiler in COMPILERS.map(String::from).into_iter().chain(versioned) {
        let run = build.try_compiler(&compiler, &[CPP_23, "-fsyntax-only", "probe.cpp"])?;
        if run.is_some_and(|run| run.ending.is_success()) {
            return Ok(compiler);
        }
    }
    let names: Vec<_> = features.iter().map(|feature| format!("`{}`", feature.name)).collect();
    let why = format!("uses {} from C++23, which no compiler in PATH has; g++ 14 or later does", names.join(" and "));
    Err(build.refusal(&why))
}

/// The expression that names the site's method, or else the only other function of its name.
fn callee(build: &Build, entry: Entry) -> Result<String> {
    let mut found = build.tokens.definitions(entry.name);
    let class = entry.method.class.as_str();
    // The object is on the heap, since a solution may hold a large table as a member.
    let on_an_object = |class: &str| format!("std::make_unique<{class}>()->{}", entry.name);
    if found.iter().any(|definition| definition.scopes == [class] && definition.is_in_a_class) {
        return Ok(on_an_object(class));
    }
    if found.iter().any(|definition| definition.scopes.last() == Some(&class)) {
        found.retain(|definition| definition.scopes.last() == Some(&class));
    }
    let qualified = |scopes: &[&str]| [scopes, &[entry.name]].concat().join("::");
    match &found[..] {
        [only] if only.is_in_a_class => Ok(on_an_object(&only.scopes.join("::"))),
        [only] => Ok(qualified(&only.scopes)),
        // A macro may declare it.
        [] if build.tokens.has(&[class]) => Ok(on_an_object(class)),
        [] => Err(build.refusal(&missing(build.interface, entry.method))),
        several => {
            let names: Vec<_> = several.iter().map(|definition| qualified(&definition.scopes)).collect();
            Err(build.refusal(&format!("has {}; name the class that is to be checked {class}", names.join(" and "))))
        }
    }
}
