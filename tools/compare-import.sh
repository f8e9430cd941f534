#!/usr/bin/env bash
# Times two builds, turn about, at importing a folder of .wtb files and at starting with those stored, and then the
# second at taking over the first's store.
#
# Usage: xvfb-run -a -s '-screen 0 1280x900x24 -noreset' tools/compare-import.sh OLD_ITSUTSU NEW_ITSUTSU FOLDER
set -euo pipefail
builds=("$1" "$2")
files=("$3"/*.wtb)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset WAYLAND_DISPLAY

# Runs a command with a store in $1, and adds its milliseconds to the file $2.
timed() {
  local began
  began=$(date +%s%N)
  ITSUTSU_HOME=$1 "${@:3}" >/dev/null
  echo $((($(date +%s%N) - began) / 1000000)) >>"$2"
}

median() {
  sort -n "$1" | sed -n "$((($(wc -l <"$1") + 1) / 2))p"
}

# The window is shown once its first frame has been drawn.
first_frame() {
  "$1" &
  until xdotool search --onlyvisible --pid $!; do :; done
  kill -9 $!
  wait $! 2>/dev/null || true
}

for file in "${files[@]}"; do
  for build in 0 1; do
    timed "$work/$build" "$work/import-$build" "${builds[build]}" import othello "$file"
  done
done
for _ in $(seq "${LAUNCHES:-21}"); do
  for build in 0 1; do
    timed "$work/$build" "$work/start-$build" first_frame "${builds[build]}"
  done
done
for build in 0 1; do
  store=$work/$build/itsutsu.sqlite3
  echo "${builds[build]}: $(sqlite3 "$store" 'SELECT count(*) FROM games') games," \
    "imported in $(($(paste -sd+ "$work/import-$build"))) ms, $(stat -c %s "$store") bytes," \
    "first frame in $(median "$work/start-$build") ms"
done

timed "$work/0" "$work/update" "$2" import othello "${files[0]}"
echo "Taking over: $(cat "$work/update") ms, $(sqlite3 "$work/0/itsutsu.sqlite3" 'SELECT count(*) FROM games') games," \
  "$(stat -c %s "$work/0/itsutsu.sqlite3") bytes"
