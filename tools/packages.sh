# shellcheck shell=sh
# Sourced by the other scripts: installs the Debian packages that are missing.

BUILD_PACKAGES="gcc libc6-dev pkg-config libsdl2-dev"
TEST_PACKAGES="$BUILD_PACKAGES xvfb xdotool x11-xkb-utils x11-xserver-utils libxml2-utils chromium fonts-dejavu-core fonts-vlgothic zip sox git"

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian. Make sure that you have its equivalents of: $*" >&2
        return
    fi
    missing=""
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing" >&2
    [ "$(id -u)" = 0 ] && as_root="" || as_root="sudo"
    $as_root apt-get update -qq
    # shellcheck disable=SC2086 # One word for each package.
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

# Lets the compiler's allocator ask Linux for huge pages, which saves about a tenth of a build.
use_huge_pages() {
    [ ! -d /sys/kernel/mm/transparent_hugepage ] || export MALLOC_CONF="${MALLOC_CONF-thp:always,metadata_thp:always}"
}
