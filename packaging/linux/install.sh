#!/bin/sh
# Adds the app to this user's menu and lets it open campaigns. It is a shell script because the built
# app, which carries a copy, needs no Python.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
name=breakdown-desktop
entry=$data/applications/$name.desktop
icon=$data/icons/hicolor/scalable/apps/$name.svg
mime=$data/mime/packages/$name.xml
metainfo=$data/metainfo/local.breakdown_desktop.app.metainfo.xml

fail() {
    printf '%s\n' "$1" >&2
    exit "$2"
}

# One argument of an Exec line. A backslash is escaped once for the quotes and once for the file.
quoted() {
    printf '"%s"' "$(printf '%s' "$1" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')"
}

program() {
    found=$(command -v -- "$1") || found=
    if [ ! -f "$found" ] || [ ! -x "$found" ]; then fail "$1 is not a program that can be run." 1; fi
    quoted "$(CDPATH='' cd -- "$(dirname -- "$found")" && pwd)/$(basename -- "$found")"
}

refresh() {
    for tool in mime:update-mime-database applications:update-desktop-database; do
        [ -d "$data/${tool%:*}" ] || continue
        if command -v "${tool#*:}" >/dev/null; then
            XDG_DATA_HOME=$data "${tool#*:}" "$data/${tool%:*}"
        else
            echo "${tool#*:} is missing, so a double click may not open a campaign." >&2
        fi
    done
    # Desktops look for new icons when this folder changes.
    touch -c "$data/icons/hicolor"
}

case "$#:${1-}" in
1:--remove)
    rm -f -- "$entry" "$icon" "$mime" "$metainfo"
    refresh
    echo "Removed Breakdown Desktop from the menu. Campaigns and backups were left alone."
    exit
    ;;
0:)
    if [ -f "$here/../launch.py" ]; then
        # The system's python3 may be older than the one that set the checkout up.
        python=$(readlink -e -- "$here/../../.venv/bin/python") ||
            fail "Run python3 packaging/launch.py once first, so that it can set the app up." 1
        start="$(quoted "$python") $(quoted "${here%/*}/launch.py")"
    else
        start=$(program "$here/../breakdown")
    fi
    ;;
1:[!-]*) start=$(program "$1") ;;
*) fail "Usage: install.sh [PROGRAM | --remove]" 2 ;;
esac

picture=$here/icon.svg
[ -f "$picture" ] || picture=$here/../../resources/icon.svg
install -D -m 644 -- "$picture" "$icon"
install -D -m 644 -- "$here/$name.mime.xml" "$mime"
install -D -m 644 -- "$here/${metainfo##*/}" "$metainfo"
mkdir -p -- "${entry%/*}"
{
    grep -v '^Exec=' "$here/$name.desktop"
    printf 'Exec=%s %%f\n' "$start"
} >"$entry"
refresh
echo "Added Breakdown Desktop to the menu. A double click opens a .breakdown file."
