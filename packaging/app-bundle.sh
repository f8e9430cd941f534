#!/usr/bin/env bash
# Builds Itsutsu.app for macOS from a finished binary and the folder that `package-assets` has filled.
#
# Usage: packaging/app-bundle.sh PATH_TO_ITSUTSU ASSETS_FOLDER OUT_FOLDER [SITE_FOLDER]
set -euo pipefail
contents=$3/Itsutsu.app/Contents
mkdir -p "$contents/MacOS" "$contents/Resources"
cp "$1" "$contents/MacOS/itsutsu"
cp "$2/itsutsu.icns" "$contents/Resources/"
[ -z "${4:-}" ] || cp -R "$4" "$contents/Resources/site"
sed "s/@VERSION@/$("$1" --version | cut -d' ' -f2)/" "$(dirname "$0")/Info.plist" >"$contents/Info.plist"
