#pragma once

#include "base/result.h"

#include <vector>

namespace intray {

inline constexpr std::string_view inputPlaceholder = "{input}";
inline constexpr std::string_view outputPlaceholder = "{output}";
inline constexpr std::string_view outdirPlaceholder = "{outdir}";
/// What "{options.size}" begins with.
inline constexpr std::string_view optionPlaceholder = "{options.";

bool hasPlaceholder(std::string_view argument);

/// Splits a typed line into arguments by a shell's quoting rules, expanding nothing. An open quote is `Invalid`, and
/// so is a pipe, a redirection or a `;` outside quotes, since no shell will run it.
Result<std::vector<std::string>> splitCommandLine(std::string_view line);
/// The line that `splitCommandLine` turns back into these arguments.
std::string joinCommandLine(const std::vector<std::string>& arguments);

/// `Invalid` if there is no program, or a placeholder stands where a file's name would become code.
Result<> checkCommand(const std::vector<std::string>& command);

} // namespace intray
