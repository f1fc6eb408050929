#!/usr/bin/env bash
# The Python package: its stubs, lints and types, its tests on the wheel, and the two other ways to install it.
source "$(dirname "$0")/../tools.sh"

need_python
# The other steps' stubs are also called stonewise.
unset PYTHONPATH
root=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
export CARGO_TARGET_DIR=$root/target/python PYTHONDONTWRITEBYTECODE=1

python/generate-stubs "$outside"
if ! diff --recursive --brief --exclude __pycache__ {"$outside",python}/stonewise/v1; then
  echo "The package's stubs do not match proto/. Run python/generate-stubs." >&2
  exit 1
fi
rm -r "$outside/stonewise"

ruff format --config .ci/pyproject.toml --diff python
ruff check --config .ci/pyproject.toml python
cargo fmt --manifest-path python/Cargo.toml --check
cargo clippy --manifest-path python/Cargo.toml --locked -- -D warnings
(cd python && mypy stonewise benches)

maturin build --manifest-path python/Cargo.toml --release --out "$outside"
maturin sdist --manifest-path python/Cargo.toml --out "$outside"
cd "$outside"
pip install --quiet --no-deps --target wheel ./*-abi3-*.whl
PYTHONPATH=wheel python -m mypy.stubtest stonewise._native
PYTHONPATH=$outside/wheel pytest --quiet "$root/python/tests"

# These only prove the packaging, so they are not optimised.
export MATURIN_PEP517_ARGS="--profile dev"
works='
import stonewise, stonewise.v1.analysis_service_pb2_grpc
assert stonewise.Game("leetcode-1025", 2).solve().winner == "first"
assert stonewise.label("take-ends", [[3, 9, 1, 2]]).values.tolist() == [7]
stonewise.env("take-ends").reset()'
pip install --quiet --no-deps --no-build-isolation --no-cache-dir --target source ./*.tar.gz
PYTHONPATH=source python -c "$works"

# An empty environment gets only what the package declares. The repository is a new one, so that it holds the files as
# they are now, and a checkout without history can be checked too.
git init --quiet repository
git -C repository --work-tree "$root" add Cargo.toml README.md benches build.rs examples proto python src tests
git -C repository -c user.name=CI -c user.email=ci@example.invalid commit --quiet --message "The files under test"
python -m venv empty
empty/bin/pip install --quiet "stonewise[rl,grpc] @ git+file://localhost$outside/repository#subdirectory=python"
empty/bin/python -c "$works"
