#pragma once

namespace intray {

enum class Start : bool {
    Usual,
    /// A restore has put back all that should come back, so what is missing stays so.
    AfterRestore,
};

} // namespace intray
