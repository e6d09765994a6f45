#include "ui/shell/demo.h"

#include "base/files.h"
#include "control/requests/folder_requests.h"

#include <condition_variable>
#include <fmt/format.h>
#include <random>

namespace intray::ui {
namespace {

constexpr int tableTicks = 7;
constexpr int beatsOnTheTable = 12;
/// A demo that is left open must not fill the disk.
constexpr int mostFiles = 20'000;
constexpr std::uint64_t longestQueue = 100;

constexpr std::string_view stampScript = R"(
if grep -q ENCRYPTED "$1"; then
    echo "error: file is encrypted" >&2
    exit 1
fi
for page in 1 2 3 4; do
    echo "stamping page $page of 4"
    sleep "$page_seconds"
done
{ echo PAID; cat "$1"; } > "$2"
)";

Result<> rest(Millis length, const Task& task) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, task.stop, std::chrono::milliseconds(length), [] { return false; });
    return task.stopped() ? cancelled() : Result<>();
}

std::string document(int number, bool encrypted) {
    std::mt19937 random(static_cast<unsigned>(number));
    std::string text = fmt::format("Document {}{}\n", number, encrypted ? " ENCRYPTED" : "");
    for (auto lines = 20 + random() % 200; lines > 0; --lines)
        text += fmt::format("item {:05}  {:3} x {:6.2f}\n", random() % 100'000, 1 + random() % 40,
                            static_cast<double>(random() % 20'000) / 100);
    return text;
}

} // namespace

Result<> Demo::setUp() {
    const Path stamp = join(place_, "stamp");
    const double pageSeconds = static_cast<double>(beat_) / oneSecond / 4;
    INTRAY_TRY(createFile(fs_, stamp, fmt::format("page_seconds={:.3f}{}", pageSeconds, stampScript)));
    INTRAY_TRY(makeDirectories(fs_, join(place_, "Samples")));
    const auto add = [&](const std::string& name, std::vector<SettingEdit> settings, std::vector<std::string> command) {
        settings.insert(settings.end(), {{"wait_ms", "0"},
                                         {"store.log_size", "2 MiB"},
                                         {"store.usage_limit", "64 MiB"},
                                         {"store.index_write_buffer_size", "64 KiB"},
                                         {"backup.to", join(place_, "Backup/" + name)}});
        return service_.call(AddFolder{name, join(place_, "Watched/" + name), std::move(settings), std::move(command)});
    };
    INTRAY_TRY(add(invoices,
                   {{"enabled", "false"}, {"workers", "1"}, {"batch_size", "1"}, {"output_pattern", "%F_out"}},
                   {"sh", stamp, "{input}", "{output}"}));
    INTRAY_TRY(add(scans, {{"processor", "compress"}}, {}));
    return {};
}

Result<> Demo::drop(const std::string& folder, int first, int count, const Task& task) {
    DropFiles request{folder};
    for (int number = first; number < first + count; ++number) {
        const Path name = folder == invoices ? fmt::format("file{}", number) : fmt::format("scan{:04}.txt", number);
        request.sources.push_back(join(place_, "Samples/" + name));
        INTRAY_TRY(createFile(fs_, request.sources.back(), document(number, number % 17 == 3)));
    }
    const auto dropped = service_.call(request, task);
    for (const Path& sample : request.sources)
        INTRAY_TRY(fs_.removeFile(sample));
    return dropped ? Result<>() : dropped.error();
}

Result<> Demo::playTable(const Task& task) {
    INTRAY_TRY(drop(invoices, 1, 4, task));
    for (int tick = 1; tick <= tableTicks; ++tick) {
        INTRAY_TRY(rest(beat_, task));
        INTRAY_LET(const FolderStatus status, service_.call(GetStatus{invoices}, task));
        if (status.enabled) // The user has taken over.
            break;
        if (tick == 6)
            INTRAY_TRY(drop(invoices, 5, 1, task));
        INTRAY_TRY(service_.call(Step{invoices}, task));
    }
    return {};
}

Result<> Demo::topUp(const std::string& folder, int& next, int count, const Task& task) {
    const auto status = service_.call(GetStatus{folder}, task);
    if (!status || status->engine.state != State::Running || next > mostFiles ||
        status->engine.latest.folders[indexOf(Folder::Input)].count > longestQueue)
        return {};
    return drop(folder, std::exchange(next, next + count), count, task);
}

Result<> Demo::keepFlowing(const Task& task) {
    int nextScan = 1;
    int nextInvoice = 6;
    for (int beat = 0;; ++beat) {
        if (beat == beatsOnTheTable)
            INTRAY_TRY(service_.call(SetPaused{invoices, false}, task));
        INTRAY_TRY(topUp(scans, nextScan, 4 + beat * 7 % 24, task));
        if (beat % 4 == 0)
            INTRAY_TRY(topUp(invoices, nextInvoice, 2 + beat / 4 % 3, task));
        INTRAY_TRY(rest(beat_, task));
    }
}

} // namespace intray::ui
