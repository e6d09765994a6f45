#include "cli/terminal.h"

#include "base/text.h"

#include <QDateTime>
#include <clocale>
#include <cwchar>

namespace intray::cli {
namespace {

/// One long name must not push every other row's columns out of sight.
constexpr std::size_t widestColumn = 48;

bool isPlain(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

std::size_t characterWidth(char32_t character) {
    static const locale_t unicode = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t before = ::uselocale(unicode);
    const int width = ::wcwidth(static_cast<wchar_t>(character));
    ::uselocale(before);
    return width < 0 ? 1 : static_cast<std::size_t>(width);
}

/// How many characters from the start of a range fit a width.
template <class Iterator>
std::size_t fitting(Iterator first, Iterator last, std::size_t width) {
    std::size_t count = 0;
    for (; first != last && characterWidth(*first) <= width; ++first, ++count)
        width -= characterWidth(*first);
    return count;
}

std::string padded(std::string text, std::size_t width) {
    return text.append(width - std::min(width, widthOf(text)), ' ');
}

} // namespace

std::string shown(std::string_view bytes) {
    return isPlain(bytes) ? std::string(bytes) : displayText(bytes).toStdString();
}

std::string localTime(Millis time) {
    return QDateTime::fromMSecsSinceEpoch(time).toString(u"yyyy-MM-dd HH:mm:ss").toStdString();
}

std::size_t widthOf(std::string_view text) {
    if (isPlain(text))
        return text.size();
    std::size_t width = 0;
    for (const char32_t character : toText(text).toStdU32String())
        width += characterWidth(character);
    return width;
}

std::string fitted(std::string_view text, std::size_t width) {
    if (widthOf(text) <= width)
        return padded(std::string(text), width);
    if (width == 0)
        return {};
    const std::u32string whole = toText(text).toStdU32String();
    const std::size_t head = fitting(whole.begin(), whole.end(), width / 2);
    const std::size_t tail = fitting(whole.rbegin(), whole.rend(), (width - 1) / 2);
    const std::u32string cut = whole.substr(0, head) + U'…' + whole.substr(whole.size() - tail);
    return padded(QString::fromStdU32String(cut).toStdString(), width);
}

void printTable(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths;
    for (const Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t n = 0; n < row.size(); ++n)
            widths[n] = std::clamp(widthOf(shown(row[n])), widths[n], widestColumn);
    }
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t n = 0; n < row.size(); ++n)
            line.append(padded(shown(row[n]), widths[n])).append("  ");
        print("{}\n", line.erase(line.find_last_not_of(' ') + 1));
    }
}

} // namespace intray::cli
