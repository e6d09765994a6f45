#pragma once

#include "store/commit.h"

namespace intray {

struct LoosePlace {
    Folder folder = Folder::Input;
    Path path;
    INTRAY_FIELDS(folder, path)
};

/// What a store remembers of one destination, in a file of its own. That the file exists says that the destination was
/// used before, so that it is never made anew on an empty mount point.
struct Receipt {
    JournalEnd shipped;
    Millis completedAt = 0;
    Millis expiredAt = 0; ///< The witnessed time at which old content was last looked for.
    bool sameDisk = false;
    bool droppedOld = false;
    std::vector<EntryId> unread;    ///< Files that could not be read, to be tried again.
    std::uint64_t contentBytes = 0; ///< Of its content logs, so that it is noticed when someone has removed one.
    std::vector<LoosePlace> unreadLoose;
    bool recheck = false;            ///< It may lack the content of files whose commits it has.
    bool suspect = false;            ///< A reader met damage in it, so the next run reads all of it.
    std::vector<std::string> damage; ///< The first few places, until they are mended.

    INTRAY_FIELDS(shipped, completedAt, expiredAt, sameDisk, droppedOld, unread, contentBytes, unreadLoose, recheck,
                  suspect, damage)

    /// Takes the place of what was known.
    void setDamage(std::vector<std::string> found);
};

/// Nothing if the destination was never used. One that a power cut tore is all zeros.
std::optional<Receipt> readReceipt(FileSystem& fs, const Path& store, const Path& destination);
/// It is made durable only when it is new or tells of damage: the backup itself says what it holds.
Result<> writeReceipt(FileSystem& fs, const Path& store, const Path& destination, const Receipt& receipt);

} // namespace intray
