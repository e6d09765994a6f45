#pragma once

#include "settings/backup_settings.h"
#include "settings/store_settings.h"
#include "settings/transfer_names.h"

#include "settings/value.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace intray {

enum class ProcessorKind : std::uint8_t { Copy, Compress, Command, Last = Command };
enum class Subfolders : std::uint8_t { Job, Mirror, Last = Mirror };

/// What must be installed for a recipe to run.
struct Needs {
    std::vector<std::string> programs;
    std::vector<std::string> packages;  ///< Debian's, for those programs and for the libraries of its own.
    std::vector<std::string> languages; ///< Tesseract's.

    bool operator==(const Needs&) const = default;
};

/// One watched folder's settings as they apply: checked, with defaults and its recipe filled in, and paths absolute.
struct Settings {
    std::string name;
    Path path;
    bool enabled = true;
    ProcessorKind processor = ProcessorKind::Copy;
    std::vector<std::string> command;
    std::string recipe;
    bool recipeIsBuiltIn = false;
    std::map<std::string, Value> options; ///< All of the recipe's, by their names within `options`.
    Needs needs;
    bool resident = false;
    std::uint32_t workers = 1;
    bool sharesCores = false; ///< The file leaves `workers` unset.
    std::uint32_t batchSize = 0;
    std::optional<Millis> waitMs; ///< Unset, it depends on the file system: see `quietTime`.
    Millis pollMs = 5000;
    std::vector<std::string> include; ///< Empty takes all.
    std::vector<std::string> exclude = defaultExclude();
    Subfolders subfolders = Subfolders::Job;
    std::string outputPattern = "%F.%E";
    std::string outputSubfolder;
    std::string failureSubfolder;
    std::string preserveSubfolder;
    bool preserve = true;
    bool preserveOnFailure = true;
    bool overwrite = false;
    bool expectOutput = true;
    std::uint32_t timeoutS = 3600;
    std::uint32_t retries = 0;
    std::uint32_t retryDelayS = 30;
    std::string hours;           ///< Empty is always.
    std::string forwardTo;       ///< The name of a watched folder, or empty.
    Path forwardTree;            ///< That folder's `path`.
    std::uint32_t purgeDays = 0; ///< 0 is never.
    StoreSettings store;
    BackupSettings backup;

    Millis quietTime(bool remote) const { return waitMs.value_or(remote ? 30 * oneSecond : 5 * oneSecond); }
    bool operator==(const Settings&) const = default;
};

} // namespace intray
