#!/usr/bin/env bash
# Linters and type checkers for everything that is not Rust.
source "$(dirname "$0")/../tools.sh"

need_debian shellcheck
shellcheck --external-sources --source-path=SCRIPTDIR .ci/run .ci/tools.sh .ci/steps/*.sh benches/*/run python/generate-stubs

need_python
typed=(.ci/harness benches/soak benches/datasets benches/speed/*.py examples/python/*.py)
ruff format --config .ci/pyproject.toml --diff "${typed[@]}" .ci/tests
ruff check --config .ci/pyproject.toml "${typed[@]}" .ci/tests
mypy --config-file .ci/pyproject.toml "${typed[@]}"

# Building the TypeScript examples runs tsc.
need_examples
make --silent --directory examples/node lint
make --silent --directory examples/go lint
make --silent --directory examples/browser lint
