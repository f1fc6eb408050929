#!/usr/bin/env bash
# The soak at its full load, for a short time.
exec bash "$(dirname "$0")/../../benches/soak/run" --seconds 30
