#!/bin/sh
# Plays a game with curl alone. Type a letter a line, or pipe them in.
# Usage: sh game.sh [site] [mode]
set -eu
api="${1:-http://localhost:8787}/api/v1"

post() {
  curl --silent --show-error --retry 3 -H 'Accept: text/plain' -d "$2" "$api$1"
}

board=$(post /games "{\"mode\": \"${2:-hurtful}\"}")
printf '%s\n' "$board"
game=$(printf '%s\n' "$board" | sed -n 's/^Game \(.*\)\. To guess:$/\1/p')
[ -n "$game" ] || exit 1

while read -r letter; do
  board=$(post "/games/$game/guesses" "{\"letter\": \"$letter\"}")
  printf '\n%s\n' "$board"
  case $board in *"The word was"*) break ;; esac
done
