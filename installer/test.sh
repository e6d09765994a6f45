#!/bin/bash
# Installs missing packages, builds Intray and runs every test. It needs no display, and shares its build with run.sh.
# Arguments go to ctest: `installer/test.sh -R store` runs the store's tests.
set -euo pipefail
cd "$(dirname "$(realpath "$0")")/.."
# shellcheck source=installer/packages.sh
source installer/packages.sh

install_packages "${build_packages[@]}" "${test_packages[@]}"
cmake --preset release --log-level=WARNING
cmake --build --preset release --parallel "$(nproc)" --target all tests

status=0
ctest --preset release --parallel "$(nproc)" --no-tests=error "$@" || status=$?
# CTest counts programs; each of them holds many tests.
awk '/::(init|cleanup)TestCase\(\)/ { next }
     /^PASS /  { passed++ }
     /^FAIL! / { failed++ }
     /^SKIP /  { skipped++ }
     END { printf "%d tests run: %d passed, %d failed; %d skipped\n", passed + failed, passed, failed, skipped }' \
    build/release/Testing/Temporary/LastTest.log
exit "$status"
