#!/usr/bin/env bash
# The API's naming and comments, by the rules in proto/buf.yaml, and that it breaks no release.
source "$(dirname "$0")/../tools.sh"

need_conda buf
buf lint proto

# Each release's protos are kept as an image, so that a checkout without history can be checked too:
#   buf build '.git#ref=COMMIT,subdir=proto' --exclude-source-info --output .ci/released/COMMIT.binpb
for image in .ci/released/*.binpb; do
  buf breaking proto --against "$image"
done
