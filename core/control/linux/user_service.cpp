#include "control/linux/user_service.h"

#include "base/clock.h"
#include "base/errors.h"
#include "base/files.h"

#include <QFile>
#include <QProcess>
#include <fmt/format.h>

namespace intray {
namespace {

constexpr const char* unitName = "intray.service";
/// Long enough for a person to answer a request for their password.
constexpr Millis patience = 2 * oneMinute;

/// What the tool printed, or an error that holds it.
Result<std::string> runTool(const QString& tool, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(tool, arguments);
    const bool ended = process.waitForFinished(patience);
    const std::string printed = (ended ? process.readAll().trimmed() : process.errorString().toUtf8()).toStdString();
    if (ended && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return printed;
    return errorOf(Cause::ToolFailed, tool.toStdString(), arguments.join(' ').toStdString(), printed);
}

std::string unitWord(std::string_view word) {
    std::string text = "\"";
    for (const char c : word) {
        if (c == '%')
            text += "%%";
        else if (c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ')
            text += fmt::format("\\x{:02x}", c);
        else
            text += c;
    }
    return text + '"';
}

/// The packaged unit would not do: a service sees neither this session's directories nor its PATH.
std::string unitText(const Places& places, const Path& program) {
    std::string environment;
    const auto set = [&](std::string_view name, std::string_view value) {
        environment += fmt::format("Environment={}\n", unitWord(fmt::format("{}={}", name, value)));
    };
    set("XDG_CONFIG_HOME", parentOf(places.config));
    set("XDG_DATA_HOME", parentOf(places.data));
    set("XDG_STATE_HOME", parentOf(places.state));
    set("XDG_CACHE_HOME", parentOf(places.cache));
    set("PATH", qgetenv("PATH").toStdString());
    return fmt::format("[Unit]\nDescription=Intray watched folders\n\n"
                       "[Service]\nType=exec\nExecStart={} run --standby\n{}"
                       "Restart=on-failure\nRestartSec=5\nKillMode=mixed\n\n"
                       "[Install]\nWantedBy=default.target\n",
                       unitWord(program), environment);
}

} // namespace

Unattended userServiceState() {
    const auto state = runTool("systemctl", {"--user", "show", "--property=UnitFileState", "--value", unitName});
    if (!state)
        return {.detail = state.error().message};
    return {.available = true, .enabled = *state == "enabled"};
}

Result<> enableUserService(FileSystem& fs, const Places& places, const Path& program) {
    if (!program.starts_with('/') || !fs.stat(program))
        return errorOf(Cause::ServiceLacksProgram, program);
    const Path unit = join(places.config, unitName);
    INTRAY_TRY(makeDirectories(fs, places.config, 0700));
    INTRAY_TRY(replaceFile(fs, unit, unitText(places, program)));
    INTRAY_TRY(runTool("loginctl", {"enable-linger"}));
    const auto started = runTool("systemctl", {"--user", "enable", "--now", QFile::decodeName(unit.c_str())});
    if (started)
        return {};
    (void)disableUserService();
    return started.error();
}

Result<> disableUserService() {
    // Disabling unlinks the unit, so it is stopped first.
    INTRAY_TRY(runTool("systemctl", {"--user", "stop", unitName}));
    INTRAY_TRY(runTool("systemctl", {"--user", "disable", unitName}));
    return {};
}

} // namespace intray
