#include "settings/command_line.h"

#include "base/errors.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>

namespace intray {
namespace {

using Arguments = std::vector<std::string>;

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view operators = "|&;<>";

bool isAmong(char character, std::string_view set) {
    return set.find(character) != std::string_view::npos;
}

/// Takes what follows an opening quote, up to and with its closing one, off `rest`.
Result<> takeQuoted(char quote, std::string_view& rest, std::string& word) {
    for (std::size_t at = 0; at < rest.size(); ++at) {
        if (rest[at] == quote) {
            rest.remove_prefix(at + 1);
            return {};
        }
        if (quote == '"' && rest[at] == '\\' && at + 1 < rest.size() && isAmong(rest[at + 1], "\"\\$`"))
            ++at;
        word += rest[at];
    }
    return errorOf(Cause::QuoteNeverClosed, quote);
}

std::string quoted(const std::string& argument) {
    if (!argument.empty() && argument.find_first_of(" \t\r\n|&;<>'\"\\$`*?()#[") == std::string::npos)
        return argument;
    std::string text(1, '\'');
    for (const char character : argument)
        text += character == '\'' ? std::string_view("'\\''") : std::string_view(&character, 1);
    return text += '\'';
}

/// A family of programs that take their code as an argument, after an option that matches `option`.
struct Interpreter {
    QRegularExpression program;
    QRegularExpression option;
};

/// Whether an interpreter among the arguments, perhaps behind `env` or `nice`, gets a placeholder as its code.
bool isCodeForInterpreter(const Arguments& command) {
    static const std::array<Interpreter, 3> interpreters{
        {{QRegularExpression("^((a|ba|da|z|k|mk|c|tc|fi)?sh|su|runuser|flock)$"),
          QRegularExpression("^(-[a-zA-Z]*c[a-zA-Z]*|--command)$")},
         {QRegularExpression("^python[0-9.]*$"), QRegularExpression("^-[a-zA-Z]*c$")},
         {QRegularExpression("^(perl|ruby|node|nodejs|lua|php|Rscript)[0-9.]*$"),
          QRegularExpression("^(-[a-z]*[eE]|-r|--eval)$")}}};
    const Interpreter* current = nullptr;
    bool codeFollows = false;
    for (const std::string& argument : command) {
        const QString text = QString::fromStdString(argument);
        if (current != nullptr && (codeFollows || argument.starts_with("-c")) && hasPlaceholder(argument))
            return true;
        if (current != nullptr && text.startsWith(u'-')) {
            codeFollows = codeFollows || current->option.match(text).hasMatch();
            continue;
        }
        // What follows the code, or a script's file, is the script's own arguments.
        if (codeFollows || text.contains(u'.') || text.contains(u'/'))
            current = nullptr;
        codeFollows = false;
        for (const Interpreter& interpreter : interpreters)
            if (interpreter.program.match(text.section(u'/', -1)).hasMatch())
                current = &interpreter;
    }
    return false;
}

} // namespace

bool hasPlaceholder(std::string_view argument) {
    return std::ranges::any_of(std::array{inputPlaceholder, outputPlaceholder, outdirPlaceholder, optionPlaceholder},
                               [&](std::string_view name) { return argument.find(name) != std::string_view::npos; });
}

Result<Arguments> splitCommandLine(std::string_view line) {
    Arguments arguments;
    bool inWord = false;
    while (!line.empty()) {
        const char character = line.front();
        line.remove_prefix(1);
        if (character == '\\' && line.starts_with('\n'))
            continue;
        if (isAmong(character, blanks)) {
            inWord = false;
            continue;
        }
        if (isAmong(character, operators))
            return errorOf(Cause::NoShell, character);
        std::string& word = std::exchange(inWord, true) ? arguments.back() : arguments.emplace_back();
        if (character == '\'' || character == '"') {
            INTRAY_TRY(takeQuoted(character, line, word));
        } else if (character == '\\' && !line.empty()) {
            word += line.front();
            line.remove_prefix(1);
        } else {
            word += character;
        }
    }
    return arguments;
}

std::string joinCommandLine(const Arguments& arguments) {
    std::string line;
    for (const std::string& argument : arguments)
        line.append(line.empty() ? "" : " ").append(quoted(argument));
    return line;
}

Result<> checkCommand(const Arguments& command) {
    if (command.empty() || command.front().empty())
        return errorOf(Cause::CommandEmpty);
    const auto readsAsScript = [](const std::string& argument) {
        return hasPlaceholder(argument) && argument.find_first_of(" \t\r\n'\"`;|&$<>") != std::string::npos;
    };
    if (std::ranges::any_of(command, readsAsScript) || isCodeForInterpreter(command))
        return errorOf(Cause::PlaceholderInScript);
    if (hasPlaceholder(command.front()))
        return errorOf(Cause::PlaceholderAsProgram);
    return {};
}

} // namespace intray
