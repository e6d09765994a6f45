#pragma once

#include "backup/reports.h"
#include "ui/text/words.h"

#include <memory>

namespace intray::ui {

/// Files, each with what happens to it and why. It never changes, so any thread may read it. Words are made only for
/// the rows that are asked for.
class FateList {
    Q_DECLARE_TR_FUNCTIONS(FateList)

public:
    struct Group {
        Face face;
        std::uint64_t count = 0;
    };
    using Ptr = std::shared_ptr<const FateList>;

    static Ptr of(std::vector<PlannedFile> files, const std::vector<Path>& maybeCollected = {});
    static Ptr of(const ReconcileReport& report);

    virtual ~FateList() = default;
    const std::vector<Group>& groups() const { return groups_; }
    virtual std::size_t size() const = 0;
    virtual Path path(std::size_t file) const = 0;
    /// An index into `groups`.
    virtual std::size_t group(std::size_t file) const = 0;
    virtual QString reason(std::size_t file) const = 0;

protected:
    std::vector<Group> groups_;
};

} // namespace intray::ui
