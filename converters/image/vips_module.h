#pragma once

namespace intray::converter::image {

/// Starts libvips, with no thread and none of its modules, which read PDF and
/// scripts among other things.
void startVips();
/// `name` is such as "heif". Throws if it is not installed.
void loadVipsModule(const char* name);

} // namespace intray::converter::image
