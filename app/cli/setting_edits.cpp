#include "cli/setting_edits.h"
#include "cli/complaint.h"

namespace intray::cli {

Result<std::vector<SettingEdit>> editsIn(const Call& call, std::string_view parameter) {
    std::vector<SettingEdit> edits;
    for (const std::string& word : call.values(parameter)) {
        const std::size_t equals = word.find('=');
        if (equals == std::string::npos)
            return complaint(ErrorKind::Invalid, "a setting is given as KEY=VALUE, not as \"{}\"", word);
        edits.push_back({word.substr(0, equals), word.substr(equals + 1)});
    }
    return edits;
}

Parameter commandParameter() {
    return {"COMMAND", Takes::Command, "What to run on each file, with {input}, {output} and {outdir}"};
}

} // namespace intray::cli
