#include "tests/faults/sweep.h"

#include <fmt/format.h>

namespace intray::test {
namespace {

using enum Fault::Kind;

constexpr std::size_t mostLines = 40;
/// A second fault strikes within this many operations of the first, which covers opening a store and recovering.
constexpr unsigned recoverySpan = 70;

/// A first fault, and whether a power cut follows it during recovery.
struct Mishap {
    std::string_view name;
    Fault first;
    bool thenCut = false;
};

constexpr std::array<Mishap, 11> mishaps{{
    {"kill", {Kill}},
    {"cut", {PowerCut}},
    {"cut-store", {.kind = PowerCut, .trees = Tail::Everything}},
    {"cut-tree", {.kind = PowerCut, .stores = Tail::Everything}},
    {"cut-torn", {.kind = PowerCut, .trees = Tail::Some, .stores = Tail::Some}},
    {"full", {DiskFull}},
    {"error", {IoError}},
    {"kill+cut", {Kill}, true},
    {"cut+cut", {.kind = PowerCut, .trees = Tail::Some, .stores = Tail::Some}, true},
    {"full+cut", {DiskFull}, true},
    {"error+cut", {IoError}, true},
}};

Trial trialOf(unsigned seed, std::uint64_t point, const Mishap& mishap) {
    std::seed_seq seeds{seed, static_cast<unsigned>(point), static_cast<unsigned>(&mishap - mishaps.data())};
    std::mt19937 random(seeds);
    Trial trial{{mishap.first}, static_cast<unsigned>(random())};
    trial.faults.front().after = point;
    const auto anyTail = [&] { return static_cast<Tail>(random() % 3); };
    if (mishap.thenCut)
        trial.faults.push_back({PowerCut, random() % recoverySpan, anyTail(), anyTail()});
    return trial;
}

SweepTotals totalsOf(const Verdict& verdict, const std::string& name) {
    SweepTotals totals{.trials = 1, .failedTrials = !verdict.findings.lines.empty()};
    totals.findings.counts = verdict.findings.counts;
    if (totals.failedTrials != 0)
        totals.findings.lines = {fmt::format("{}: {}", name, fmt::join(verdict.findings.lines, "; "))};
    return totals;
}

} // namespace

void SweepTotals::add(const SweepTotals& more) {
    points += more.points;
    trials += more.trials;
    failedTrials += more.failedTrials;
    for (std::size_t kind = 0; kind < findings.counts.size(); ++kind)
        findings.counts[kind] += more.findings.counts[kind];
    for (const std::string& line : more.findings.lines)
        if (findings.lines.size() < mostLines)
            findings.lines.push_back(line);
}

std::string SweepTotals::summary() const {
    using enum Findings::Kind;
    return fmt::format("{} fault points, {} trials: {} lost, {} twice, {} partial, {} other findings", points, trials,
                       findings.count(Lost), findings.count(Twice), findings.count(Partial), findings.count(Other));
}

SweepTotals Sweep::run(const Subject& subject) const {
    const Verdict clean = subject(seed, {.flaw = flaw});
    SweepTotals totals = totalsOf(clean, fmt::format("{}/0/none", seed));
    if (totals.failedTrials != 0 && flaw == Flaw::None)
        return totals;
    std::mt19937 random(seed);
    for (std::uint64_t point = 0; point < clean.points; ++point) {
        const std::uint64_t before = totals.trials;
        for (const Mishap& mishap : mishaps) {
            if (random() % oneIn != 0)
                continue;
            Trial trial = trialOf(seed, point, mishap);
            trial.flaw = flaw;
            totals.add(totalsOf(subject(seed, trial), fmt::format("{}/{}/{}", seed, point, mishap.name)));
        }
        totals.points += totals.trials != before;
    }
    return totals;
}

std::vector<unsigned> sweptSeeds() {
    const QStringList ends = qEnvironmentVariable("INTRAY_SWEEP").split('-');
    std::vector<unsigned> seeds;
    for (unsigned seed = ends.size() > 1 ? ends.front().toUInt() : 1; seed <= ends.back().toUInt(); ++seed)
        seeds.push_back(seed);
    return seeds;
}

SweepTotals replay(const Subject& subject, const std::string& trialName) {
    const QStringList parts = QString::fromStdString(trialName).split('/');
    const unsigned seed = parts.value(0).toUInt();
    const auto mishap = std::ranges::find(mishaps, parts.value(2).toStdString(), &Mishap::name);
    Trial trial = mishap == mishaps.end() ? Trial() : trialOf(seed, parts.value(1).toUInt(), *mishap);
    trial.trace = true;
    return totalsOf(subject(seed, trial), trialName);
}

} // namespace intray::test
