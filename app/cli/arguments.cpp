#include "cli/arguments.h"

#include "base/version.h"
#include "cli/help.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace intray::cli {
namespace {

using Words = std::vector<std::string>;

Error wrongCall(const Verb& verb, std::string_view why) {
    return {ErrorKind::Invalid, fmt::format("{}; usage: intray-cli {}", why, synopsisOf(verb))};
}

/// Moves what follows "--" into the order, before any of it can be taken for an option of ours.
Result<> takeCommand(Words& words, Order& order) {
    const auto parameter = std::ranges::find(order.verb->parameters, Takes::Command, &Parameter::takes);
    const auto dashes = std::ranges::find(words, "--");
    if (parameter == order.verb->parameters.end() || dashes == words.end())
        return {};
    if (dashes + 1 == words.end())
        return wrongCall(*order.verb, "a command must follow --");
    order.arguments[parameter->name].assign(dashes + 1, words.end());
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

Result<Order> readVerb(const Verb& verb, Words words) {
    Order order{&verb};
    INTRAY_TRY(takeCommand(words, order));
    CLI::App parser;
    std::vector<Parameter> parameters = parametersOf(verb);
    std::erase_if(parameters, [](const Parameter& each) { return each.takes == Takes::Command; });
    for (const Parameter& parameter : parameters)
        declare(parser, parameter);
    try {
        std::ranges::reverse(words);
        parser.parse(words);
    } catch (const CLI::CallForHelp&) {
        return Order{.answer = helpOf(verb)};
    } catch (const CLI::ParseError& error) {
        return wrongCall(verb, error.what());
    }
    for (const Parameter& parameter : parameters)
        if (const Words& given = parser.get_option(parameter.name)->results(); !given.empty())
            order.arguments[parameter.name] = given;
    order.json = order.arguments.contains("--json");
    return order;
}

} // namespace

Result<Order> readOrder(const Verbs& verbs, Words words) {
    const auto first = std::ranges::find_if(words, [](const std::string& word) { return word != "--json"; });
    if (first == words.end())
        return Error{ErrorKind::Invalid, "a verb is needed: `intray-cli --help` lists them"};
    const std::string name = *first;
    words.erase(first);
    if (name == "help" && !words.empty())
        return readOrder(verbs, {words.front(), "--help"});
    if (name == "help" || name == "--help" || name == "-h")
        return Order{.answer = helpOf(verbs)};
    if (name == "--version")
        return Order{.answer = fmt::format("intray-cli {}\n", version())};
    if (name == "--manual")
        return Order{.answer = manualOf(verbs)};
    const auto verb = std::ranges::find(verbs, name, &Verb::name);
    if (verb == verbs.end())
        return Error{ErrorKind::Invalid, fmt::format("\"{}\" is not a verb: `intray-cli --help` lists them", name)};
    return readVerb(*verb, std::move(words));
}

} // namespace intray::cli
