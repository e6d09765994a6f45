#!/bin/bash
# Runs the benchmarks named, or all of them: tests/bench/run.sh [peers|recipes|width|growth|window|lsm|CASE]...
# Files go below $TMPDIR. $ROUNDS sets the runs of each case, and $BUILD_DIR names a build to use as it is.
set -euo pipefail
cd "$(dirname "$(realpath "$0")")/../.."
# shellcheck source=installer/packages.sh
source installer/packages.sh
# shellcheck source=tests/bench/stopwatch.sh
source tests/bench/stopwatch.sh
# shellcheck source=tests/bench/cases.sh
source tests/bench/cases.sh
# shellcheck source=tests/bench/recipe_cases.sh
source tests/bench/recipe_cases.sh

install_packages "${build_packages[@]}" "${test_packages[@]}" "${bench_packages[@]}"
if [[ -z ${BUILD_DIR:-} ]]; then
    cmake --preset release --log-level=WARNING
    cmake --build --preset release --parallel "$(nproc)" --target benchmarks
fi
build=$(realpath "${BUILD_DIR:-build/release}")
export PATH="$build/bin:$build/tests:$PATH" QT_QPA_PLATFORM=offscreen

(($#)) || set -- peers recipes width growth window lsm
for name; do
    case $name in
    peers) race "${ROUNDS:-5}" "${peer_cases[@]}" ;;
    recipes) race "${ROUNDS:-3}" "${recipe_cases[@]}" ;;
    width) race "${ROUNDS:-3}" "${width_cases[@]}" ;;
    growth | window | lsm) "${name}_bench" ;;
    *) race "${ROUNDS:-3}" "$name" ;;
    esac
done
