#include "settings/keys.h"

#include "settings/command_line.h"
#include "settings/hours.h"
#include "settings/key_binding.h"
#include "settings/name_filter.h"
#include "settings/name_pattern.h"

namespace intray {
namespace {

using enum KeyGroup;
using key_binding::bound;

constexpr std::uint64_t secondsAYear = 365 * oneDay / oneSecond;
constexpr std::uint64_t mostDays = 100'000;
constexpr std::uint64_t largestSize = MiB * GiB;

template <Result<> (*check)(std::string_view)>
Result<> checkText(const Value& value) {
    return check(std::get<std::string>(value));
}

Result<> checkCommandValue(const Value& value) {
    const auto& command = std::get<std::vector<std::string>>(value);
    return command.empty() ? Result<>() : checkCommand(command);
}

Result<> checkFilter(const Value& value) {
    INTRAY_TRY(NameFilter::make(std::get<std::vector<std::string>>(value), {}));
    return {};
}

Result<> checkHours(const Value& value) {
    INTRAY_TRY(Hours::parse(std::get<std::string>(value)));
    return {};
}

std::vector<Key> everydayKeys() {
    return {
        bound<&Settings::path>(
            {.name = "path",
             .type = KeyType::Directory,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Location"),
             .help = QT_TRANSLATE_NOOP("Settings",
                                       "The directory that holds input, stage, output, failure and preserve.")}),
        bound<&Settings::enabled>(
            {.name = "enabled",
             .type = KeyType::Flag,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Enabled"),
             .help = QT_TRANSLATE_NOOP("Settings", "When off, the folder is paused, also after a restart.")}),
        bound<&Settings::processor>(
            {.name = "processor",
             .type = KeyType::Choice,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Processor"),
             .help = QT_TRANSLATE_NOOP("Settings",
                                       "What is done to each file. A command or a recipe implies \"command\".")}),
        bound<&Settings::command>(
            {.name = "command",
             .type = KeyType::Command,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Command"),
             .help = QT_TRANSLATE_NOOP(
                 "Settings",
                 "A program and its arguments, run with no shell. {input}, {output} and {outdir} become paths."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "none"),
             .check = checkCommandValue}),
        bound<&Settings::recipe>(
            {.name = "recipe",
             .type = KeyType::Text,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Recipe"),
             .help = QT_TRANSLATE_NOOP(
                 "Settings", "A ready converter, which brings its own options, filter, result name and time limit."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "none")}),
        bound<&Settings::workers>(
            {.name = "workers",
             .type = KeyType::Number,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Jobs at once"),
             .help = QT_TRANSLATE_NOOP(
                 "Settings",
                 "How many jobs run at the same time. Folders that leave it unset share the cores in turn."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "the number of cores"),
             .least = 1,
             .most = 1024}),
        bound<&Settings::waitMs>(
            {.name = "wait_ms",
             .type = KeyType::Number,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Quiet time"),
             .help = QT_TRANSLATE_NOOP("Settings",
                                       "For how many milliseconds a file must stay unchanged before it is ready."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "5000; 30000 on a network file system"),
             .most = oneDay}),
        bound<&Settings::include>(
            {.name = "include",
             .type = KeyType::List,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Take only"),
             .help = QT_TRANSLATE_NOOP(
                 "Settings", "Names to process: wildcards in any letter case, or regular expressions after \"re:\"."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "all"),
             .check = checkFilter}),
        bound<&Settings::exclude>(
            {.name = "exclude",
             .type = KeyType::List,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Ignore"),
             .help = QT_TRANSLATE_NOOP(
                 "Settings", "Names to leave alone, written the same way. A list given here replaces the default one."),
             .check = checkFilter}),
        bound<&Settings::subfolders>(
            {.name = "subfolders",
             .type = KeyType::Choice,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Dropped folders"),
             .help = QT_TRANSLATE_NOOP(
                 "Settings", "A dropped folder is one job, or each file in it is a job and keeps its relative path.")}),
        bound<&Settings::outputPattern>(
            {.name = "output_pattern",
             .type = KeyType::Text,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Result name"),
             .help = QT_TRANSLATE_NOOP(
                 "Settings",
                 "%F is the stem, %E the extension, %Y %M %D %H %m %s %l the date and time, %J the job and %R random."),
             .check = checkText<checkNamePattern>}),
        bound<&Settings::preserve>(
            {.name = "preserve",
             .type = KeyType::Flag,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Keep processed sources"),
             .help =
                 QT_TRANSLATE_NOOP("Settings", "When off, a source that was processed well is kept in history only.")}),
        bound<&Settings::hours>(
            {.name = "hours",
             .type = KeyType::Text,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Working hours"),
             .help =
                 QT_TRANSLATE_NOOP("Settings", "When jobs may start, in local time, such as \"Mon-Fri 18:00-07:00\"."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "always"),
             .check = checkHours}),
        bound<&Settings::forwardTo>(
            {.name = "forward_to",
             .type = KeyType::Text,
             .group = Everyday,
             .label = QT_TRANSLATE_NOOP("Settings", "Forward to"),
             .help =
                 QT_TRANSLATE_NOOP("Settings", "The watched folder whose input takes the results in place of output."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "none")}),
    };
}

std::vector<Key> advancedKeys() {
    return {
        bound<&Settings::outputSubfolder>(
            {.name = "output_subfolder",
             .type = KeyType::Text,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Subfolder for results"),
             .help = QT_TRANSLATE_NOOP("Settings", "Where in output results go, such as %Y/%M/%D."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "none"),
             .check = checkText<checkSubfolderPattern>}),
        bound<&Settings::failureSubfolder>(
            {.name = "failure_subfolder",
             .type = KeyType::Text,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Subfolder for failures"),
             .help = QT_TRANSLATE_NOOP("Settings", "Where in failure the failed sources and their notes go."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "none"),
             .check = checkText<checkSubfolderPattern>}),
        bound<&Settings::preserveSubfolder>(
            {.name = "preserve_subfolder",
             .type = KeyType::Text,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Subfolder for sources"),
             .help = QT_TRANSLATE_NOOP("Settings", "Where in preserve the processed sources go."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "none"),
             .check = checkText<checkSubfolderPattern>}),
        bound<&Settings::preserveOnFailure>(
            {.name = "preserve_on_failure",
             .type = KeyType::Flag,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Keep failed sources"),
             .help = QT_TRANSLATE_NOOP("Settings", "When off, a source that failed is kept in history only.")}),
        bound<&Settings::overwrite>(
            {.name = "overwrite",
             .type = KeyType::Flag,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Overwrite results"),
             .help = QT_TRANSLATE_NOOP("Settings", "A result replaces a file of its name, which stays in history, and "
                                                   "folders are merged. When off, it gets a numbered name.")}),
        bound<&Settings::expectOutput>(
            {.name = "expect_output",
             .type = KeyType::Flag,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Expect a result"),
             .help = QT_TRANSLATE_NOOP("Settings", "A command that ends well but leaves no result has failed.")}),
        bound<&Settings::resident>(
            {.name = "resident",
             .type = KeyType::Flag,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Resident command"),
             .help =
                 QT_TRANSLATE_NOOP("Settings", "The command is started once, and gets each job as a line of JSON.")}),
        bound<&Settings::timeoutS>(
            {.name = "timeout_s",
             .type = KeyType::Number,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Time limit"),
             .help = QT_TRANSLATE_NOOP("Settings",
                                       "After how many seconds a command is ended and its job fails. 0 is no limit."),
             .most = secondsAYear}),
        bound<&Settings::retries>(
            {.name = "retries",
             .type = KeyType::Number,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Retries"),
             .help = QT_TRANSLATE_NOOP("Settings", "How many further attempts a failing job gets."),
             .most = 1000}),
        bound<&Settings::retryDelayS>(
            {.name = "retry_delay_s",
             .type = KeyType::Number,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Delay before a retry"),
             .help = QT_TRANSLATE_NOOP(
                 "Settings", "Seconds before the first retry. The delay grows with each, and holds no worker."),
             .most = secondsAYear}),
        bound<&Settings::batchSize>(
            {.name = "batch_size",
             .type = KeyType::Number,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Batch size"),
             .help = QT_TRANSLATE_NOOP("Settings", "The most jobs in stage at once. 0 lets Intray choose."),
             .most = 1'000'000}),
        bound<&Settings::pollMs>(
            {.name = "poll_ms",
             .type = KeyType::Number,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Polling period"),
             .help = QT_TRANSLATE_NOOP("Settings",
                                       "Milliseconds between looks at input where change events cannot be trusted."),
             .least = 1,
             .most = oneDay}),
        bound<&Settings::purgeDays>(
            {.name = "purge_days",
             .type = KeyType::Number,
             .group = Advanced,
             .label = QT_TRANSLATE_NOOP("Settings", "Remove old files"),
             .help = QT_TRANSLATE_NOOP(
                 "Settings", "Results and preserved sources older than this many days are removed. 0 is never."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "never"),
             .most = mostDays}),
    };
}

std::vector<Key> storeKeys() {
    const std::vector<Choice>& codecs = key_binding::choicesOf(Compression());
    return {
        bound<&StoreSettings::directory>(
            {.name = "store.directory",
             .type = KeyType::Directory,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Store location"),
             .help = QT_TRANSLATE_NOOP("Settings", "Where history and file contents are kept."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "$XDG_DATA_HOME/intray/NAME")}),
        bound<&StoreSettings::usageLimit>(
            {.name = "store.usage_limit",
             .type = KeyType::Size,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Disk limit"),
             .help =
                 QT_TRANSLATE_NOOP("Settings", "The most disk space that content logs take. It must hold four logs."),
             .most = largestSize}),
        bound<&StoreSettings::memoryLimit>(
            {.name = "store.memory_limit",
             .type = KeyType::Size,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Memory limit"),
             .help = QT_TRANSLATE_NOOP("Settings", "The most memory for content on its way into the store."),
             .least = smallestMemoryLimit,
             .most = 1024 * GiB}),
        bound<&StoreSettings::historyDays>(
            {.name = "store.history_days",
             .type = KeyType::Number,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Days of history"),
             .help = QT_TRANSLATE_NOOP("Settings", "For how many days content is kept after its file has gone."),
             .most = mostDays}),
        bound<&StoreSettings::sync>(
            {.name = "store.sync",
             .type = KeyType::Flag,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Sync to disk"),
             .help = QT_TRANSLATE_NOOP("Settings",
                                       "When off, work is faster, and a power cut may lose the last moments.")}),
        bound<&StoreSettings::logSize>(
            {.name = "store.log_size",
             .type = KeyType::Size,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Log size"),
             .help = QT_TRANSLATE_NOOP("Settings", "The size of one preallocated content log."),
             .least = smallestLogSize,
             .most = 64 * GiB}),
        bound<&StoreSettings::logCompression>(
            {.name = "store.log_compression",
             .type = KeyType::Choice,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Log compression"),
             .help = QT_TRANSLATE_NOOP("Settings", "How new content is compressed in the logs.")}),
        bound<&StoreSettings::verifyChecksums>(
            {.name = "store.verify_checksums",
             .type = KeyType::Flag,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Verify checksums"),
             .help = QT_TRANSLATE_NOOP("Settings", "Check each block of the index as it is read.")}),
        bound<&StoreSettings::paranoidChecks>(
            {.name = "store.paranoid_checks",
             .type = KeyType::Flag,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Paranoid checks"),
             .help = QT_TRANSLATE_NOOP("Settings", "Have LevelDB report damage as soon as it meets any.")}),
        bound<&StoreSettings::indexWriteBufferSize>(
            {.name = "store.index_write_buffer_size",
             .type = KeyType::Size,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Write buffer"),
             .help = QT_TRANSLATE_NOOP("Settings", "How large the memtable grows before it becomes a table."),
             .least = 64 * KiB,
             .most = GiB}),
        bound<&StoreSettings::indexBlockSize>(
            {.name = "store.index_block_size",
             .type = KeyType::Size,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Block size"),
             .help = QT_TRANSLATE_NOOP("Settings", "The size of one block in a table of the index."),
             .least = KiB,
             .most = 4 * MiB}),
        bound<&StoreSettings::indexCacheSize>(
            {.name = "store.index_cache_size",
             .type = KeyType::Size,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Block cache"),
             .help = QT_TRANSLATE_NOOP("Settings", "The most memory for blocks of the index that were read lately."),
             .most = 1024 * GiB}),
        bound<&StoreSettings::indexMaxOpenFiles>(
            {.name = "store.index_max_open_files",
             .type = KeyType::Number,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Open files"),
             .help = QT_TRANSLATE_NOOP("Settings",
                                       "The most files that the index keeps open. LevelDB takes no fewer than 74."),
             .least = 1,
             .most = 50'000}),
        bound<&StoreSettings::indexCompression>(
            {.name = "store.index_compression",
             .type = KeyType::Choice,
             .group = Store,
             .label = QT_TRANSLATE_NOOP("Settings", "Index compression"),
             .help = QT_TRANSLATE_NOOP("Settings", "How the blocks of the index are compressed."),
             .choices = {codecs[0], codecs[1]}}),
    };
}

std::vector<Key> backupKeys() {
    return {
        bound<&BackupSettings::to>(
            {.name = "backup.to",
             .type = KeyType::Directory,
             .group = Backup,
             .label = QT_TRANSLATE_NOOP("Settings", "Destination"),
             .help = QT_TRANSLATE_NOOP("Settings", "The directory that takes the backup, best on another disk."),
             .defaultWords = QT_TRANSLATE_NOOP("Settings", "none")}),
        bound<&BackupSettings::mode>(
            {.name = "backup.mode",
             .type = KeyType::Choice,
             .group = Backup,
             .label = QT_TRANSLATE_NOOP("Settings", "Mode"),
             .help = QT_TRANSLATE_NOOP("Settings", "Continuous is within a second. Strict lets no file be claimed or "
                                                   "published before the backup has it.")}),
        bound<&BackupSettings::everyMinutes>(
            {.name = "backup.every_minutes",
             .type = KeyType::Number,
             .group = Backup,
             .label = QT_TRANSLATE_NOOP("Settings", "Interval"),
             .help = QT_TRANSLATE_NOOP("Settings",
                                       "Minutes between scheduled backups. A missed one is made up at the next start."),
             .least = 1,
             .most = secondsAYear / 60}),
        bound<&BackupSettings::historyDays>(
            {.name = "backup.history_days",
             .type = KeyType::Number,
             .group = Backup,
             .label = QT_TRANSLATE_NOOP("Settings", "Days of backup history"),
             .help =
                 QT_TRANSLATE_NOOP("Settings", "For how many days the backup keeps content after its file has gone."),
             .most = mostDays}),
    };
}

} // namespace

const std::vector<Key>& allKeys() {
    static const std::vector<Key> keys = [] {
        std::vector<Key> all;
        for (const auto& group : {everydayKeys(), advancedKeys(), storeKeys(), backupKeys()})
            all.insert(all.end(), group.begin(), group.end());
        return all;
    }();
    return keys;
}

} // namespace intray
