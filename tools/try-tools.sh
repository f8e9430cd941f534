#!/usr/bin/env bash
# Runs the docs' commands for trainers and benchmarks at their smallest, so that none can rot. One that has no
# small size is only started. Needs a display, and `cargo build --workspace --examples --bins`.
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/..")
PATH=$checkout/target/debug:$checkout/target/debug/examples:$PATH
itsutsu=$(command -v itsutsu)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

runs() {
  "$@" >log 2>&1 || { cat log; echo "Failed: $*"; exit 1; }
}

starts() {
  local status=0
  timeout 4 "$@" >log 2>&1 || status=$?
  [ $status = 0 ] || [ $status = 124 ] || { cat log; echo "Failed: $*"; exit 1; }
}

runs coach-lab othello curve 3 --games 4
runs coach-lab gomoku ladder 2 --games 4
runs gomoku-lab openings 2 2026
runs mines-lab play first.bin --games 50 --seed 1
runs mines-lab fit critic.bin first.bin
runs mines-lab play second.bin --games 50 --seed 2 --critic critic.bin
runs mines-lab fit network.bin second.bin --critic critic.bin
runs mines-lab rate 'preset=expert start=safe' --games 20 --seed 3 --network network.bin --critic critic.bin
runs mines-lab odds "$checkout/crates/games/mines/tests/data/probabilities.jsonl"
runs benchmark turtle 10

starts coach-lab hasami cost --games 1
starts coach-lab othello agreement cache
starts gomoku-lab train --seed 1 --out network.bin
starts hasami-lab train --seed 1 --out weights.bin
starts othello-lab train --seed 1 --folder .
starts othello-lab book
starts versus_random
starts window-bench "$itsutsu"
starts "$checkout/tools/input-growth.sh" "$itsutsu"
echo "The tools run."
