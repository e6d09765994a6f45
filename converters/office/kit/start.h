#pragma once

#include <QString>
#include <com/sun/star/uno/XComponentContext.hpp>

namespace intray::converter {

/// Starts LibreOffice's main loop on a thread of its own, with these two directories. The first is made.
css::uno::Reference<css::uno::XComponentContext> startLibreOffice(const QString& profile, const QString& temporary);

} // namespace intray::converter
