#pragma once

#include "base/path.h"

#include <QWidget>
#include <functional>

namespace intray::ui {

enum class Pick : std::uint8_t { File, Directory, NewFile };

/// Opens a file dialog at `start` and returns at once. `onPicked` is called only if the user picks something.
void pickPath(QWidget* parent, Pick what, const QString& title, const Path& start,
              std::function<void(const Path&)> onPicked);

} // namespace intray::ui
