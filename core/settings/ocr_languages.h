#pragma once

#include "base/result.h"

#include <vector>

/// Languages as Tesseract names them: "eng", "jpn_vert", "chi_sim".
namespace intray {

/// Those that Debian has a package for, sorted.
std::vector<std::string> packagedLanguages();
std::string packageOfLanguage(std::string code);
/// Those whose models are on this machine, sorted.
std::vector<std::string> installedLanguages();
/// The desktop's language if it is installed, and English.
std::vector<std::string> defaultLanguages();
/// `Invalid` unless there is one, and each is packaged or installed.
Result<> checkLanguages(const std::vector<std::string>& codes);

} // namespace intray
