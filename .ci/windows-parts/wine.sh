# shellcheck shell=bash disable=SC2016,SC2154
# A Debian 13 chroot with Wine 10 and Windows Python, kept in $cache. Its /w is $cache/w.

# Runs a command in the chroot. Its mounts, and all that it starts, end with it.
inside() {
    unshare --mount --pid --fork --kill-child bash -ec '
        root=$1/root
        mount --bind "$1/w" "$root/w"
        mount --types proc proc "$root/proc"
        mount --rbind /dev "$root/dev"
        exec chroot "$root" env --ignore-environment --chdir=/w/project HOME=/root USER=root \
            LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin:/usr/lib/wine DEBIAN_FRONTEND=noninteractive \
            "${@:2}"' - "$cache" "$@"
}

# Runs a Windows program on a desktop of its own. NAME=VALUE may come first.
windows() {
    inside bash /w/desktop.sh "$@"
}

# Does a step of the set-up unless it has been done.
once() {
    [ -e "$cache/done/$1" ] && return
    echo "Setting up: $1"
    "$1" &>"$cache/set-up.log"
    rm "$cache/set-up.log"
    touch "$cache/done/$1"
}

host_tools() {
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install --yes \
        --no-install-recommends ca-certificates debootstrap git python3-venv
    python3 -m venv --clear "$cache/tools"
    "$cache/tools/bin/pip" install py-rattler==0.30.0
}

debian() {
    rm -rf --one-file-system "$cache/root"
    debootstrap --variant=minbase trixie "$cache/root"
    mkdir -p "$cache/root/w" "$cache/w/project"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$cache/root/usr/sbin/policy-rc.d"
}

wine_and_nsis() {
    # An NSIS installer is a 32-bit program, whatever it installs.
    inside dpkg --add-architecture i386
    inside apt-get update
    inside apt-get -o DPkg::Options::=--force-unsafe-io install --yes --no-install-recommends \
        wine wine64 wine32:i386 fonts-wine fonts-dejavu-core fonts-droid-fallback \
        gcc-mingw-w64-x86-64-win32 xvfb openbox nsis python3
    inside apt-get clean
}

windows_python() {
    rm -rf "$cache/w/python" "$cache/w/icu"
    "$cache/tools/bin/python" "$parts/conda.py" "$cache/w/python" python=3.12
    "$cache/tools/bin/python" "$parts/conda.py" "$cache/w/icu" icu=78
}

# Windows' pip installs from these, since Wine knows nothing of the host's certificates or proxy.
# This pip reads "on Windows only" as for Linux, so such requirements are named here.
wheels() {
    grep --invert-match '"linux"$' packaging/requirements.txt >"$cache/requirements.txt"
    "$cache/tools/bin/pip" download --dest "$cache/w/wheels" --platform win_amd64 \
        --python-version 3.12 --only-binary :all: --requirement "$cache/requirements.txt" \
        hatchling editables pytest pytest-qt hypothesis psutil pillow colorama pefile pywin32-ctypes
}

# Two DLLs that Windows has and Wine needs. Neither goes into a package.
wine_prefix() {
    local system=/w/prefix/drive_c/windows/system32
    rm -rf "$cache/w/prefix"
    inside WINEPREFIX=/w/prefix WINEDLLOVERRIDES=mscoree,mshtml= sh -c 'wineboot && wineserver -w'
    windows reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f
    inside bash -ec '
        system=$1
        cd /tmp
        dll() { x86_64-w64-mingw32-gcc -shared -nostdlib -Wl,-e,0 -o "$system/$1.dll" "${@:2}"; }

        # Qt takes its text converters from the ICU of Windows, whose names carry no version.
        cp /w/icu/Library/bin/icu{uc,dt}78.dll "$system"
        x86_64-w64-mingw32-objdump -p "$system/icuuc78.dll" | grep -oP "\bucnv_\w+(?=_78$)" |
            sort -u | sed "s/.*/& = icuuc78.&_78/; 1i EXPORTS" >icuuc.def
        dll icuuc icuuc.def

        # Wine aborts when Qt asks for the colour profile of the screen. This one has none.
        echo "int none(void) { return 0; }" >mscms.c
        printf "%s = none\n" OpenColorProfileW CloseColorProfile WcsCreateIccProfile \
            GetColorProfileFromHandle | sed "1i EXPORTS" >mscms.def
        dll mscms mscms.c mscms.def

        cp /usr/share/fonts/truetype/{dejavu,droid}/*.ttf "$system/../Fonts"' - "$system"
}

set_up() {
    once host_tools
    once debian
    once wine_and_nsis
    once windows_python
    cmp --silent packaging/requirements.txt "$cache/done/requirements.txt" ||
        rm -f "$cache/done/wheels"
    once wheels
    cp packaging/requirements.txt "$cache/done"
    copy_project
    cp "$parts/desktop.sh" "$cache/w"
    once wine_prefix
}

# Windows works on a copy, since its environments have the same names as those of Linux.
copy_project() {
    git ls-files -z --cached --others --exclude-standard |
        tar --create --null --files-from - --ignore-failed-read | replace_project
}

replace_project() {
    find "$cache/w/project" -mindepth 1 -maxdepth 1 \
        ! -name .venv ! -name build ! -name dist -exec rm -rf {} +
    tar --extract --directory "$cache/w/project"
}
