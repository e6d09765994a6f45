#pragma once

#include "base/fields.h"

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace intray {

/// Listed in base/causes.inc. Include base/errors.h to name one.
enum class Cause : std::uint16_t;

/// What there is to say of an error: a cause and its arguments, which are messages themselves. It becomes words only
/// where a person reads it.
class Message {
public:
    /// Takes a cause's English wording, and gives it in the reader's language.
    using Translate = std::function<std::string(const char*)>;

    /// Says nothing.
    Message() = default;
    /// Prefer `messageOf`, which checks the number of arguments.
    Message(Cause cause, std::initializer_list<Message> arguments);
    /// Text that no language changes: a path, a number, or another program's words.
    static Message verbatim(std::string text);
    /// A converter's sentence. It comes with a wording of its own, which is translated as a cause's is.
    static Message relayed(std::string wording, std::vector<std::string> arguments);

    bool empty() const { return parts_.empty(); }
    bool is(Cause cause) const { return !empty() && parts_.front().cause == cause; }
    /// False if it is empty, or was stored by a version that has other causes. It then gives no words.
    bool canBeWorded() const;
    /// It may hold a file name's raw bytes: see `displayText`.
    std::string english() const { return worded({}); }
    std::string worded(const Translate& translate) const;

    INTRAY_FIELDS(parts_)
    bool operator==(const Message&) const = default;

private:
    /// A cause is encoded by its name, so the table's order is free.
    struct Part {
        Cause cause{};
        std::string text; ///< Only of `Cause::Verbatim` and `Cause::Relayed`.

        std::size_t arguments() const;

        template <class Visitor>
        void fields(Visitor& visitor) {
            std::string name;
            visitor(name, text);
            cause = causeCalled(name);
        }
        template <class Visitor>
        void fields(Visitor& visitor) const {
            visitor(nameOf(cause), text);
        }
        bool operator==(const Part&) const = default;
    };

    static Cause causeCalled(std::string_view name);
    static std::string nameOf(Cause cause);
    /// Words the message that begins at part `next`, and moves that past it.
    std::string wordFrom(std::size_t& next, const Translate& translate) const;

    std::vector<Part> parts_; ///< A cause, then the parts of each of its arguments.
};

std::vector<std::string> inEnglish(const std::vector<Message>& messages);

} // namespace intray
