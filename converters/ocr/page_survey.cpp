#include "converters/ocr/page_survey.h"

#include "converters/ocr/document.h"

#include <set>

namespace intray::ocr {
namespace {

using Object = QPDFObjectHandle;

QRectF rectangleOf(const Object::Rectangle& corners) {
    return QRectF(QPointF(corners.llx, corners.lly), QPointF(corners.urx, corners.ury)).normalized();
}

Object entry(Object dictionary, const std::string& key) {
    return dictionary.isDictionary() ? dictionary.getKey(key) : Object::newNull();
}

double numberOf(Object object, double otherwise = 0) {
    return object.isNumber() ? object.getNumericValue() : otherwise;
}

struct State {
    QPDFMatrix toView;
    bool textIsInvisible = false;
};

class Surveyor : public Object::ParserCallbacks {
public:
    Surveyor(PageSurvey& found, const Object& resources, const State& state, std::vector<QPDFObjGen> entered)
        : found_(found), resources_(resources), states_{state}, entered_(std::move(entered)) {}

    void handleObject(Object object) override {
        if (!object.isOperator())
            return operands_.push_back(object);
        apply(object.getOperatorValue());
        operands_.clear();
    }
    void handleEOF() override {}

private:
    void apply(const std::string& name) {
        static const std::set<std::string> showsText{"Tj", "TJ", "'", "\""}, addsSegment{"l", "c", "v", "y", "re"};
        Object last = operands_.empty() ? Object::newNull() : operands_.back();
        if (name == "q") {
            states_.push_back(states_.back());
        } else if (name == "Q" && states_.size() > 1) {
            states_.pop_back();
        } else if (name == "cm" && Object::newArray(operands_).isMatrix()) {
            states_.back().toView.concat(Object::newArray(operands_).getArrayAsMatrix());
        } else if (name == "Tr") {
            states_.back().textIsInvisible = numberOf(last) == 3;
        } else if (showsText.contains(name)) {
            countText(last);
        } else if (addsSegment.contains(name) || name == "sh") {
            ++found_.segments;
            found_.drawsOnlyPictures = false;
        } else if (name == "Do" && last.isName()) {
            draw(entry(entry(resources_, "/XObject"), last.getName()));
        } else if (name == "scn" && last.isName()) {
            // Some programs place a scan by filling the page with a pattern of it.
            if (Object pattern = entry(entry(resources_, "/Pattern"), last.getName()); pattern.isStream())
                enter(pattern, {patternBase_});
        } else if (name == "ID") {
            addPicture(Object::newNull(), {inlineValue("/W", "/Width"), inlineValue("/H", "/Height")});
        }
    }

    void countText(Object shown) {
        for (Object& part : shown.isArray() ? shown.getArrayAsVector() : std::vector{shown})
            if (part.isString())
                (states_.back().textIsInvisible ? found_.invisibleText : found_.visibleText) +=
                    std::ssize(part.getStringValue());
        found_.drawsOnlyPictures = false;
    }

    double inlineValue(const std::string& key, const std::string& longKey) {
        for (size_t i = 0; i + 1 < operands_.size(); i += 2)
            if (operands_[i].isNameAndEquals(key) || operands_[i].isNameAndEquals(longKey))
                return numberOf(operands_[i + 1]);
        return 0;
    }

    void draw(Object object) {
        if (!object.isStream()) {
            found_.lacksPart = true;
            return;
        }
        Object dictionary = object.getDict();
        if (dictionary.getKey("/Subtype").isNameAndEquals("/Form"))
            return enter(object, states_.back());
        QSizeF pixels;
        // A compressed scan keeps its letters in a mask that is finer than its colours.
        for (Object layer : {object, dictionary.getKey("/Mask"), dictionary.getKey("/SMask")})
            if (layer.isStream())
                pixels = pixels.expandedTo(
                    {numberOf(layer.getDict().getKey("/Width")), numberOf(layer.getDict().getKey("/Height"))});
        addPicture(object, pixels);
    }

    void addPicture(const Object& stream, QSizeF pixels) {
        const QPDFMatrix& toView = states_.back().toView;
        found_.pictures.push_back({stream, rectangleOf(toView.transformRectangle({0, 0, 1, 1})), pixels,
                                   toView.a > 0 && toView.b == 0 && toView.c == 0 && toView.d < 0});
    }

    void enter(Object form, State state) {
        found_.drawsOnlyPictures = false;
        if (std::ranges::count(entered_, form.getObjGen()) > 0)
            return;
        if (Object matrix = form.getDict().getKey("/Matrix"); matrix.isMatrix())
            state.toView.concat(matrix.getArrayAsMatrix());
        Object own = form.getDict().getKey("/Resources");
        Surveyor inner(found_, own.isDictionary() ? own : resources_, state, entered_);
        inner.entered_.push_back(form.getObjGen());
        form.parseAsContents(&inner);
    }

    PageSurvey& found_;
    Object resources_;
    std::vector<State> states_;
    QPDFMatrix patternBase_ = states_.front().toView;
    std::vector<QPDFObjGen> entered_; ///< The forms that this one lies in.
    std::vector<Object> operands_;
};

} // namespace

View::View(QPDFPageObjectHelper page) {
    QRectF box = rectangleOf(page.getMediaBox().getArrayAsRectangle());
    if (box.isEmpty())
        box = {0, 0, 612, 792}; // As viewers do.
    if (const QRectF crop = rectangleOf(page.getCropBox().getArrayAsRectangle()); !crop.isEmpty())
        box &= crop;
    const double left = box.left(), right = box.right(), low = box.top(), high = box.bottom();
    const int turns = turnsOf(page);
    area = QRectF({}, turns % 2 == 0 ? box.size() : box.size().transposed());
    toPage = std::array<QPDFMatrix, 4>{{{1, 0, 0, -1, left, high},
                                        {0, 1, 1, 0, left, low},
                                        {-1, 0, 0, 1, right, low},
                                        {0, -1, -1, 0, right, high}}}[turns];
    fromPage = {toPage.a, toPage.b, toPage.c, toPage.d, 0, 0}; // Each is a mirroring, and so its own inverse.
    fromPage.translate(-toPage.e, -toPage.f);
    if (const double unit = numberOf(page.getObjectHandle().getKey("/UserUnit")); unit > 0)
        unitsPerInch /= unit;
}

PageSurvey survey(QPDFPageObjectHelper page, const View& view) {
    PageSurvey found;
    Surveyor surveyor(found, page.getAttribute("/Resources", false), {view.fromPage}, {});
    page.parseContents(&surveyor);
    std::erase_if(found.pictures, [&](const PlacedPicture& picture) { return !picture.area.intersects(view.area); });
    return found;
}

} // namespace intray::ocr
