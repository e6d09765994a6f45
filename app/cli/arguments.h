#pragma once

#include "cli/verb.h"

namespace intray::cli {

/// What a command line asks for.
struct Invocation {
    const Verb* verb = nullptr;
    std::string answer; ///< With no verb: the help or the version to print.
    bool json = false;
    Arguments arguments;
};

/// `words` are those after the program's name. A wrong call is `Invalid`.
Result<Invocation> readInvocation(const Verbs& verbs, std::vector<std::string> words);

} // namespace intray::cli
