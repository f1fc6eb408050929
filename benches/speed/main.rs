//! The product beside its baselines, in one run. `cargo bench -- NAME...` runs only the named sections.

#[path = "../../tests/common/mod.rs"]
mod common;
mod plot;
mod service;
mod solvers;
mod timing;

const SECTIONS: &[(&str, fn())] = &[
    ("table", solvers::split_row_against_table),
    ("long", solvers::long_standard_rows),
    ("awkward", solvers::long_awkward_rows),
    ("explain", solvers::explain_and_replay),
    ("games", solvers::other_games),
    ("slowest", solvers::slowest_rows),
    ("service", service::throughput),
    ("memory", service::peak_memory),
    ("cancel", service::cancellation),
    ("plot", plot::write),
];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let names: Vec<&str> = SECTIONS.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("{unknown:?} is no section; use {}", names.join(", "));
        std::process::exit(2);
    }
    for (name, run) in SECTIONS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|each| each == name)) {
        println!("\n## {name}\n");
        run();
    }
}
