//! `judge` on the largest inputs of every problem's pack, by the processor time of its process.

use std::fs;
use std::mem::MaybeUninit;
use std::path::Path;

use tempfile::TempDir;

use crate::Section;
use crate::common::stonewise;
use crate::timing::{header, show};

pub const SECTIONS: &[Section] = &[("problems", largest_inputs)];

const TARGET_SECONDS: f64 = 2.0;

fn largest_inputs() {
    let listed = String::from_utf8(stonewise().arg("problems").output().unwrap().stdout).unwrap();
    let names = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let mut times: Vec<(f64, &str)> = names.map(|name| (slowest_answer(name), name)).collect();
    times.sort_by(|one, other| other.0.total_cmp(&one.0));
    header(&["problem", "its slowest input"]);
    times.iter().for_each(|&(seconds, name)| println!("| `{name}` | {} |", show(seconds)));
    let within = times.iter().filter(|&&(seconds, _)| seconds <= TARGET_SECONDS).count();
    println!("\n{within} of {} are within {}.", times.len(), show(TARGET_SECONDS));
}

fn slowest_answer(problem: &str) -> f64 {
    let pack = TempDir::new().unwrap();
    assert!(stonewise().args(["tests", problem]).arg(pack.path()).output().unwrap().status.success());
    let paths = fs::read_dir(pack.path()).unwrap().map(|entry| entry.unwrap().path());
    let largest = paths.filter(|path| path.to_string_lossy().ends_with("-largest.in"));
    largest.map(|input| answer_seconds(problem, &input)).reduce(f64::max).unwrap()
}

fn answer_seconds(problem: &str, input: &Path) -> f64 {
    let began = children_seconds();
    let printed = stonewise().args(["judge", problem]).arg(input).output().unwrap().stdout;
    assert!(printed == fs::read(input.with_extension("out")).unwrap(), "{problem}");
    children_seconds() - began
}

#[allow(unsafe_code, reason = "the standard library has no clock of processor time")]
fn children_seconds() -> f64 {
    let mut usage = MaybeUninit::<libc::rusage>::zeroed();
    // SAFETY: the pointer is to a live `rusage`, for which zeroes are a valid value.
    let usage = unsafe {
        assert_eq!(libc::getrusage(libc::RUSAGE_CHILDREN, usage.as_mut_ptr()), 0);
        usage.assume_init()
    };
    [usage.ru_utime, usage.ru_stime].iter().map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6).sum()
}
