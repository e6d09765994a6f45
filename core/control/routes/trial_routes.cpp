#include "base/errors.h"
#include "base/files.h"
#include "control/requests/folder_requests.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"
#include "process/processor.h"
#include "settings/name_pattern.h"
#include "settings/settings_text.h"

#include <fmt/format.h>

namespace intray {
namespace {

Result<TrialReport> runTrial(const Context& context, const TryProcessor& request, const Path& place, const Task& task) {
    FileSystem& fs = context.fs;
    INTRAY_LET(const auto edits, withAbsolutePaths(fs, request.settings));
    INTRAY_LET(const std::string text,
               newSettings(join(place, "tree"), edits, request.command, context.catalog.recipes()));
    INTRAY_LET(const Settings settings, parseSettings(text, "trial", context.places()));
    const auto processor = makeProcessor(fs, settings);
    if (const auto ready = processor->check(); !ready)
        return TrialReport{.reason = ready.error().message};

    INTRAY_LET(const Path sample, fs.resolve(request.sample));
    if (isWithin(place, sample))
        return errorOf(Cause::SampleIsIntrays, sample);
    const std::string_view name = nameOf(sample);
    const Path input = join(join(place, "input"), name);
    INTRAY_TRY(makeDirectories(fs, Path(parentOf(input)), 0700));
    INTRAY_TRY(copyTree(fs, sample, input, CopyTimes::Yes, task));

    const Millis start = context.clock.steady();
    const Outcome outcome =
        runToEnd(*processor, {.input = input,
                              .resultName = expandPattern(settings.outputPattern, {name, context.clock.now(), 1}),
                              .scratch = join(place, "result"),
                              .stop = task.stop,
                              .threads = std::thread::hardware_concurrency()});
    if (outcome.verdict == Outcome::Verdict::Interrupted)
        return cancelled();
    TrialReport report{.succeeded = outcome.verdict == Outcome::Verdict::Done,
                       .reason = outcome.error.message,
                       .printed = outcome.printed,
                       .took = context.clock.steady() - start};
    for (const Product& product : outcome.products) {
        report.results.push_back(product.name);
        INTRAY_TRY(walk(fs, product.path, [&](const Path&, const Stat& stat) {
            report.resultBytes += stat.kind == FileKind::File ? stat.size : 0;
            return Result<>();
        }));
    }
    return report;
}

Result<TrialReport> tryProcessor(Context& context, const TryProcessor& request, const Task& task) {
    const Path place = join(context.places().cache, fmt::format("trial-{}", randomName()));
    auto report = runTrial(context, request, place, task);
    (void)removeTree(context.fs, place);
    return report;
}

} // namespace

void addTrialRoutes(Router& router) {
    router.on<TryProcessor>(tryProcessor);
}

} // namespace intray
