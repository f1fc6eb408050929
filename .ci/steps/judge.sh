#!/usr/bin/env bash
# `check` on solutions in Python, C++ and Java, and every problem's pack against right and wrong ones.
# Arguments go to pytest.
source "$(dirname "$0")/../tools.sh"

need_debian default-jdk-headless g++
need_python
# Python 3.12 limits recursion in a way of its own, which the harness works round.
export PYTHON_3_12=$tools/python-3.12/bin
[[ -d $PYTHON_3_12 ]] ||
  micromamba create --quiet --yes --prefix "${PYTHON_3_12%/bin}" --channel conda-forge python=3.12

harness=src/cli/judge/solution/harness
ruff format --config .ci/pyproject.toml --diff "$harness" .ci/judge/*.py
ruff check --config .ci/pyproject.toml "$harness" .ci/judge/*.py
mypy --config-file .ci/pyproject.toml "$harness/harness.py"
javac -Xlint:all -Werror -d "$tools/harness" "$harness"/*.java
cp .ci/judge/wrong/lintcode-394.past-the-end.cpp "$tools/harness/solution.cpp"
g++ -std=c++20 -fsyntax-only -Wall -Wextra -Werror -I "$tools/harness" \
  -DSTONEWISE_{CLASS=Solution,METHOD=firstWillWin,INPUT=Pile} "$harness/harness.cpp"

need_server
pytest --verbose -p no:cacheprovider .ci/judge "$@"
