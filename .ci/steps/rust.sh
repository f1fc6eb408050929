#!/usr/bin/env bash
# The crate's formatting, lints, documentation and tests.
source "$(dirname "$0")/../tools.sh"

cargo fmt --check
cargo clippy --all-targets --locked -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --no-deps --locked
cargo test --locked
