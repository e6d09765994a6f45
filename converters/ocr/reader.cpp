#include "converters/ocr/reader.h"

#include <tesseract/baseapi.h>
#include <tesseract/resultiterator.h>

extern "C" void omp_set_max_active_levels(int levels);

namespace intray::ocr {
namespace {

using namespace tesseract;

Line lineAt(const LTRResultIterator& at) {
    int x1 = 0, y1 = 0, x2 = 0, y2 = 0;
    at.Baseline(RIL_TEXTLINE, &x1, &y1, &x2, &y2);
    float height = 0, descenders = 0, ascenders = 0;
    at.RowAttributes(&height, &descenders, &ascenders);
    return {QLineF(x1, y1, x2, y2), height, {}};
}

Word wordAt(const LTRResultIterator& at) {
    int left = 0, top = 0, right = 0, bottom = 0;
    at.BoundingBox(RIL_WORD, &left, &top, &right, &bottom);
    const std::unique_ptr<char[]> text(at.GetUTF8Text(RIL_WORD));
    return {QString::fromUtf8(text.get()).trimmed(), QRectF(left, top, right - left, bottom - top),
            at.Confidence(RIL_WORD), at.BlanksBeforeWord() > 0,
            QByteArrayView(at.WordRecognitionLanguage()).endsWith("_vert")};
}

} // namespace

Reader::Reader(const QStringList& languages) : languages_(languages), api_(std::make_unique<TessBaseAPI>()) {
    // Tesseract asks for four threads by number, which only this overrides. They spin, and are a hundred times slower
    // than one when the cores are busy.
    omp_set_max_active_levels(0);
    setMsgSeverity(L_SEVERITY_NONE);

    std::vector<std::string> loaded;
    if (api_->Init(nullptr, languages.join('+').toUtf8().constData(), OEM_LSTM_ONLY) == 0)
        api_->GetLoadedLanguagesAsVector(&loaded);
    for (const QString& language : languages)
        if (std::ranges::count(loaded, language.toStdString()) == 0)
            throw Refusal{QT_TRANSLATE_NOOP("Cause", "the language %1 could not be loaded; install %2"),
                          {language, "tesseract-ocr-" + language.toLower().replace('_', '-')}};
    api_->SetVariable("debug_file", "/dev/null");
    api_->SetVariable("textord_all_prop", "1"); // Only its older engine needs to know of typewriters' even pitch.
}

Reader::~Reader() = default;

QString Reader::dataDirectory() const {
    return QFile::decodeName(api_->GetDatapath());
}

std::vector<Line> Reader::read(const Image& image, Layout layout) {
    api_->SetPageSegMode(layout == Layout::Page ? PSM_AUTO : PSM_SINGLE_BLOCK);
    api_->SetImage(image);
    if (api_->Recognize(nullptr) != 0)
        throw std::runtime_error("Tesseract gave up");
    std::vector<Line> lines;
    if (const std::unique_ptr<ResultIterator> first(api_->GetIterator()); first) {
        // A PDF holds right-to-left text in the order in which it is seen, which this plainer iterator keeps.
        LTRResultIterator at = *first;
        at.Begin();
        do {
            if (at.Empty(RIL_WORD))
                continue;
            if (lines.empty() || at.IsAtBeginningOf(RIL_TEXTLINE))
                lines.push_back(lineAt(at));
            if (Word word = wordAt(at); !word.text.isEmpty())
                lines.back().words.push_back(std::move(word));
        } while (at.Next(RIL_WORD));
    }
    api_->Clear();
    std::erase_if(lines, [](const Line& line) { return line.words.empty(); });
    return lines;
}

} // namespace intray::ocr
