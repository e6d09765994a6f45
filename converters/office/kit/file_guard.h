#pragma once

#include <QString>

namespace intray::converter {

/// From now on LibreOffice can open only fonts, its own files and those below `directory`. Several of its readers
/// follow links whatever its settings say, and on a kernel without Landlock nothing else stops them. Call it before
/// LibreOffice starts, from a module that was loaded with `RTLD_GLOBAL`.
void guardFiles(const QString& directory);

} // namespace intray::converter
