#!/usr/bin/env bash
# The crate's formatting, lints, documentation and tests, with each set of features.
source "$(dirname "$0")/../tools.sh"

most_library_packages=10

cargo fmt --check
cargo clippy --all-targets --locked -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --no-deps --locked
cargo test --locked

# These only leave items out, so the tests above cover them.
for feature in script server; do
  cargo clippy --locked --no-default-features --features $feature --all-targets -- -D warnings
done

library=(--locked --no-default-features)
cargo clippy "${library[@]}" --all-targets -- -D warnings
cargo test "${library[@]}"
cargo run "${library[@]}" --example play_and_review
# A user's debug build is not optimised as ours is, and the deepest search must still fit a thread's stack.
cargo test "${library[@]}" --config profile.dev.package.stonewise.opt-level=0 --test solvers defeats_the_search |
  grep ' 1 passed'

packages=$(cargo tree "${library[@]}" --edges normal,build --target all --prefix none --no-dedupe | sort -u)
if (($(wc -l <<<"$packages") > most_library_packages)) || grep -E '^(tonic|tokio|clap|prost)' <<<"$packages"; then
  echo "The library alone may need $most_library_packages packages, and none of the server's. It needs:" >&2
  echo "$packages" >&2
  exit 1
fi
