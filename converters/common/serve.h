#pragma once

#include "converters/common/confined_process.h"

namespace intray::converter {

/// One file to convert. The current directory is the job's own and empty, on the disk that takes the result. Its
/// absolute path need not be UTF-8, so use relative names in it.
struct Job {
    QString source;     ///< A link to the file, with a plain name and no extension. Never write to it.
    QString name;       ///< The file's own name.
    QString resultName; ///< What the result is to be called.
    /// If the file came in a dropped folder, a link to that folder, and the file's directory within it ("" or "a/b").
    QString folder, directoryInFolder;
    QJsonObject options;
    int threads = 1; ///< How many it may keep busy.
};

/// The name, in the job's directory, of the file or folder that a conversion leaves.
inline constexpr const char* resultFile = "result";

struct Converted {
    /// If set, it replaces that of `Job::resultName`, so an empty one removes that. It has no dot.
    std::optional<QString> extension = {};
};

/// Speaks the protocol of resident steps until standard input ends, and returns the exit status. Standard output
/// becomes standard error, so that nothing that a library prints is taken for an answer. `convert` is not confined, and
/// so leaves all reading of the source to `runConfined` or to a `ConfinedProcess`. It fails by throwing a `Refusal`.
int serve(const std::function<Converted(const Job&)>& convert);

/// Runs `work` in a fork that has only the job's source, folder and directory, and `more`. Its $TMPDIR is that
/// directory.
Converted runConfined(const Job& job, const std::function<Converted()>& work, Access more = {});

} // namespace intray::converter
