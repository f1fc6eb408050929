# Sourced by the steps. Each need_* function installs something unless it is already there.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools=$PWD/target/ci
mkdir -p "$tools"

need_debian() {
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  (
    # Debian starts a package's daemon on installation unless this policy forbids it.
    policy=/usr/sbin/policy-rc.d
    if [[ ! -e $policy ]]; then
      trap 'rm "$policy"' EXIT
      printf '#!/bin/sh\nexit 101\n' >"$policy"
      chmod +x "$policy"
    fi
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
  )
}

need_conda() {
  local program=$1
  command -v "$program" >/dev/null && return
  [[ -x $tools/$program/bin/$program ]] ||
    micromamba create --quiet --yes --prefix "$tools/$program" --channel conda-forge "$program"
  PATH=$tools/$program/bin:$PATH
}

# Puts the Python tools, the harness and freshly generated stubs within reach.
need_python() {
  [[ -x $tools/venv/bin/pip ]] || python3 -m venv "$tools/venv"
  PATH=$tools/venv/bin:$PATH
  pip install --quiet --requirement .ci/requirements.txt
  mkdir -p "$tools/stubs"
  python -m grpc_tools.protoc --proto_path=proto \
    --{python,grpc_python,mypy,mypy_grpc}_out="$tools/stubs" proto/stonewise/v1/*.proto 2> >(grep -v '^Writing' >&2)
  export PYTHONPATH=$PWD/.ci:$tools/stubs
}

need_examples() {
  # Without the 1-5 package, apt picks a protobuf runtime too old for protoc-gen-go's output.
  need_debian make golang-go golang-google-grpc-dev golang-github-golang-protobuf-1-5-dev \
    protobuf-compiler protoc-gen-go protoc-gen-go-grpc
  local language
  for language in python node go browser; do
    make --silent --directory "examples/$language"
  done
}

# Set STONEWISE_BINARY to test a server that is already built.
need_server() {
  if [[ -z ${STONEWISE_BINARY:-} ]]; then
    cargo build --release --locked
    export STONEWISE_BINARY=${CARGO_TARGET_DIR:-$PWD/target}/release/stonewise
  fi
}
