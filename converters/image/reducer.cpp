#include "converters/image/reducer.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstring>
#include <numbers>
#include <numeric>
#include <span>
#include <vector>

#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define INTRAY_VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define INTRAY_VECTORISED
#endif

namespace intray::converter::image {
namespace {

constexpr int lobes = 3;
/// The loops take this many taps at a time.
constexpr int tapsAtOnce = 4;
using Pixel = float __attribute__((vector_size(4 * sizeof(float))));

double lanczos(double x) {
    const double angle = x * std::numbers::pi;
    if (std::abs(x) >= lobes)
        return 0;
    return x == 0 ? 1 : lobes * std::sin(angle) * std::sin(angle / lobes) / (angle * angle);
}

/// For each place along one axis of the result, the weights of `taps` places of
/// the source, from `first` on. Those past the source's end weigh nothing.
struct Filter {
    Filter(int length, double extent, int averaged, int resultLength) : first(resultLength) {
        const double step = extent / resultLength, width = std::max(step, 1.0);
        // Averaging blurs by a known amount, which this much of the neighbours
        // takes back.
        const double sharpening = (1 - 1.0 / (averaged * averaged)) / 24;
        taps = (static_cast<int>(std::ceil(2 * lobes * width)) + tapsAtOnce - 1) / tapsAtOnce * tapsAtOnce;
        weights.resize(std::size_t(taps) * resultLength);
        std::vector<double> plain(taps + 2);
        for (int i = 0; i < resultLength; ++i) {
            const double centre = (i + 0.5) * step - 0.5;
            first[i] = std::max(0, static_cast<int>(std::floor(centre - taps / 2.0)) + 1);
            for (int tap = -1; tap <= taps; ++tap)
                plain[tap + 1] = lanczos((first[i] + tap - centre) / width);
            const std::span own(&weights[std::size_t(i) * taps], std::min(taps, length - first[i]));
            for (std::size_t tap = 0; tap < own.size(); ++tap)
                own[tap] = float((1 + 2 * sharpening) * plain[tap + 1] - sharpening * (plain[tap] + plain[tap + 2]));
            const float sum = std::accumulate(own.begin(), own.end(), 0.0F);
            for (float& weight : own)
                weight /= sum;
        }
    }

    const float* at(int i) const { return &weights[std::size_t(i) * taps]; }

    int taps;
    std::vector<int> first;
    std::vector<float> weights;
};

INTRAY_VECTORISED void addRows(const std::uint8_t* const* rows, const float* weights, std::size_t length,
                               float* __restrict sums) {
    const std::uint8_t *a = rows[0], *b = rows[1], *c = rows[2], *d = rows[3];
    for (std::size_t i = 0; i < length; ++i)
        sums[i] +=
            weights[0] * float(a[i]) + weights[1] * float(b[i]) + weights[2] * float(c[i]) + weights[3] * float(d[i]);
}

/// Every pixel is taken as four bands, so both rows need room for one more.
INTRAY_VECTORISED void reduceRow(const float* row, const Filter& filter, std::size_t bands, float* __restrict result) {
    const float* weights = filter.weights.data();
    for (const int first : filter.first) {
        const float* source = row + first * bands;
        Pixel sum{};
        for (int tap = 0; tap < filter.taps; tap += tapsAtOnce, weights += tapsAtOnce, source += tapsAtOnce * bands) {
            Pixel p[tapsAtOnce];
            for (int i = 0; i < tapsAtOnce; ++i)
                std::memcpy(&p[i], source + i * bands, sizeof(Pixel));
            sum += (p[0] * weights[0] + p[1] * weights[1]) + (p[2] * weights[2] + p[3] * weights[3]);
        }
        std::memcpy(result, &sum, sizeof sum);
        result += bands;
    }
}

INTRAY_VECTORISED void roundRow(const float* row, std::size_t length, std::uint8_t* __restrict result) {
    // Truncating after adding a half is wrong only below zero, where all is
    // clamped.
    for (std::size_t i = 0; i < length; ++i) // NOLINTNEXTLINE(bugprone-incorrect-roundings)
        result[i] = static_cast<std::uint8_t>(std::clamp(static_cast<int>(row[i] + 0.5F), 0, 255));
}

} // namespace

void reduce(const Rows& rows, QSize size, std::uint8_t* result) {
    assert(rows.bands >= 1 && rows.bands <= 4 && !size.isEmpty());
    const Filter across(rows.size.width(), rows.extent.width(), rows.averaged, size.width());
    const Filter down(rows.size.height(), rows.extent.height(), rows.averaged, size.height());
    const std::size_t bands = rows.bands, length = rows.size.width() * bands, resultLength = size.width() * bands;
    const int held = std::min(down.taps, rows.size.height());
    std::vector<std::uint8_t> ring(held * length);
    const auto row = [&](int y) { return &ring[y % held * length]; };
    std::vector<float> sums(length + across.taps * bands + 4), reduced(resultLength + 4);

    int read = 0;
    for (int y = 0; y < size.height(); ++y) {
        const int first = down.first[y];
        while (read < std::min(first + down.taps, rows.size.height()))
            rows.readNext(row(read++));
        std::ranges::fill(sums, 0);
        for (int tap = 0; tap < down.taps; tap += tapsAtOnce) {
            const std::uint8_t* some[] = {row(first + tap), row(first + tap + 1), row(first + tap + 2),
                                          row(first + tap + 3)};
            addRows(some, down.at(y) + tap, length, sums.data());
        }
        reduceRow(sums.data(), across, bands, reduced.data());
        roundRow(reduced.data(), resultLength, result + y * resultLength);
    }
    assert(read == rows.size.height());
}

} // namespace intray::converter::image
