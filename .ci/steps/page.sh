#!/usr/bin/env bash
# The page: its types and lints, that the built files match their source, and two browsers against a real server.
source "$(dirname "$0")/../tools.sh"

need_debian chromium firefox-esr curl
need_conda grpcurl
npm ci --silent --prefix web
npm run --silent --prefix web check

built=src/server/page/built
rm -rf "$tools/page"
npm run --silent --prefix web build -- "$tools/page"
diff --brief --recursive "$tools/page" "$built" ||
  { echo "$built does not match web/ and proto/; run: npm run --prefix web build" >&2 && exit 1; }

need_server
npm run --silent --prefix web test
npm run --silent --prefix web test:firefox
