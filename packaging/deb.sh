#!/usr/bin/env bash
# Builds a .deb from a finished binary and the folder that `package-assets` has filled.
#
# Usage: packaging/deb.sh PATH_TO_ITSUTSU ASSETS_FOLDER OUT.deb [SITE_FOLDER]
set -euo pipefail
binary=$1 assets=$2 here=$(dirname "$0")
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
chmod 755 "$root"
share=$root/usr/share

install -D -m 755 "$binary" "$root/usr/games/itsutsu"
install -D -m 644 "$here/itsutsu.desktop" "$share/applications/itsutsu.desktop"
install -D -m 644 "$here/itsutsu.xml" "$share/mime/packages/itsutsu.xml"
install -D -m 644 "$assets/itsutsu.bash" "$share/bash-completion/completions/itsutsu"
install -D -m 644 "$assets/_itsutsu" "$share/zsh/vendor-completions/_itsutsu"
install -D -m 644 "$assets/itsutsu.fish" "$share/fish/vendor_completions.d/itsutsu.fish"
install -D -m 644 -t "$share/man/man6" "$assets"/*.6
gzip -9n "$share/man/man6"/*.6
for icon in "$assets"/icon-*.png; do
  side=$(basename "$icon" .png | cut -d- -f2)
  install -D -m 644 "$icon" "$share/icons/hicolor/${side}x$side/apps/itsutsu.png"
done
[ -z "${4:-}" ] || install -D -m 644 -t "$share/itsutsu/site" "$4"/*
install -d "$share/doc/itsutsu" "$root/DEBIAN"
cat "$here/../LICENSE-MIT" "$here/../crates/app/fonts/OFL.txt" >"$share/doc/itsutsu/copyright"

# The window's libraries are loaded at run time, so no tool can find them in the binary.
cat >"$root/DEBIAN/control" <<CONTROL
Package: itsutsu
Version: $("$binary" --version | cut -d' ' -f2)
Architecture: $(dpkg --print-architecture)
Maintainer: The Itsutsu project
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: libc6 (>= $(getconf GNU_LIBC_VERSION | cut -d' ' -f2)), libgcc-s1, libfontconfig1, libgl1, libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0, libxrender1
Recommends: xdg-desktop-portal | zenity
Section: games
Priority: optional
Description: five classic games, with a coach
 Minesweeper, Gomoku, Othello, Mahjong solitaire and Hasami shogi, in English
 and Japanese, with fair deals, strong engines, reviews and puzzles.
CONTROL
dpkg-deb --root-owner-group -Z"${DEB_COMPRESSION:-xz}" --build "$root" "$3"
