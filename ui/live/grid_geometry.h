#pragma once

#include "control/requests/history_requests.h"
#include "ui/live/trail.h"

#include <QRect>

namespace intray::ui {

inline constexpr int mostChipsPerCell = 8;

/// Where the grid's parts lie. A slot is a visible column, from 0.
struct GridGeometry {
    int labelWidth = 0;
    int width = 0;
    int slotCount = 1;
    /// The top of each row, and the bottom of the last. The heads of the columns lie above the first.
    std::array<int, allFolders.size() + 1> tops{};

    /// Shares the height out among the rows, by how many chips each would like to show.
    static GridGeometry fit(QSize size, const PerFolder<int>& demand);

    int left(int slot) const { return labelWidth + (width - labelWidth) * slot / slotCount; }
    QRect head(int slot) const { return {left(slot), 0, left(slot + 1) - left(slot), tops.front()}; }
    QRect cell(int slot, Folder folder) const;
    /// -1 over the rows' labels.
    int slotAt(int x) const;
    /// Unset over the heads.
    std::optional<Folder> folderAt(int y) const;
};

struct Chip {
    const Entry* entry = nullptr;
    QRect box;
};

/// What one cell shows. It points into the column and the trail that it was made of.
struct CellLayout {
    std::vector<Chip> chips;
    std::uint64_t hidden = 0;
    QRect more; ///< Where the count of the hidden goes.

    /// A cell with room lists all from the oldest. A crowded one lists its changes first, and always the trail's entry.
    static CellLayout of(const Column& column, Folder folder, const QRect& cell, const Trail& trail);
};

} // namespace intray::ui
