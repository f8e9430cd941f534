#!/usr/bin/env bash
# Cuts the embedded fonts down to the characters that the app shows. Run it when the glyph test
# fails after a message or a lesson has changed. Debian has Noto in fonts-noto-cjk and fonts-noto-cjk-extra.
# Needs a recent fonttools: 4.38 keeps every variant of a kanji, which makes the fonts a fifth larger.
#
# Usage: tools/subset-fonts.sh FOLDER_WITH_NOTO_CJK_TTC_FILES YUJI_SYUKU_TTF [FOLDER]
set -euo pipefail
noto=$(realpath "$1")
yuji=$(realpath "$2")
fonts=$(realpath "${3:-$(dirname "$0")/../crates/app/fonts}")
cd "$(dirname "$0")/.."
text=$(mktemp)
trap 'rm -f "$text"' EXIT

subset() {
  pyftsubset "$1" --font-number=0 --text-file="$text" --output-file="$fonts/$2" \
    --layout-features=kern --no-hinting --name-IDs='*'
}

echo '0123456789-:./~?' >"$text"
subset "$noto/NotoSansCJK-Bold.ttc" digits.otf

echo '歩と一二三四五六七八九萬東南西北發中春夏秋冬梅蘭菊竹つ完' >"$text"
subset "$yuji" brush.ttf

cat crates/words/locales/*/*.ftl crates/courses/lessons/*/*.toml >"$text"
awk 'BEGIN { for (c = 32; c < 127; c++) printf "%c", c; print "›…·×–" }' >>"$text"
subset "$noto/NotoSerifCJK-SemiBold.ttc" serif.otf
subset "$noto/NotoSansCJK-Regular.ttc" sans-small.otf

# On the desktop, the text face also has JIS X 0208's symbols, kana and level 1 kanji, for file names and the like.
LC_ALL=C awk 'BEGIN { for (row = 161; row <= 207; row++) if (row <= 165 || row >= 176)
  for (cell = 161; cell <= 254; cell++) printf "%c%c\n", row, cell }' | { iconv -c -f EUC-JP -t UTF-8 || true; } >>"$text"
subset "$noto/NotoSansCJK-Regular.ttc" sans.otf
