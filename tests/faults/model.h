#pragma once

#include "tests/faults/workload.h"

#include <set>

namespace intray::test {

/// How a trial broke the promises.
struct Findings {
    enum class Kind : std::uint8_t { Lost, Twice, Partial, Other };

    std::array<std::uint64_t, 4> counts{}; ///< By kind.
    std::vector<std::string> lines;

    void add(Kind kind, const std::string& what);
    std::uint64_t count(Kind kind) const { return counts[static_cast<std::size_t>(kind)]; }
};

/// The files below a folder that users see: all but Intray's hidden ones.
Files visibleFiles(FileSystem& fs, const Path& folder);

/// What must come of a workload's drops. It knows nothing of the engine: it finds each file by its bytes.
class Model {
public:
    Model(FileSystem& fs, const Workload& workload, Findings& findings);

    /// Takes in results that someone has moved out of the last folder's `output`.
    void collected(const Files& results);
    /// At any moment: what can be seen of the results is whole.
    void checkWhole();
    /// Once all work is done. A job may have failed for `excuse`, if that is not empty and its note says so.
    void checkSettled(const std::string& excuse);

private:
    /// One job of the first folder.
    struct TickRequest {
        Path name;
        Files source;
        std::vector<Files> results; ///< None if it fails.
    };
    /// How often each file's bytes were found.
    using Census = std::map<std::string, int, std::less<>>;

    Census censusOf(const Path& folder) const;
    void expect(Census& census, const Files& item, const std::string& what);
    void checkWhole(const Path& folder);
    /// Follows items through one watched folder, and returns what it must have put out.
    std::vector<TickRequest> checkFolder(const Settings& folder, const std::vector<TickRequest>& errands,
                                         const std::string& excuse);

    FileSystem& fs_;
    const Workload& workload_;
    Findings& findings_;
    std::vector<TickRequest> errands_;
    Census collected_;
};

} // namespace intray::test
