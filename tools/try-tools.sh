#!/usr/bin/env bash
# Runs the docs' commands for trainers, benchmarks and scripts at their smallest, so that none can rot. One that has
# no small size is only started, and a peer that Debian lacks has a stand-in.
# Needs a display, what .ci/run installs, and `cargo build --workspace --examples --bins`.
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/..")
PATH=$checkout/target/debug:$checkout/target/debug/examples:$PATH
itsutsu=$(command -v itsutsu)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

runs() {
  timeout 600 "$@" >log 2>&1 || { cat log; echo "Failed: $*"; exit 1; }
}

starts() {
  local status=0
  timeout 4 "$@" >log 2>&1 || status=$?
  [ $status = 0 ] || [ $status = 124 ] || { cat log; echo "Failed: $*"; exit 1; }
}

runs coach-lab othello curve 3 --games 4
runs coach-lab gomoku ladder 2 --games 4
runs coach-lab mines problems --games 5
cp log problems.tsv
runs coach-lab mines explain <problems.tsv
runs coach-lab mines sift <problems.tsv
runs gomoku-lab openings 2 2026
runs mines-lab play first.bin --games 50 --seed 1
runs mines-lab fit critic.bin first.bin
runs mines-lab play second.bin --games 50 --seed 2 --critic critic.bin
runs mines-lab fit network.bin second.bin --critic critic.bin
runs mines-lab rate 'preset=expert start=safe' --games 20 --seed 3 --network network.bin --critic critic.bin
runs mines-lab odds "$checkout/crates/games/mines/tests/data/probabilities.jsonl"
runs study_costs 100
runs server-bench --games 2 --moves 1 --fast-games 2
runs benchmark turtle 10 sed 's/.*/1 0.001/'

stand_in() {
  printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"
}
stand_in edax 'echo " 11, 0:01.0, 1"; grep -qx quit || true'
echo '-----OX--XO----- X; B1:-10;' >position.obf
runs othello-lab edax "$itsutsu" ./edax position.obf
stand_in baseline 'while read -r _; do echo 5i5h; done'
printf 'position startpos\ngo btime 0 wtime 0 byoyomi 100 depth 5\n' >orders
runs grep -x 'bestmove 5i5h' <(hasami-lab usi ./baseline <orders)
stand_in counter "itsutsu perft hasami 5 --json | sed 's/.*nodes\":\([0-9]*\).*/\1/'"
starts hasami-lab perft "$itsutsu" ./counter

runs "$checkout/tools/screenshots.sh" "$itsutsu" .
runs "$checkout/tools/subset-fonts.sh" /usr/share/fonts/opentype/noto "$checkout/crates/app/fonts/brush.ttf" .
runs ls home-en.webp sans.otf

starts coach-lab hasami cost --games 1
starts coach-lab othello agreement cache --games 1
starts coach-lab gomoku reasons other-cache --games 1
starts gomoku-lab train --seed 1 --out network.bin
starts hasami-lab train --seed 1 --out weights.bin
starts othello-lab train --seed 1 --folder .
runs othello-lab book --positions 20 --depth 4
cp log book.txt
runs grep -q '^F5[DF]6' book.txt
starts versus_random
starts mines-lab deals "$itsutsu" /usr/games/sgt-mines
starts window-bench "$itsutsu"
mkdir base && cp "$checkout/crates/files/tests/data/othello-wtb.wtb" base
starts window-bench "$itsutsu" --import base
LAUNCHES=1 runs "$checkout/tools/compare-import.sh" "$itsutsu" "$itsutsu" base
starts "$checkout/tools/input-growth.sh" "$itsutsu"
echo "The tools run."
