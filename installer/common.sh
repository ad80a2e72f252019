# Sourced by the other scripts. Leaves them in the root of the project.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# For Clang's tools, which would otherwise take Debian's older C++ library.
export GCC_INSTALL_DIR=$(dirname "$("${CXX:-c++}" -print-libgcc-file-name)")

# install_packages SECTION: installs what is missing of one section of packages.txt.
install_packages() {
    local wanted missing=() as_root=() package
    wanted=$(awk -v section="[$1]" '/^\[/ { on = $0 == section; next } on && NF && !/^#/' installer/packages.txt)
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get. Make sure that it has its own builds of:" $wanted >&2
        return
    fi
    for package in $wanted; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed) != 0 ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists that this machine has." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build [TARGET...]: builds the release preset; everything if no target is named.
build() {
    install_packages build
    cmake --preset release --log-level=WARNING >&2
    cmake --build --preset release --parallel "$(nproc)" --target "${@:-all}" >&2
}
