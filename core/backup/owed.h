#pragma once

#include "backup/backup_status.h"
#include "backup/receipt.h"
#include "store/store.h"

namespace intray {

// What a backup may lack although it has the commits that name it.

/// The files that a receipt has as unread, as far as they are still in the tree.
std::vector<Entry> unreadOf(const History& history, const Receipt& receipt);
/// Gives a receipt these as its unread files, each once.
void setUnread(Receipt& receipt, std::vector<Entry> entries);
LeftOut leftOutOf(const History& history, const Receipt& receipt);

/// The files that a run should try again: the unread ones, all of the tree if the receipt asks for a recheck, and after
/// damage also those of the past that the store still has.
Result<std::vector<Entry>> owedTo(const Store& replica, const Store& store, const Receipt& receipt);
/// A line for each file that an open loss took, and that the backup should have but has not.
Result<std::vector<std::string>> lostFrom(const Store& replica, const History& history);

} // namespace intray
