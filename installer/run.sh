#!/bin/bash
# Installs missing packages, builds Intray and opens its window. Arguments, such as --demo, go to the window.
set -euo pipefail
top=$(dirname "$(dirname "$(realpath "$0")")")
# shellcheck source=installer/packages.sh
source "$top/installer/packages.sh"

install_packages "${build_packages[@]}" "${recipe_packages[@]}"
cmake -S "$top" --preset release --log-level=WARNING
cmake --build "$top/build/release" --parallel "$(nproc)"
exec "$top/build/release/bin/intray" "$@"
