//! Time against row length, drawn to `docs/speed.svg`.

use std::fmt::Write;

use stonewise::Kind;

use crate::common::{rows::row, textbook};
use crate::solvers::solve;
use crate::timing::best;

const LENGTHS: [usize; 11] =
    [100, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 3_000_000, 10_000_000];
/// The table needs 400 MB here.
const LONGEST_TABLE: usize = 10_000;
const FAMILIES: [(&str, &str); 3] = [("periodic", "#b26a00"), ("heavy-tail", "#2e7d32"), ("uniform", "#1565c0")];

fn x(length: usize) -> f64 {
    70.0 + ((length as f64).log10() - 2.0) * 100.0
}

fn y(seconds: f64) -> f64 {
    50.0 - seconds.log10() * 50.0
}

fn curve(svg: &mut String, name: &str, colour: &str, points: &[(usize, f64)], label_drop: f64) -> std::fmt::Result {
    let path: Vec<_> = points.iter().map(|&(length, seconds)| format!("{:.1},{:.1}", x(length), y(seconds))).collect();
    let (length, seconds) = points[points.len() - 1];
    writeln!(svg, r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="2"/>"#, path.join(" "))?;
    writeln!(
        svg,
        r#"<text x="{:.0}" y="{:.0}" fill="{colour}">{name}</text>"#,
        x(length) + 8.0,
        y(seconds) + label_drop
    )
}

fn draw() -> Result<String, std::fmt::Error> {
    let mut svg = String::new();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 410" font-family="sans-serif" font-size="13">"#
    )?;
    writeln!(svg, r#"<rect width="720" height="410" fill="white"/>"#)?;
    writeln!(svg, r#"<text x="70" y="24" font-weight="bold">Stone Game V: time to solve a row</text>"#)?;
    for (power, label) in (-6..).zip(["1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s"]) {
        let y = y(10f64.powi(power));
        writeln!(
            svg,
            r##"<path d="M70 {y:.0}H570" stroke="#ddd"/><text x="62" y="{y:.0}" dy="4" text-anchor="end">{label}</text>"##
        )?;
    }
    for (power, label) in (2..).zip(["100", "1,000", "10,000", "100,000", "1,000,000", "10,000,000"]) {
        let x = x(10usize.pow(power));
        writeln!(
            svg,
            r##"<path d="M{x:.0} 50V350" stroke="#ddd"/><text x="{x:.0}" y="370" text-anchor="middle">{label}</text>"##
        )?;
    }
    writeln!(svg, r#"<text x="320" y="396" text-anchor="middle">stones</text>"#)?;

    let table = LENGTHS.into_iter().take_while(|&length| length <= LONGEST_TABLE);
    let table: Vec<_> =
        table.map(|length| (length, best(|| row("uniform", length, 1), |row| textbook::split_row(&row)).0)).collect();
    curve(&mut svg, "the O(n²) table, uniform", "#c62828", &table, 4.0)?;
    for ((family, colour), label_drop) in FAMILIES.into_iter().zip([4.0, -4.0, 14.0]) {
        let points = LENGTHS.map(|length| (length, solve(Kind::SplitRow, &row(family, length, 1)).0));
        curve(&mut svg, &format!("stonewise, {family}"), colour, &points, label_drop)?;
    }
    Ok(svg + "</svg>\n")
}

pub fn write() {
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/speed.svg"), draw().unwrap()).unwrap();
    println!("Wrote docs/speed.svg.");
}
