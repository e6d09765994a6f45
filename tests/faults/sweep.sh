#!/bin/bash
# Builds the fault sweep with AddressSanitizer and assertions. It needs the packages that installer/test.sh installs.
#   sweep.sh                               the quick slice of both parts
#   sweep.sh stories FIRST-LAST            fifty stories from each of these seeds
#   sweep.sh workloads FIRST-LAST [TEST]   every fault at every point of each workload, from each of these seeds
set -euo pipefail
cd "$(dirname "$(realpath "$0")")/../.."

cmake --preset sweep --log-level=WARNING
cmake --build --preset sweep --parallel "$(nproc)" --target faults_story_test faults_sweep_test

export INTRAY_SWEEP=${2:-} QTEST_FUNCTION_TIMEOUT=86400000
case ${1:-} in
stories) exec build/sweep/tests/faults_story_test "${@:3}" ;;
workloads) exec build/sweep/tests/faults_sweep_test "${@:3}" ;;
"") exec ctest --test-dir build/sweep --tests-regex '^faults_' --parallel 2 --output-on-failure --no-tests=error ;;
*) echo "usage: $0 [stories|workloads FIRST-LAST]" >&2 && exit 2 ;;
esac
