#include "converters/markdown/old_html.h"

#include "converters/markdown/replace.h"

namespace intray::converter {
namespace {

/// Within one list, LibreOffice gives each depth either bullets or numbers. A sublist of the other kind goes deeper.
QString withListsApart(const QString& page) {
    QStringList kindAtDepth;
    QList<qsizetype> depths; // Of the open lists.
    return replaceEach(page, R"(<(/?)(ul|ol)\b[^>]*>)", [&](const QRegularExpressionMatch& tag) -> QString {
        const auto next = [&] { return depths.isEmpty() ? 0 : depths.last() + 1; };
        if (tag.capturedLength(1) > 0) {
            const qsizetype depth = depths.isEmpty() ? 0 : depths.takeLast();
            if (depths.isEmpty())
                kindAtDepth.clear();
            return tag.captured() + QString("</ul>").repeated(depth - next());
        }
        const QString kind = tag.captured(2).toLower();
        const qsizetype first = next();
        qsizetype depth = first;
        while (kindAtDepth.value(depth, kind) != kind)
            ++depth;
        if (depth == kindAtDepth.size())
            kindAtDepth << kind;
        depths << depth;
        return QString("<ul>").repeated(depth - first) + tag.captured();
    });
}

} // namespace

QString inOldHtml(QString page) {
    const std::pair<const char*, const char*> changes[] = {
        {R"(<!--.*?-->|<(script|iframe|svg)\b.*?</\1>|<a [^>]*class="footnote-back".*?</a>)", ""},
        {R"(<input type="checkbox"[^>]*checked[^>]*>)", R"(<font face="DejaVu Sans">☑</font>)"},
        {R"(<input type="checkbox"[^>]*>)", R"(<font face="DejaVu Sans">☐</font>)"},
        {R"(<summary\b[^>]*>)", "<p><b>"},
        {R"((<ol\b[^>]*) type="1")", R"(\1)"},
        {"</summary>", "</b></p>"},
        {R"(<(/?)(details|section|article|figure|figcaption|header|footer|aside|nav)\b)", R"(<\1div)"},
        {R"(<(/?)del\b)", R"(<\1strike)"},
        {R"(<(/?)ins\b)", R"(<\1u)"},
        {R"(<table\b)", R"(<table border="1" bordercolor="#c0c4c8" cellspacing="0" cellpadding="4")"},
        {"</table>", R"(</table><p class="gap">&nbsp;</p>)"},
        {R"(<th\b)", R"(<th bgcolor="#f3f4f6")"},
        // A link to a neighbouring file would lead into a temporary directory.
        {R"((<a\b[^>]*?)\shref\s*=\s*+(?!["']?(?:#|[a-z][a-z0-9+.-]*:))(?:"[^"]*"|'[^']*'|[^\s>]*))", R"(\1)"},
    };
    for (const auto& [from, to] : changes)
        page.replace(pattern(from), to);
    return withListsApart(page);
}

} // namespace intray::converter
