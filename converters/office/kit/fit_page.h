#pragma once

#include "converters/office/kit/uno.h"

namespace intray::converter {

/// Shrinks the pictures and tables of a text document that run off its pages, as those of a web page do.
void fitToPage(const Reference<css::uno::XInterface>& document);

} // namespace intray::converter
