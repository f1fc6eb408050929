#!/usr/bin/env bash
# The soak at its full load for a short time, and then with many workers on a small budget.
set -euo pipefail
soak=$(dirname "$0")/../../benches/soak/run

bash "$soak" --seconds 30
bash "$soak" --seconds 20 --workers 8 --memory-mib 512
