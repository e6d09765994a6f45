#include "converters/markdown/page.h"

#include "converters/common/program.h"
#include "converters/markdown/old_html.h"
#include "converters/markdown/pictures.h"
#include "converters/markdown/replace.h"
#include "converters/office/library/text.h"

#include <QFileInfo>
#include <QUuid>

namespace intray::converter {
namespace {

/// pandoc needs some hundred times the text's size in memory.
constexpr qsizetype mostTextMebibytes = 8;

QString textOf(const Job& job) {
    checkSize(QFileInfo(job.source).size(), mostPictureMebibytes);
    std::optional<QString> text = decodeText(readFile(job.source));
    if (!text)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it is not a text file; save it as Markdown in UTF-8")};
    if (text->trimmed().isEmpty())
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it is empty")};
    return text->replace("\r\n", "\n").replace('\r', '\n');
}

QString runPandoc(QString text, const Job& job, Medium medium) {
    writeFile("template.html", readFile(medium == Medium::Paper ? ":/paper.html" : ":/screen.html"));
    const auto run = [&](const char* format) {
        QStringList arguments{
            "--sandbox",   "--quiet",    "--from",
            format,        "--to=html5", "--template=template.html",
            "--wrap=none", "--variable", "stem=" + QFileInfo(job.name).completeBaseName().toHtmlEscaped()};
        arguments << (medium == Medium::Paper ? "--no-highlight" : "--preserve-tabs");
        return runProgram("pandoc", arguments, {.input = text.toUtf8()});
    };

    // Text between two rules may happen to be YAML as well, so front matter must begin with a key.
    const auto front =
        pattern(R"(\A---[ \t]*\n((?:#[^\n]*\n)*[^\s#][^\n:]*:\s.*?)(?<=\n)(?:---|\.\.\.)[ \t]*(?:\n|\z))").match(text);
    if (front.hasMatch()) {
        if (const ProgramEnd end = run("gfm+yaml_metadata_block"); end.succeeded)
            return end.output;
        text.replace(0, front.capturedEnd(), "~~~~~~~~\n" + front.captured(1) + "~~~~~~~~\n");
    }
    const ProgramEnd end = run("gfm-yaml_metadata_block");
    if (!end.succeeded)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "pandoc could not convert it, probably for lack of memory; split it")};
    return end.output;
}

/// Editors put whole pictures into the text, and pandoc is very slow on those. So it gets a token for each.
QString render(const Job& job, Medium medium) {
    const QString token = QUuid::createUuid().toString(QUuid::Id128);
    QStringList held;
    const QString text = replaceEach(textOf(job), "(?<=;base64,)[a-z0-9+/=]{200,}+", [&](const auto& match) {
        held << match.captured();
        return token + QString::number(held.size() - 1) + '=';
    });
    checkSize(text.toUtf8().size(), mostTextMebibytes);
    return replaceEach(runPandoc(text, job, medium), token + R"((\d+)=)",
                       [&](const auto& match) { return held.value(match.captured(1).toInt()); });
}

/// A tag such as <script>, when prose only mentions it, would hide all that follows.
QString withLoneTagsShown(const QString& page) {
    const qsizetype body = page.indexOf("<body");
    const QString tags = "<(script|style|title|textarea|iframe|select|noscript|template|xmp|plaintext)(?=[\\s>])";
    return page.left(body) + replaceEach(page.mid(body), tags, [&](const auto& tag) {
               const bool closed =
                   page.indexOf("</" + tag.captured(1), body + tag.capturedEnd(), Qt::CaseInsensitive) > 0;
               return closed ? tag.captured() : "&lt;" + tag.captured(1);
           });
}

} // namespace

QString pageFor(const Job& job, Medium medium) {
    const QString page = withLoneTagsShown(render(job, medium));
    return withPictures(medium == Medium::Paper ? inOldHtml(page) : page, job, medium);
}

} // namespace intray::converter
