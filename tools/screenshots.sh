#!/usr/bin/env bash
# Retakes the pictures in docs/images. Needs ImageMagick.
#
# Usage: xvfb-run -a -s '-screen 0 1280x900x24 -noreset' tools/screenshots.sh PATH_TO_ITSUTSU [FOLDER]
set -euo pipefail
# shellcheck source=tools/window.sh
source "$(dirname "$0")/window.sh"
images=${2:-$(dirname "$0")/../docs/images}
field='mines:16x16:8,8:1108g0040g00000cg02000026i21o0100409260g221310002in0 moves f4,0 f4,1 f9,0 f5,2 f13,2 f0,1 c1,0 c12,2 f12,4 f13,4 f0,5 c11,4 f13,5 c1,5 c11,5 c12,5 c0,6 f6,7 f10,7 f11,7 c11,6 f13,7'
deal='mahjong:turtle:tdb1c6nt9ltfg26eh26sc1ku5ica7msfw3xwwx7lfur2ezszsm7hu1vaojij5u0l3ewk369d3nyh4xmk254otrggpa5ipq7veojvp8qr8vk0nq8ojamp0dyzb4ybx9niyq0d1489zgchrlbf moves 11-143 0-10 1-117 2-123 9-141'
lost=e6d6c3f6c5b4b6f4f5e3d3c4f2c6b5b3d7e7a3c8d8e8a4c7f3a6f7g6f8g8h6g5h5g4h4a5a7g3b7h3h2g7h8h7b8h1f1g2g1a8a2b2a1d2c2c1e1d1b1e2

shoot() {
  xdotool mousemove 1270 890 sleep 1.5
  import -window "$window" -strip -quality 90 -define webp:use-sharp-yuv=true "$images/$1-$language.webp"
}

for look in en:light ja:dark; do
  language=${look%:*}
  "$itsutsu" play othello --text </dev/null >/dev/null
  sql "REPLACE INTO settings VALUES ('language', '$language'), ('theme', '${look#*:}')"

  open_window play mines "$field"
  xdotool key o h
  shoot mines
  open_window play gomoku h8i9j8i8i7h6g9j6f10e11k9i6g6k6l6i10i11h9j7k7 --level 7
  xdotool key o
  shoot gomoku
  open_window play othello f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6 --level 7
  xdotool key o
  shoot othello
  open_window play hasami 'startpos moves 7i7e 6a6e 3i3f 2a2d 8i8g 4a4c 5i5e 1a1b' --level 4
  xdotool key Return
  shoot hasami
  open_window play mahjong "$deal"
  xdotool key o h
  shoot mahjong
  xdotool key ctrl+n
  [ "$language" != en ] || shoot gallery
  open_window
  shoot home
  if [ "$language" = en ]; then
    open_window play othello "$lost"
    xdotool sleep 1 key v sleep 8
    shoot review
    xdotool key t sleep 1 key Right o sleep 3
    shoot study
    sql "REPLACE INTO settings VALUES ('learning', 'gomoku')"
    open_window
    click 560 735
    xdotool sleep 1 key n sleep 4
    shoot lesson
  else
    # Puzzles, then Gomoku's of the day.
    click 200 735
    xdotool sleep 1
    click 560 236
    shoot puzzle
  fi
done
