#pragma once

#include "control/requests/job_requests.h"

namespace intray::ui {

/// The path of the selected file through the grid. It is empty while none is selected.
struct Trail {
    JobId job = 0;
    Path name;
    std::vector<Entry> stays;   ///< Of the file itself, in order.
    std::vector<Entry> results; ///< Those in `output`.
    Millis ran = 0;

    /// A file that no job made, or whose job is still being read.
    static Trail of(const Entry& entry);
    static Trail of(const JobDetail& detail);

    bool empty() const { return stays.empty(); }
    bool has(const EntryId& id) const;
    bool isStay(const EntryId& id) const;
    /// One of its entries that was in this folder at this tick, or null.
    const Entry* in(Folder folder, Tick tick) const;
    bool operator==(const Trail&) const = default;
};

} // namespace intray::ui
