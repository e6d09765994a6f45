#include "cli/arguments.h"

#include "base/version.h"
#include "cli/complaint.h"
#include "cli/help.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace intray::cli {
namespace {

using Words = std::vector<std::string>;

Error wrongCall(const Verb& verb, std::string_view why) {
    return complaint(ErrorKind::Invalid, "{}; usage: intray-cli {}", why, synopsisOf(verb));
}

/// Moves what follows "--" into the invocation, before any of it can be taken for an option of ours.
Result<> takeCommand(Words& words, Invocation& invocation) {
    const auto parameter = std::ranges::find(invocation.verb->parameters, Takes::Command, &Parameter::takes);
    const auto dashes = std::ranges::find(words, "--");
    if (parameter == invocation.verb->parameters.end() || dashes == words.end())
        return {};
    if (dashes + 1 == words.end())
        return wrongCall(*invocation.verb, "a command must follow --");
    invocation.arguments[parameter->name].assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
    return {};
}

void declare(CLI::App& parser, const Parameter& parameter) {
    if (parameter.takes == Takes::Nothing) {
        parser.add_flag(parameter.name)->disable_flag_override();
        return;
    }
    CLI::Option* option =
        parser.add_option(parameter.name)->required(parameter.takes == Takes::One || parameter.takes == Takes::Some);
    if (parameter.takes == Takes::Many || parameter.takes == Takes::Some)
        option->expected(1, -1)->take_all()->allow_extra_args(!isOption(parameter));
}

Result<Invocation> readVerb(const Verb& verb, Words words) {
    Invocation invocation{&verb};
    INTRAY_TRY(takeCommand(words, invocation));
    CLI::App parser;
    std::vector<Parameter> parameters = parametersOf(verb);
    std::erase_if(parameters, [](const Parameter& each) { return each.takes == Takes::Command; });
    for (const Parameter& parameter : parameters)
        declare(parser, parameter);
    try {
        std::ranges::reverse(words);
        parser.parse(words);
    } catch (const CLI::CallForHelp&) {
        return Invocation{.answer = helpOf(verb)};
    } catch (const CLI::ParseError& error) {
        return wrongCall(verb, error.what());
    }
    for (const Parameter& parameter : parameters)
        if (const Words& given = parser.get_option(parameter.name)->results(); !given.empty())
            invocation.arguments[parameter.name] = given;
    invocation.json = invocation.arguments.contains("--json");
    return invocation;
}

} // namespace

Result<Invocation> readInvocation(const Verbs& verbs, Words words) {
    const auto first = std::ranges::find_if(words, [](const std::string& word) { return word != "--json"; });
    if (first == words.end())
        return complaint(ErrorKind::Invalid, "a verb is needed: `intray-cli --help` lists them");
    const std::string name = *first;
    words.erase(first);
    if (name == "help" && !words.empty())
        return readInvocation(verbs, {words.front(), "--help"});
    if (name == "help" || name == "--help" || name == "-h")
        return Invocation{.answer = helpOf(verbs)};
    if (name == "--version")
        return Invocation{.answer = fmt::format("intray-cli {}\n", version())};
    if (name == "--manual")
        return Invocation{.answer = manualOf(verbs)};
    const auto verb = std::ranges::find(verbs, name, &Verb::name);
    if (verb == verbs.end())
        return complaint(ErrorKind::Invalid, "\"{}\" is not a verb: `intray-cli --help` lists them", name);
    return readVerb(*verb, std::move(words));
}

} // namespace intray::cli
