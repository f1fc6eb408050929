#!/usr/bin/env bash
# The API's naming and comments, by the rules in proto/buf.yaml.
source "$(dirname "$0")/../tools.sh"

need_conda buf
buf lint proto
