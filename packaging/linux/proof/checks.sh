# What a player does with the installed game, for `run`.
# shellcheck shell=bash disable=SC2154

saved() { jq --exit-status "$1" "$home/.local/share/klondike-qt/games.json"; }

preferred() { jq --exit-status "$1" "$home/.config/klondike-qt/settings.json"; }

set_preference() {
    local file=$home/.config/klondike-qt/settings.json settings
    settings=$(jq "$1" "$file")
    echo "$settings" >"$file"
}

win_a_game() {
    local keys
    # A move such as t3-f1 is the source's key, Space and the target's key.
    keys=$(inside klondike-cli deal --deal 1 | inside klondike-cli solve - | jq -r '.moves[]' |
        sed -E 's/f1/F5/g; s/f2/F6/g; s/f3/F7/g; s/f4/F8/g; s/t//g; s/-/ space /')
    start_game --deal 1
    # shellcheck disable=SC2086
    press $keys
    # In any version of the file.
    await saved '.records["1"].results == "w" or
        (.results[0] | tostring | test(" 1 standard \\S+ w |\"won\""))'
    quit_game
}

ask_the_solver() {
    start_game --deal 1
    press d shift+i
    await saved '.game.helped'
    quit_game
}

# The last of three draws is taken back, so that there is a move to redo.
play_before_the_upgrade() {
    win_a_game
    set_preference '.theme = "dark" | .text_size = 125 | .keys = {"draw": ["X"]}'
    start_game --deal 7 --turn 3
    press x x x ctrl+z
    await saved '.game.index == 2 and .game.steps == "d d d"'
    quit_game
    saved . >"$work/games-before"
    cp "$home/.config/klondike-qt/settings.json" "$work/settings-before"
}

resume() {
    start_game
    press ctrl+y x
    await saved '.game.index == 4 and .game.steps == "d d d d"'
    quit_game
    local before=$work/games-before moves
    saved ".game.start == $(jq .game.start "$before") and .game.number == 7"
    saved '[.results[][:2]] == [[1, "won"], [3, "lost"]]'
    # The won game's moves, from version 1, 2 or 3 of the file.
    moves=$(jq --exit-status '.records["1"].fewest_moves //
        (.results[0] | (strings |= split(" "))[5] | tonumber)' "$before")
    saved "(.earlier_bests[\"1\"].moves // .results[0][5]) == $moves"
    # Every setting is as it was, though more may have been added.
    preferred "contains($(jq 'del(.geometry, .version)' "$work/settings-before"))"
}

forget_the_player() { rm -r "$home/.local/share/klondike-qt" "$home/.config/klondike-qt"; }
first_page_is_active() { [[ $(active_title) == "How do you play?"* ]]; }

# The focus starts on Large print, and Classic is to its left.
answer_the_first_page() {
    forget_the_player
    start_until first_page_is_active
    press Left space
    await preferred '.face == "traditional"'
    await game_is_active
    quit_game
}

open_a_puzzle() {
    inside klondike-cli puzzle 1 | jq --exit-status .tableau
    start_game --puzzle 1
    await puzzle_is_active
    quit_game
}

puzzle_is_active() { [[ $(active_title) == *Puzzle* ]]; }

win_as_a_new_player() {
    forget_the_player
    win_a_game
}

no_box() { ! outside xdotool search --onlyvisible --name 'could not start'; }
close_the_box() { press Return && no_box; }

show_a_box() {
    local status=0
    inside klondike-qt /no-such-file.json || status=$?
    [ $status = 2 ]
    await outside xdotool search --onlyvisible --name 'could not start'
    await close_the_box
}

open_a_dialog() {
    start_game
    press ctrl+comma
    await outside xdotool search --onlyvisible --name '^Preferences'
    press Escape
    await game_is_active
    quit_game
}

hear_sounds() {
    start_game --deal 2
    if is_audible 1 space Escape; then return 1; fi
    quit_game
    set_preference '.sounds = true'
    start_game
    await is_audible 1 space Escape
    quit_game
    set_preference '.sounds = false'
}

hear_the_voice() {
    start_game
    if is_audible t; then return 1; fi
    press v
    await is_audible t
    quit_game
    set_preference '.voice = false'
}

start_on_wayland() {
    outside weston --backend=headless-backend.so --socket=wayland --shell=kiosk-shell.so &
    await test -S "$session/wayland"
    inside env -u DISPLAY WAYLAND_DISPLAY=wayland WAYLAND_DEBUG=1 klondike-qt 2>"$work/wayland" &
    await grep -E 'wl_surface.[0-9]+\.attach\(wl_buffer' "$work/wayland"
    grep 'set_app_id("klondike-qt")' "$work/wayland"
    kill "$(head -n 1 "$home/.local/share/klondike-qt/running.lock")"
    wait $! || true
}

# The second card that deal 1 draws is the four of spades.
hear_orca() {
    start_game --deal 1
    await orca_said 'stock'
    press d d
    await orca_said '(4|four) of spades'
    quit_game
}

hear_language() {
    local spades grammar=$root/usr/lib/klondike-qt/_internal/klondike_qt/data/translations/klondike_$1.toml
    spades=$(sed -n '/^suits = /{s/.*"\(.*\)"\].*/\1/p;q}' "$grammar")
    [ -n "$spades" ]
    [ -s "$root/usr/lib/klondike-qt/_internal/PySide6/Qt/translations/qtbase_$1.qm" ]
    start_game --deal 1 --language "$1"
    press ctrl+r d d
    await orca_said "$spades"
    quit_game
}
