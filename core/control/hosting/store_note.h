#pragma once

#include "control/context.h"

namespace intray {

/// Where a folder's store was last seen. It tells a store that is away from one that was never made, and finds a store
/// whose `store.directory` has been edited. It lies among the run files, with a NUL between its fields.
struct StoreNote {
    Path store; ///< Empty if there is no note.
    Path tree;
    Path movingTo; ///< Where the store may be instead, if a move was cut short.

    static Result<StoreNote> read(const Context& context, std::string_view folder);
    /// Durably, unless the file says the same already.
    Result<> write(const Context& context, std::string_view folder) const;

    bool operator==(const StoreNote&) const = default;
};

} // namespace intray
