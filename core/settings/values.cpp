#include "settings/values.h"

#include "base/errors.h"
#include "base/text.h"
#include "settings/command_line.h"
#include "settings/document.h"
#include "settings/ocr_languages.h"

#include <QRegularExpression>
#include <array>
#include <cmath>

namespace intray {
namespace {

using List = std::vector<std::string>;

/// Also turns a wide keyboard's digits and letters into plain ones.
QString wordOf(std::string_view typed) {
    return toText(typed).normalized(QString::NormalizationForm_KC).simplified().toLower();
}

Result<Value> parseFlag(std::string_view typed) {
    const QString word = wordOf(typed);
    if (QStringList{"true", "yes", "on", "1"}.contains(word))
        return Value(true);
    if (QStringList{"false", "no", "off", "0"}.contains(word))
        return Value(false);
    return errorOf(Cause::NotTrueOrFalse, typed);
}

Result<Value> parseNumber(const Key& key, std::string_view typed) {
    const QString word = wordOf(typed);
    if (word == u"never" && key.defaultWords != nullptr && word == QLatin1String(key.defaultWords))
        return Value(std::uint64_t{0});
    bool whole = false;
    const std::uint64_t number = word.contains(u',') ? 0 : word.toULongLong(&whole);
    if (!whole)
        return errorOf(Cause::NotAWholeNumber, key.least, key.most, typed);
    return Value(number);
}

Result<Value> parseSize(std::string_view typed) {
    static const QRegularExpression form(
        QStringLiteral(R"(^(\d{1,18}(?:\.\d+(?= ?[kmgtp]))?) ?(?:([kmgtp])(?:i?b|i)?|b|bytes?)?$)"));
    const auto found = form.match(wordOf(typed));
    if (!found.hasMatch())
        return errorOf(Cause::NotASize, typed);
    const auto power = found.captured(2).isEmpty() ? 0 : QStringLiteral("kmgtp").indexOf(found.captured(2)) + 1;
    const double bytes = std::ldexp(found.captured(1).toDouble(), static_cast<int>(10 * power));
    return Value(static_cast<std::uint64_t>(std::min(bytes, 0x1p63)));
}

Result<Value> parseList(const Key& key, std::string_view typed) {
    static const QRegularExpression array(QStringLiteral(R"(^\[( ?["'].*|.*\])$)"));
    static const QRegularExpression several(QStringLiteral(R"(^(?!re:).*[,;] ?\*)"));
    const QString word = wordOf(typed);
    if (word.isEmpty())
        return Value(List());
    if (!word.contains(array) && key.type == KeyType::Command) {
        INTRAY_LET(List arguments, splitCommandLine(typed));
        return Value(std::move(arguments));
    }
    if (!word.contains(array) && !word.contains(several))
        return Value(List{std::string(typed)});
    const auto document = readDocument(fmt::format("list = {}", typed), {});
    if (!document || document->fields.size() != 1 || document->fields[0].shape != Field::Shape::List)
        return errorOf(Cause::NotAList, typed);
    return Value(document->fields[0].items);
}

Result<Value> parseLanguages(const Key& key, std::string_view typed) {
    if (wordOf(typed).startsWith(u'['))
        return parseList(key, typed);
    List codes;
    for (const QString& code : toText(typed).split(QRegularExpression("[+,\\s]"), Qt::SkipEmptyParts))
        codes.push_back(code.toStdString());
    return Value(std::move(codes));
}

Result<Value> parseByType(const Key& key, std::string_view typed) {
    switch (key.type) {
    case KeyType::Flag:
        return parseFlag(typed);
    case KeyType::Number:
        return parseNumber(key, typed);
    case KeyType::Size:
        return parseSize(typed);
    case KeyType::Choice:
        return Value(wordOf(typed).toStdString());
    case KeyType::List:
    case KeyType::Command:
        return parseList(key, typed);
    case KeyType::Languages:
        return parseLanguages(key, typed);
    case KeyType::Directory:
        return Value(std::string(typed == "none" ? "" : typed));
    default:
        return Value(std::string(typed));
    }
}

/// Unlike `sizeText`, it never rounds.
std::string exactSize(std::uint64_t bytes) {
    constexpr std::array units{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB"};
    std::size_t unit = 0;
    for (; bytes > 0 && bytes % KiB == 0 && unit + 1 < units.size(); ++unit)
        bytes /= KiB;
    return fmt::format("{} {}", bytes, units[unit]);
}

Result<> checkByType(const Key& key, const Value& value) {
    if (const auto* number = std::get_if<std::uint64_t>(&value); number && (*number < key.least || *number > key.most))
        return errorOf(Cause::OutOfRange, valueText(key, key.least), valueText(key, key.most), valueText(key, value));
    const auto* text = std::get_if<std::string>(&value);
    const auto hasNul = [](const std::string& item) { return item.find('\0') != std::string::npos; };
    if (const auto* list = std::get_if<List>(&value); list ? std::ranges::any_of(*list, hasNul) : text && hasNul(*text))
        return errorOf(Cause::HasNul);
    if (key.type == KeyType::Choice && std::ranges::count(key.choices, *text, &Choice::word) == 0) {
        std::vector<std::string_view> words;
        for (const Choice& choice : key.choices)
            words.push_back(choice.word);
        return errorOf(Cause::NotAChoice, fmt::join(words, ", "), *text);
    }
    if (key.type == KeyType::Languages)
        return checkLanguages(std::get<List>(value));
    return key.check != nullptr ? key.check(value) : Result<>();
}

Error about(const Key& key, const Error& error) {
    return errorOf(Cause::About, key.name, error.message);
}

} // namespace

Result<Value> parseValue(const Key& key, std::string_view typed) {
    auto value = parseByType(key, typed);
    if (!value)
        return about(key, value.error());
    INTRAY_TRY(checkValue(key, *value));
    return value;
}

Result<> checkValue(const Key& key, const Value& value) {
    const auto checked = checkByType(key, value);
    return checked ? checked : about(key, checked.error());
}

std::string valueText(const Key& key, const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* number = std::get_if<std::uint64_t>(&value))
        return key.type == KeyType::Size ? exactSize(*number) : std::to_string(*number);
    if (const auto* list = std::get_if<List>(&value))
        return listText(*list);
    return std::get<std::string>(value);
}

std::string valueText(const Key& key, const Settings& settings) {
    const auto value = key.get(settings);
    return value ? valueText(key, *value) : std::string();
}

std::string valueToml(const Key& key, const Value& value) {
    const std::string text = valueText(key, value);
    return key.type == KeyType::Size || std::holds_alternative<std::string>(value) ? stringToml(text) : text;
}

std::string listText(const List& items) {
    List written;
    for (const std::string& item : items)
        written.push_back(stringToml(item));
    return fmt::format("[{}]", fmt::join(written, ", "));
}

} // namespace intray
