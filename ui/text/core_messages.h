#pragma once

#include <QString>

namespace intray::ui {

/// The core words its messages in English, since notes and history keep them. This gives those that people meet most,
/// alone or after a "key: ", in the user's language, and any other as it is.
QString translateCoreMessage(const QString& message);

} // namespace intray::ui
