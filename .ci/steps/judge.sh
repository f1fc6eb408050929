#!/usr/bin/env bash
# `check` on solutions in five languages, and every problem's pack against right and wrong ones.
# Arguments go to pytest.
source "$(dirname "$0")/../tools.sh"

need_debian default-jdk-headless g++ make
need_python
# Python 3.12 limits recursion in a way of its own, which the harness works round.
export PYTHON_3_12=$tools/python-3.12/bin
[[ -d $PYTHON_3_12 ]] ||
  micromamba create --quiet --yes --prefix "${PYTHON_3_12%/bin}" --channel conda-forge python=3.12

harness=src/cli/judge/solution/harness
ruff format --config .ci/pyproject.toml --diff "$harness" .ci/judge/*.py
ruff check --config .ci/pyproject.toml "$harness" .ci/judge/*.py
mypy --config-file .ci/pyproject.toml "$harness"/*.py
javac -Xlint:all -Werror -d "$tools/harness" "$harness"/*.java
cp .ci/judge/wrong/lintcode-394.past-the-end.cpp "$tools/harness/solution.cpp"
g++ -std=c++20 -fsyntax-only -Wall -Wextra -Werror -I "$tools/harness" \
  -DSTONEWISE_{CALLEE='Solution().firstWillWin',SHAPES=Number} "$harness/harness.cpp"
cp .ci/judge/right/leetcode-1406.returns-text.c "$tools/harness/solution.c"
gcc -fsyntax-only -Wall -Wextra -Werror -I "$tools/harness" \
  -DSTONEWISE_{CALL='stoneGameIII(NULL,0)',INPUTS=1} "$harness/harness.c"
# The Node.js example already has the tools for JavaScript.
make --silent --directory examples/node node_modules/.package-lock.json
modules=examples/node/node_modules
NODE_PATH=$modules "$modules/.bin/eslint" --config .ci/judge/eslint.config.cjs "$harness/harness.cjs"
"$modules/.bin/tsc" --noEmit --allowJs --checkJs --strict --skipLibCheck --target es2023 --module nodenext \
  --typeRoots "$modules/@types" --types node "$harness/harness.cjs"

need_server
pytest --verbose -p no:cacheprovider .ci/judge "$@"
