# A player's desktop, for `run`. It is outside the chroot, so that it lends the game no library.
# shellcheck shell=bash disable=SC2154

# The same path inside the chroot and outside.
session=$work/session
home=$session/home

environment=(
    "PATH=/usr/bin:/bin" "LANG=C.UTF-8" "HOME=$home" "XDG_RUNTIME_DIR=$session"
    "DBUS_SESSION_BUS_ADDRESS=unix:path=$session/bus" "PULSE_SERVER=unix:$session/pulse/native"
    "GSETTINGS_BACKEND=memory"
)

as_player() { chroot --userspec=nobody:nogroup "$1" env -i "${environment[@]}" "${@:2}"; }
outside() { as_player / "$@"; }
inside() { as_player "$root" "$@"; }

await() {
    local deadline=$((SECONDS + 60))
    until "$@" &>/dev/null; do
        [ $SECONDS -lt $deadline ] || { echo "Waited in vain for: $*" && return 1; }
        sleep 0.2
    done
}

start_desktop() {
    install --directory --owner=nobody --mode=700 "$session" "$home"
    mount --bind --mkdir "$session" "$root$session"
    mount --bind "$root/tmp" /tmp
    install --directory --mode=1777 /tmp/.X11-unix

    outside Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1280x800x24 >"$work/display" &
    await test -s "$work/display"
    environment+=("DISPLAY=:$(<"$work/display")")
    outside dbus-daemon --session --nofork "--address=unix:path=$session/bus" &
    await test -S "$session/bus"
    outside openbox --sm-disable --startup "touch $session/managed" &
    outside pulseaudio -n --exit-idle-time=-1 --disable-shm \
        --load="module-null-sink norewinds=1" --load=module-native-protocol-unix &
    await outside pactl info
    await test -e "$session/managed"
    outside speech-dispatcher --run-single --timeout 0 &
    await test -S "$session/speech-dispatcher/speechd.sock"
}

start_orca() {
    outside mkdir "$session/orca"
    # Orca would buffer its log in blocks.
    cat >"$session/orca/orca-customizations.py" <<END
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
END
    outside /usr/libexec/at-spi-bus-launcher --launch-immediately &
    await test -d "$session/at-spi"
    outside orca --user-prefs "$session/orca" --disable braille --debug-file "$session/orca.log" &
    await grep -qsi "ORCA: Starting Atspi" "$session/orca.log"
}

# Since the game last started, for languages have words in common.
orca_said() { tail --bytes "+$log_at_start" "$session/orca.log" | grep -aiE "SPEECH OUTPUT.*$1"; }

# Whether anything but silence is played in the three seconds around pressing these keys.
is_audible() {
    outside timeout 3 parec --raw --latency-msec=50 --device=@DEFAULT_MONITOR@ >"$work/heard" &
    await test -s "$work/heard"
    press "$@"
    wait $! || true
    local loud
    loud=$(tr -d '\0' <"$work/heard" | wc -c)
    rm "$work/heard"
    echo "$loud bytes of sound"
    [ "$loud" -gt 1000 ]
}

press() { outside xdotool key --delay 40 "$@"; }
active_title() { outside xdotool getactivewindow getwindowname; }
game_is_active() { [[ $(active_title) == *Klondike* ]]; }

start_game() { start_until game_is_active "$@"; }

start_until() {
    log_at_start=$(stat --format=%s "$session/orca.log" 2>/dev/null || echo 1)
    inside klondike-qt "${@:2}" &
    game=$!
    await "$1"
    # The window manager names the window active a moment before Qt gives it the keys.
    sleep 1
}

quit_game() {
    press ctrl+q
    await test ! -e "/proc/$game"
    wait "$game"
    [ ! -e "$home/.local/state/klondike-qt/log/errors.log" ]
}
