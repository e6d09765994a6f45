#include "cli/help.h"

#include "base/version.h"

namespace intray::cli {
namespace {

constexpr std::string_view manualStart = R"(.SH NAME
intray\-cli \- watched folders that lose nothing, without a display
.SH SYNOPSIS
.B intray\-cli
.I VERB
.RI [ ARGUMENT ]...
.RB [ \-\-json ]
.br
.B intray\-cli
.BR \-\-help " | " \-\-version " | " \-\-manual
.SH DESCRIPTION
A watched folder is a directory that holds five folders.
Files dropped in \fBinput\fR are worked on in \fBstage\fR, and their results appear in \fBoutput\fR, whole and once.
Each source ends in \fBpreserve\fR, or in \fBfailure\fR beside a note that says why.
Every change is a tick of the folder's history, called T1, T2 and so on.
.PP
While an engine runs a folder, in the window or under \fBrun\fR, the other verbs reach it through a local socket that
only its owner can use.
Otherwise they open the folder's store themselves.
With \fB\-\-json\fR, each verb prints one JSON document.
.SH VERBS
)";

constexpr std::string_view manualEnd = R"(.SH EXIT STATUS
.TP
0
Done, even if some jobs failed.
.TP
1
The operation failed, cannot go on, or found damage.
.TP
2
A wrong call or setting.
.SH FILES
.TP
.I $XDG_CONFIG_HOME/intray/NAME.toml
A folder's settings. Edits apply without a restart.
.TP
.I $XDG_DATA_HOME/intray/NAME
Its store, unless \fBstore.directory\fR says otherwise.
.TP
.I $XDG_STATE_HOME/intray
Logs, sockets and locks.
.SH EXAMPLES
.nf
intray\-cli add shout \(ti/shout \-\- sed \-e \(aqs/.*/\eU&/\(aq {input}
echo hello > \(ti/shout/input/a.txt
intray\-cli run shout \-\-until\-idle
intray\-cli timeline shout
.fi
.SH SEE ALSO
.BR intray (1)
)";

/// "--limit N".
std::string labelOf(const Parameter& parameter) {
    if (parameter.takes == Takes::Command)
        return fmt::format("-- {} ARG...", parameter.name);
    return parameter.valueName.empty() ? parameter.name : fmt::format("{} {}", parameter.name, parameter.valueName);
}

std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char c : text)
        escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : std::string(1, c);
    return escaped;
}

} // namespace

bool isOption(const Parameter& parameter) {
    return parameter.name.starts_with('-');
}

std::vector<Parameter> parametersOf(const Verb& verb) {
    std::vector<Parameter> all = verb.parameters;
    all.push_back({"--json", Takes::Nothing, "Print one JSON document"});
    return all;
}

std::string synopsisOf(const Verb& verb) {
    std::string line = verb.name;
    for (const Parameter& each : verb.parameters) {
        const bool required = each.takes == Takes::One || each.takes == Takes::Some;
        const bool repeated = each.takes == Takes::Many || each.takes == Takes::Some;
        line += required ? fmt::format(" {}", labelOf(each)) : fmt::format(" [{}]", labelOf(each));
        line += repeated ? "..." : "";
    }
    return line;
}

std::string helpOf(const Verb& verb) {
    std::string text = fmt::format("Usage: intray-cli {}\n\n{}.\n\n", synopsisOf(verb), verb.help);
    for (const Parameter& parameter : parametersOf(verb))
        text += fmt::format("  {:<19} {}\n", labelOf(parameter), parameter.help);
    return text;
}

std::string helpOf(const Verbs& verbs) {
    std::string text = "Usage: intray-cli VERB [ARGUMENT]... [--json]\n\nWatched folders that lose nothing.\n\n";
    for (const Verb& verb : verbs)
        text += fmt::format("  {:<12} {}\n", verb.name, verb.help);
    return text + "\n`intray-cli VERB --help` tells more. --version prints the version, and --manual the man page.\n"
                  "Exit status: 0 done, 1 the operation failed, 2 a wrong call or setting.\n";
}

std::string manualOf(const Verbs& verbs) {
    std::string text = fmt::format(".TH INTRAY\\-CLI 1 \"\" \"Intray {}\"\n.nh\n.ad l\n{}", version(), manualStart);
    for (const Verb& verb : verbs) {
        text += fmt::format(".SS {}\n{}.\n", roff(synopsisOf(verb)), roff(verb.help));
        for (const Parameter& parameter : verb.parameters)
            text += fmt::format(".TP\n.B {}\n{}\n", roff(labelOf(parameter)), roff(parameter.help));
    }
    return text.append(manualEnd);
}

} // namespace intray::cli
