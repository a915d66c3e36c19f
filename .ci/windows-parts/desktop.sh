#!/bin/bash
# Inside the chroot: runs one Windows program on a new desktop. NAME=VALUE may come first.
export WINEPREFIX=/w/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d;mscms=n'
export PIP_NO_INDEX=1 PIP_FIND_LINKS='Z:\w\wheels' PIP_DISABLE_PIP_VERSION_CHECK=1
export WINEPATH='Z:\w\python\Library\bin'
while [[ $1 == *=* ]]; do
    # Wine needs no locale to be installed, and bash would warn that it is not.
    export "${1?}" 2>/dev/null
    shift
done

rm -f /tmp/display
Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp 3>/tmp/display 2>/dev/null &
until [ -s /tmp/display ]; do sleep 0.1; done
DISPLAY=:$(cat /tmp/display)
export DISPLAY
openbox &>/dev/null &
wineserver --persistent
wineboot &>/dev/null

# Wine's own messages stay apart: tests/windows reads the notifications there.
: >/w/wine.log
: >/w/output.log
wine "$@" </dev/null >>/w/output.log 2>>/w/wine.log &
tail --pid=$! --follow --sleep-interval=0.2 --lines=+1 /w/output.log
wait $!
status=$?
[ $status = 0 ] || grep --invert-match :fixme: /w/wine.log | tail --lines=30
wineserver --kill
wineserver --wait
exit $status
