#pragma once

#include <QString>

namespace intray::converter {

/// The same page for LibreOffice, which knows the HTML of the nineties and little CSS.
QString inOldHtml(QString page);

} // namespace intray::converter
