#pragma once

#include "backup/restore.h"

namespace intray {

/// What a restore that is cut short, or cannot bring all back, leaves in the store's directory for the next one. Its
/// own ticks take what is missing out of the newest state, and what it wrote looks as if it had never been gone.
class RestoreNote {
public:
    static constexpr std::string_view fileName = "restore-note";

    RestoreNote(FileSystem& fs, const Path& store);

    /// Has a restore of the newest state take up what the last one left.
    void takeUp(RestoreSpec& spec) const;
    /// Before anything is changed: history ends at `from`.
    Result<> begin(Tick from, bool treeIsGone);
    /// Before the files are written.
    Result<> planned(const Restore& restore);
    /// After they were, for a restore of all of the newest state.
    Result<> written(const Restore& restore);
    /// Adds what the runs before this one had in doubt.
    RestoreReport completed(RestoreReport report) const;
    /// The last step. Unless the restore was `whole`, the next one still starts from where this one did.
    Result<> end(bool whole);

private:
    struct Facts {
        Tick from = 0;
        bool treeWasGone = false;
        std::vector<Path> inDoubt;
        std::vector<Entry> owed;
        INTRAY_FIELDS(from, treeWasGone, inDoubt, owed)
        bool operator==(const Facts&) const = default;
    };

    Result<> save(Facts facts);

    FileSystem& fs_;
    const Path path_;
    Facts facts_;
};

} // namespace intray
