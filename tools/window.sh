# shellcheck shell=bash
# Drives the real window with xdotool. Source it with the path of the binary as $1.

itsutsu=$1
ITSUTSU_HOME=$(mktemp -d)
export ITSUTSU_HOME LANGUAGE=en
unset WAYLAND_DISPLAY
pid=
trap 'close_window; rm -rf "$ITSUTSU_HOME"' EXIT

open_window() {
  close_window
  "$itsutsu" "$@" &
  pid=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$pid")
  xdotool windowfocus "$window"
}

# With no chance to save: what was stored by then is all that there is.
close_window() {
  [ -z "$pid" ] || { kill -9 "$pid" && wait "$pid"; } 2>/dev/null || true
  pid=
}

click() {
  xdotool mousemove --window "$window" "$1" "$2" sleep 0.2 click "${3:-1}"
}

sql() {
  sqlite3 -cmd '.timeout 5000' "$ITSUTSU_HOME/itsutsu.sqlite3" "$1"
}

# Waits up to 30 s for the command to print what is expected.
expect() {
  local expected=$1 found
  shift
  for _ in $(seq 150); do
    found=$("$@" 2>&1) || true
    [ "$found" != "$expected" ] || return 0
    sleep 0.2
  done
  echo "$*: expected '$expected', found '$found'" >&2
  return 1
}
