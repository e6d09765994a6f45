#!/usr/bin/env bash
# Brings the .ts files up to date with the sources: those beside this script, or those in the directory given.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
root=$(dirname "$here")
files=${1:-$here}

# The wordings of errors stand in a table of macros, which lupdate would not expand.
causes=$(mktemp --suffix=.cpp)
trap 'rm -f "$causes"' EXIT
cpp -P -D'INTRAY_CAUSE(name, kind, wording)=QT_TRANSLATE_NOOP("Cause", wording);' "$root/core/base/causes.inc" >"$causes"

extract() {
    "${LUPDATE:-/usr/lib/qt6/bin/lupdate}" -silent -locations none -no-obsolete -source-language en \
        -disable-heuristic similartext -extensions cpp,h -I "$root" -I "$root/core" \
        "$root/ui" "$root/app" "$root/core/settings" "$root/converters" "$causes" "$@"
}

for file in "$files"/intray_*.ts; do
    if [[ $file == *_en.ts ]]; then
        extract -pluralonly -ts "$file"
    else
        extract -ts "$file"
    fi
done
