#include "base/text.h"
#include "cli/complaint.h"
#include "cli/setting_edits.h"
#include "cli/status_text.h"
#include "cli/verbs.h"
#include "settings/settings_text.h"
#include "settings/values.h"

namespace intray::cli {
namespace {

Result<> set(const Call& call) {
    INTRAY_LET(auto edits, editsIn(call, "KEY=VALUE"));
    for (const std::string& key : call.values("--unset"))
        edits.push_back({key, std::nullopt});
    if (call.has("COMMAND"))
        edits.push_back({"command", listText(call.values("COMMAND"))});
    if (edits.empty())
        return complaint(ErrorKind::Invalid, "set needs a KEY=VALUE; `intray-cli settings NAME` lists the keys");
    INTRAY_LET(edits, withAbsolutePaths(call.fs, std::move(edits)));
    const std::string name = call.value("NAME");
    INTRAY_TRY(call.ask(EditSettings{name, edits}));
    return reportChange(call, fmt::format("Saved {} of {}.", counted(edits.size(), "setting"), name));
}

Result<> settings(const Call& call) {
    const auto sheet = call.ask(GetSettings{call.value("NAME")});
    if (!sheet)
        return sheet.is(ErrorKind::NotFound) ? sheet.error().as(ErrorKind::Invalid) : sheet.error();
    if (call.json) {
        JsonWriter json;
        json.beginObject().field("file", sheet->file).key("settings").beginObject();
        for (const SettingValue& each : sheet->values)
            json.field(each.key, each.value);
        json.end().end();
    } else {
        std::vector<Row> rows{{"KEY", "FROM", "VALUE"}};
        for (const SettingValue& each : sheet->values)
            rows.push_back({each.key, each.written ? "file" : "default", each.value});
        printTable(rows);
        print("\nThe file is {}\n", shown(sheet->file));
    }
    return sheet->error.empty() ? Result<>() : Error{ErrorKind::Invalid, sheet->error};
}

} // namespace

void addSettingsVerbs(Verbs& verbs) {
    verbs.push_back({"set",
                     "Change settings, all or none; a running engine takes them at once",
                     {folderParameter(),
                      {"KEY=VALUE", Takes::Many, "A setting; a list is a TOML array"},
                      {"--unset", Takes::Many, "Give a key its default again", "KEY"},
                      commandParameter()},
                     set});
    verbs.push_back({"settings", "Show every setting of a folder", {folderParameter()}, settings});
}

} // namespace intray::cli
