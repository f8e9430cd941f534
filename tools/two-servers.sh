#!/usr/bin/env bash
# Runs docs/hosting.md's own nginx configuration, with TLS, in a network namespace. Games are played through it while
# one server is down, and after a third has been added. Needs nginx, openssl, sqlite3 and iproute2.
#
# Usage: tools/two-servers.sh PATH_TO_ITSUTSU
set -euo pipefail
[ -n "${HAS_OWN_NETWORK:-}" ] || HAS_OWN_NETWORK=1 exec unshare --net "$0" "$@"
itsutsu=$(realpath "$1") page=$(realpath "$(dirname "$0")/../docs/hosting.md") rooms=24
work=$(mktemp -d)
declare -A pids
trap 'kill "${pids[@]}"; wait; rm -rf "$work"' EXIT
cd "$work"
ip link set lo up
export LANGUAGE=en SSL_CERT_FILE=$work/authority.pem

stop() {
  for name; do
    kill "${pids[$name]}"
    wait "${pids[$name]}" || true
    unset "pids[$name]"
  done
}

await_port() {
  until (: <"/dev/tcp/127.0.0.1/$1") 2>/dev/null; do sleep 0.1; done
}

serve() {
  for port; do
    ITSUTSU_HOME=itsutsu-$port "$itsutsu" serve --listen "127.0.0.1:$port" >/dev/null 2>&1 &
    pids[$port]=$!
    await_port "$port"
  done
}

# The argument edits the page's configuration.
proxy() {
  {
    echo "pid nginx.pid; events {} http { access_log access.log;"
    awk '/^```/ { inside = /nginx/; next } inside' "$page" | sed "$1"
    echo "}"
  } >nginx.conf
  nginx -p "$work" -c nginx.conf -e error.log -g 'daemon off;' &
  pids[nginx]=$!
  await_port 443
}

# Who, their lines, and what to play.
play() {
  printf '%b' "$2" | ITSUTSU_HOME=$1 "$itsutsu" play --text "${@:3}" 2>&1
}

# How many rooms say this to their guest.
count_saying() {
  while read -r link; do play guest 'record\n' "$link" || true; done <links | grep -c "$1" || true
}

check() {
  echo "$1: $2"
  test "${@:2}"
}

key=(-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1)
openssl req -x509 "${key[@]}" -subj /CN=Authority -keyout authority.key -out authority.pem 2>/dev/null
openssl req -x509 "${key[@]}" -subj /CN=localhost -keyout itsutsu.key -out itsutsu.pem -CA authority.pem -CAkey authority.key \
  -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE 2>/dev/null

serve 5858 5859
proxy ''
for _ in $(seq $rooms); do
  link=$(play host '' othello --invite https://localhost | grep 'seat=')
  play guest '' "$link" >/dev/null
  play host 'f5\n' "$link" >/dev/null
  echo "$link"
done >links
first=$(sqlite3 itsutsu-5858/rooms.sqlite3 'SELECT count(*) FROM rooms')
check "Rooms that have their move" "$(count_saying '^f5$')" = $rooms
check "Rooms on the first server" "$first" -gt 0 -a "$first" -lt $rooms
check "Keys in the proxy's log" "$(grep -cFf <(sed 's/.*seat=//' links) access.log || true)" = 0
check "Refused by a client that does not trust the certificate" "$(SSL_CERT_FILE=$work/itsutsu.key count_saying 'cannot be reached')" = $rooms

stop 5859
check "With the second down, rooms that play on" "$(count_saying '^f5$')" = "$first"
check "Rooms that are said not to exist" "$(count_saying 'no such room')" = 0

serve 5859 5860
stop nginx
proxy 's/.*:5859.*/&\n server 127.0.0.1:5860 max_fails=0;/'
check "With an empty third, rooms that are said not to exist" "$(count_saying 'no such room')" -gt 0

stop 5858 5859 5860
awk '/^cp itsutsu-/ { inside = 1 } /^```/ { inside = 0 } inside' "$page" | bash -e
serve 5858 5859 5860
check "Once it has been given every room, rooms that have their move" "$(count_saying '^f5$')" = $rooms
