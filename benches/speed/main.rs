//! The product beside its baselines, in one run. `cargo bench -- NAME...` runs only the named sections.

#[path = "../budget/clock.rs"]
mod clock;
mod command_line;
#[path = "../../tests/common/mod.rs"]
mod common;
mod game_files;
mod games;
mod kept_tables;
mod piles;
mod plot;
mod problems;
mod rivals;
mod service;
mod solvers;
mod timing;

/// A name for the command line, and what prints its table.
type Section = (&'static str, fn());

fn main() {
    let sections = [
        solvers::SECTIONS,
        rivals::SECTIONS,
        games::SECTIONS,
        piles::SECTIONS,
        game_files::SECTIONS,
        problems::SECTIONS,
        service::SECTIONS,
        kept_tables::SECTIONS,
        command_line::SECTIONS,
    ]
    .concat();
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let names: Vec<&str> = sections.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("{unknown:?} is no section; use {}", names.join(", "));
        std::process::exit(2);
    }
    for (name, run) in sections.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|each| each == name)) {
        println!("\n## {name}\n");
        run();
    }
}
