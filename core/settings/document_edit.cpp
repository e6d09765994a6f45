#include "settings/document_edit.h"

#include <algorithm>
#include <fmt/format.h>

namespace intray {
namespace {

std::size_t lineStart(const std::string& text, std::size_t at) {
    return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::size_t nextLine(const std::string& text, std::size_t at) {
    return std::min(text.find('\n', at), text.size() - 1) + 1;
}

std::string spliced(const std::string& text, std::size_t begin, std::size_t end, std::string_view with) {
    return fmt::format("{}{}{}", text.substr(0, begin), with, text.substr(end));
}

const Section* sectionOf(const Document& document, std::string_view key) {
    const std::size_t dot = key.find('.');
    const auto found = std::ranges::find(document.sections, key.substr(0, dot), &Section::name);
    return dot == std::string_view::npos || found == document.sections.end() ? nullptr : &*found;
}

/// Writes a table in braces again, with `key` given `value`, or dropped when that is empty.
std::string withBraces(const Document& document, const Section& section, std::string_view key, std::string_view value) {
    const std::size_t prefix = section.name.size() + 1;
    std::vector<std::string> pairs;
    for (const Field& field : document.fields)
        if (field.begin > section.begin && field.begin < section.end && field.key != key)
            pairs.push_back(fmt::format("{} = {}", field.key.substr(prefix),
                                        document.text.substr(field.begin, field.end - field.begin)));
    if (!value.empty())
        pairs.push_back(fmt::format("{} = {}", key.substr(prefix), value));
    return spliced(document.text, section.begin, section.end, fmt::format("{{ {} }}", fmt::join(pairs, ", ")));
}

/// After the last key below a header, or, with none, after the last key above all headers.
std::size_t placeForKey(const Document& document, const Section* header) {
    const std::size_t begin = header != nullptr ? nextLine(document.text, header->begin) : 0;
    const auto next = std::ranges::find_if(
        document.sections, [&](const Section& section) { return !section.inBraces && section.begin >= begin; });
    const std::size_t end =
        next == document.sections.end() ? document.text.size() : lineStart(document.text, next->begin);
    std::size_t place = header != nullptr ? begin : end;
    for (const Field& field : document.fields)
        if (field.begin >= begin && field.begin < end)
            place = nextLine(document.text, field.end);
    return place;
}

} // namespace

std::string withValue(const Document& document, std::string_view key, std::string_view value) {
    if (const Field* field = document.find(key))
        return spliced(document.text, field->begin, field->end, value);
    const Section* section = sectionOf(document, key);
    if (section != nullptr && section->inBraces)
        return withBraces(document, *section, key, value);
    const std::size_t place = placeForKey(document, section);
    const std::string_view written = section != nullptr ? key.substr(section->name.size() + 1) : key;
    return spliced(document.text, place, place, fmt::format("{} = {}{}", written, value, document.lineEnd));
}

std::string withoutKey(const Document& document, std::string_view key) {
    const Field* field = document.find(key);
    if (field == nullptr)
        return document.text;
    if (const Section* section = sectionOf(document, key); section != nullptr && section->inBraces)
        return withBraces(document, *section, key, {});
    const std::size_t end = nextLine(document.text, field->end);
    return spliced(document.text, lineStart(document.text, field->begin),
                   std::min(document.text.find('#', field->end), end), {});
}

std::string withKeyAsComment(const Document& document, std::string_view key) {
    if (const Section* section = sectionOf(document, key); section != nullptr && section->inBraces)
        return withoutKey(document, key);
    std::string text = document.text;
    if (const Field* field = document.find(key)) {
        const std::size_t first = lineStart(text, field->begin);
        for (std::size_t line = nextLine(text, field->end); line > first;) {
            line = lineStart(text, line - 1);
            text.insert(line, "# ");
        }
    }
    return text;
}

} // namespace intray
