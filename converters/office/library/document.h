#pragma once

#include "converters/common/refusal.h"
#include "converters/office/kit/kit.h"

namespace intray::converter {

/// Decides what `source` is, and makes its PDF or throws a `Refusal`. It reads the document, so only a confined process
/// may call it. `source` is a copy, which it may rewrite.
void convertDocument(Kit& kit, const QString& source, const QString& result, bool pdfA);

Refusal missingPackage(const QString& package);

} // namespace intray::converter
