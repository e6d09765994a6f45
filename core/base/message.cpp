#include "base/message.h"

#include "base/errors.h"

#include <algorithm>
#include <cassert>

namespace intray {
namespace {

/// A stored message may come from anyone's backup, and wording it recurses.
constexpr std::size_t mostParts = 256;

} // namespace

Message::Message(Cause cause, std::initializer_list<Message> arguments) {
    assert(arguments.size() == factsOf(cause).arguments);
    parts_.reserve(1 + arguments.size());
    parts_.push_back({cause});
    for (const Message& argument : arguments) {
        parts_.insert(parts_.end(), argument.parts_.begin(), argument.parts_.end());
        if (argument.empty())
            parts_.push_back({Cause::Verbatim});
    }
}

Message Message::verbatim(std::string text) {
    Message message;
    if (!text.empty())
        message.parts_.push_back({Cause::Verbatim, std::move(text)});
    return message;
}

Message Message::relayed(std::string wording, std::vector<std::string> arguments) {
    Message message;
    message.parts_.push_back({Cause::Relayed, std::move(wording)});
    arguments.resize(message.parts_.front().arguments());
    for (std::string& argument : arguments)
        message.parts_.push_back({Cause::Verbatim, std::move(argument)});
    return message;
}

std::size_t Message::Part::arguments() const {
    return cause == Cause::Relayed ? placeholdersIn(text) : factsOf(cause).arguments;
}

Cause Message::causeCalled(std::string_view name) {
    const auto found = std::ranges::find(causeTable, name, &CauseFacts::name);
    return found == causeTable.end() ? Cause::Unknown : static_cast<Cause>(found - causeTable.begin());
}

std::string Message::nameOf(Cause cause) {
    return std::string(factsOf(cause).name);
}

bool Message::canBeWorded() const {
    std::size_t awaited = 1;
    for (const Part& part : parts_) {
        if (part.cause == Cause::Unknown || awaited == 0)
            return false;
        awaited = awaited - 1 + part.arguments();
    }
    return awaited == 0 && parts_.size() <= mostParts;
}

std::string Message::worded(const Translate& translate) const {
    std::size_t next = 0;
    return canBeWorded() ? wordFrom(next, translate) : std::string();
}

std::string Message::wordFrom(std::size_t& next, const Translate& translate) const {
    const Part& part = parts_[next++];
    if (part.cause == Cause::Verbatim)
        return part.text;
    std::vector<std::string> arguments(part.arguments());
    for (std::string& argument : arguments)
        argument = wordFrom(next, translate);

    // In one pass, since an argument may itself hold "%1".
    const char* english = part.cause == Cause::Relayed ? part.text.c_str() : factsOf(part.cause).wording;
    const std::string wording = translate ? translate(english) : english;
    std::string text;
    for (std::size_t at = 0; at < wording.size(); ++at) {
        if (const std::size_t number = placeholderAt(wording, at); number != 0 && number <= arguments.size()) {
            text += arguments[number - 1];
            ++at;
        } else {
            text += wording[at];
        }
    }
    return text;
}

std::vector<std::string> inEnglish(const std::vector<Message>& messages) {
    std::vector<std::string> lines(messages.size());
    std::ranges::transform(messages, lines.begin(), &Message::english);
    return lines;
}

} // namespace intray
