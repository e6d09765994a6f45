#include "backup/label.h"

#include "base/errors.h"
#include "base/files.h"
#include "base/hash.h"
#include "settings/settings_text.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace intray {
namespace {

constexpr std::string_view labelName = "settings.toml";

std::string textOf(const Label& label) {
    const std::string body =
        fmt::format("# id {} commits {} name {}\n{}", label.id, label.sequence, label.name, label.settings);
    return fmt::format("# Intray backup, check {:016x}\n{}", checksum(body), body);
}

} // namespace

Result<Label> readLabel(FileSystem& fs, const Path& backup) {
    const Path path = join(backup, labelName);
    INTRAY_LET(const std::string text, readFile(fs, path, maxSettingsBytes + KiB));
    static const QRegularExpression shape(R"(\A[^\n]*\n# id ([0-9a-f]{16}) commits (\d{1,18}) name ([^\n]*)\n)");
    const auto match = shape.match(QString::fromLatin1(QByteArrayView(text)));
    const Label label{match.captured(1).toStdString(), match.captured(2).toULongLong(),
                      match.captured(3).toLatin1().toStdString(),
                      text.substr(static_cast<std::size_t>(match.capturedLength()))};
    if (textOf(label) != text)
        return errorOf(Cause::FileDamaged, path);
    return label;
}

Result<> writeLabel(FileSystem& fs, const Path& backup, const Label& label) {
    return replaceFile(fs, join(backup, labelName), textOf(label));
}

} // namespace intray
