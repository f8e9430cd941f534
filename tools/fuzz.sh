#!/usr/bin/env bash
# Fuzzes each parser and protocol in turn, or the ones named, and prints a line for each. Needs cargo-fuzz.
#   tools/fuzz.sh SECONDS [TARGET...]
# What fails is left in fuzz/artifacts/TARGET. FUZZER names a program that is already built.
# With 0 seconds, each target only reads what is in its corpus.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:?usage: tools/fuzz.sh SECONDS [TARGET...]}
shift
targets=("$@")
[ $# -gt 0 ] || mapfile -t targets < <(sed -n 's/^ *"\([a-z-]*\)" => .*/\1/p' fuzz/src/main.rs)

if [ -z "${FUZZER:-}" ]; then
  # The parsers are safe code, so they need overflow checks and assertions, but no sanitizer.
  cargo fuzz build --sanitizer none --codegen-units 16
  FUZZER=fuzz/target/$(rustc --print host-tuple)/release/fuzz
fi

# A Rust program ignores this signal, but libFuzzer's own main does not.
trap '' PIPE

status=0
for target in "${targets[@]}"; do
  corpus=fuzz/corpus/$target
  found=fuzz/artifacts/$target
  rm -rf "$found"
  mkdir -p "$corpus" "$found"
  case $target in
    sgf) seeds='*.[sg]gf' ;;
    header | link) seeds='*.record.txt' ;;
    backup) seeds='backup-*' ;;
    decoding) seeds='*' ;;
    *) seeds="$target.*" ;;
  esac
  find crates/{arena,files,online,store}/tests/data -type f -name "$seeds" -exec cp -t "$corpus" {} +
  cp crates/files/tests/ordinary/* "$corpus"

  # It is started again after each finding. USI allows a hash table of 4 GiB.
  began=$SECONDS
  while :; do
    left=$((seconds - SECONDS + began))
    ITSUTSU_FUZZ=$target "$FUZZER" "$corpus" -artifact_prefix="$found/" -print_final_stats=1 \
      -max_total_time=$left -runs=$((left > 0 ? -1 : 0)) -max_len=4096 -timeout=30 -rss_limit_mb=6000 || sleep 1
    [ $((SECONDS - began)) -lt "$seconds" ] || break
  done >"$found.log" 2>&1
  runs=$(awk '/^stat::number_of_executed_units/ { runs += $2 } END { print runs + 0 }' "$found.log")
  findings=$(find "$found" -type f ! -name 'slow-unit-*' | wc -l)
  echo "$target: $((SECONDS - began)) s, $runs runs, $findings findings"
  [ "$findings" = 0 ] && [ "$runs" -gt 0 ] || status=1
done
exit $status
