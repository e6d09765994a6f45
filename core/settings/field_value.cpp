#include "settings/field_value.h"

#include "base/errors.h"
#include "settings/values.h"

#include <QDir>

namespace intray {
namespace {

Result<Value> asWritten(const Key& key, const Field& field) {
    const bool takesList = key.type == KeyType::List || key.type == KeyType::Command || key.type == KeyType::Languages;
    const bool takesText = takesList || key.type == KeyType::Text || key.type == KeyType::Directory;
    if (field.shape == Field::Shape::List && takesList) {
        INTRAY_TRY(checkValue(key, field.items));
        return Value(field.items);
    }
    if (field.shape != Field::Shape::Text && takesText)
        return takesList ? errorOf(Cause::NotQuotedList, key.name, field.text)
                         : errorOf(Cause::NotQuotedText, key.name, field.text);
    return parseValue(key, field.text);
}

/// The same file must mean the same place from every working directory.
Result<> makeAbsolute(std::string_view key, Path& path, const Path& home) {
    const Path full = path == "~" || path.starts_with("~/") ? home + path.substr(1) : path;
    if (!full.starts_with('/'))
        return errorOf(Cause::PathNotRooted, key, path);
    // Latin-1 carries any bytes through unchanged.
    path = QDir::cleanPath(QString::fromLatin1(full.c_str())).toLatin1().toStdString();
    return {};
}

} // namespace

Result<Value> valueOf(const Key& key, const Field& field, const Path& home) {
    INTRAY_LET(Value value, asWritten(key, field));
    if (key.type == KeyType::Directory && !std::get<Path>(value).empty())
        INTRAY_TRY(makeAbsolute(key.name, std::get<Path>(value), home));
    if (key.type == KeyType::Command)
        if (auto& command = std::get<std::vector<std::string>>(value);
            !command.empty() && !parentOf(command[0]).empty())
            INTRAY_TRY(makeAbsolute(key.name, command[0], home));
    return value;
}

} // namespace intray
