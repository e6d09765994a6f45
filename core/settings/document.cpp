#include "settings/document.h"

#include "base/text.h"
#include "settings/location.h"
#include "settings/settings_text.h"

#include <QStringDecoder>
#include <algorithm>
#include <toml++/toml.h>

namespace intray {
namespace {

constexpr std::string_view bytesKey = "bytes";

std::optional<std::string> stringOf(const toml::node& node) {
    if (const auto* text = node.as_string())
        return text->get();
    const auto* table = node.as_table();
    if (table == nullptr || !table->is_inline() || table->size() != 1 || !table->get_as<std::string>(bytesKey))
        return std::nullopt;
    return QByteArray::fromPercentEncoding(table->get_as<std::string>(bytesKey)->get().c_str()).toStdString();
}

class Flattener {
public:
    Flattener(Document& document, Nesting nesting) : document_(document), nesting_(nesting) {
        for (std::size_t at = 0; at < document.text.size(); ++at)
            if (document.text[at] == '\n')
                lineStarts_.push_back(at + 1);
    }

    void add(const toml::table& table, const std::string& prefix) {
        for (const auto& [name, node] : table) {
            const std::string key = fmt::format("{}{}", prefix, name.str());
            const std::size_t begin = offsetOf(node.source().begin);
            const std::size_t end = std::max(begin, offsetOf(node.source().end));
            const auto* inner = node.as_table();
            if (inner == nullptr || (!prefix.empty() && nesting_ == Nesting::OneTable) || stringOf(node)) {
                addField(node, {.key = key, .line = name.source().begin.line, .begin = begin, .end = end});
                continue;
            }
            if (inner->is_inline() || document_.text[begin] == '[')
                document_.sections.push_back({key, inner->is_inline(), begin, end});
            add(*inner, fmt::format("{}.", key));
        }
    }

private:
    void addField(const toml::node& node, Field field) {
        field.text = document_.text.substr(field.begin, field.end - field.begin);
        if (auto text = stringOf(node)) {
            field.shape = Field::Shape::Text;
            field.text = std::move(*text);
        } else if (const auto* array = node.as_array()) {
            for (const toml::node& item : *array)
                if (auto itemText = item.is_integer() ? std::to_string(item.as_integer()->get()) : stringOf(item))
                    field.items.push_back(std::move(*itemText));
            field.shape = field.items.size() == array->size() ? Field::Shape::List : Field::Shape::Other;
        } else if (node.is_value()) {
            field.shape = Field::Shape::Scalar;
            if (const auto* number = node.as_integer())
                field.text = std::to_string(number->get());
        }
        document_.fields.push_back(std::move(field));
    }

    /// Columns count characters, from 1.
    std::size_t offsetOf(const toml::source_position& position) const {
        const std::string& text = document_.text;
        std::size_t at = lineStarts_[std::clamp<std::size_t>(position.line, 1, lineStarts_.size()) - 1];
        for (std::size_t column = 1; column < position.column && at < text.size(); ++column)
            while ((static_cast<unsigned char>(text[++at]) & 0xc0) == 0x80) {
            }
        return at;
    }

    Document& document_;
    Nesting nesting_;
    std::vector<std::size_t> lineStarts_{0};
};

Result<Document> decode(std::string_view bytes, std::string_view file) {
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    const auto marked = QStringConverter::encodingForData(view);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder(view);
    if (decoder.hasError())
        return located(errorOf(Cause::NotUtf8), file,
                       text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1);
    Document document{.text = text.toStdString(), .marked = marked.has_value()};
    if (text.contains(u"\r\n"))
        document.lineEnd = "\r\n";
    if (!text.isEmpty() && !text.endsWith(u'\n'))
        document.text += document.lineEnd;
    return document;
}

} // namespace

const Field* Document::find(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

Result<Document> readDocument(std::string_view bytes, std::string_view file, Nesting nesting) {
    if (bytes.size() > maxSettingsBytes)
        return located(errorOf(Cause::SettingsTooLong, sizeText(maxSettingsBytes)), file);
    INTRAY_LET(Document document, decode(bytes, file));
    try {
        Flattener(document, nesting).add(toml::parse(document.text), {});
    } catch (const toml::parse_error& error) {
        return located(errorOf(Cause::NotToml, error.description()), file, error.source().begin.line);
    }
    std::ranges::sort(document.fields, {}, &Field::begin);
    std::ranges::sort(document.sections, {}, &Section::begin);
    return document;
}

std::string stringToml(std::string_view bytes) {
    if (toText(bytes).toStdString() != bytes)
        return fmt::format("{{ {} = \"{}\" }}", bytesKey,
                           QByteArray::fromStdString(std::string(bytes)).toPercentEncoding("/ ").toStdString());
    const auto isControl = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
    if (bytes.find_first_of("\"\\") != bytes.npos && bytes.find('\'') == bytes.npos &&
        std::ranges::none_of(bytes, isControl))
        return fmt::format("'{}'", bytes);
    std::string text(1, '"');
    for (const char byte : bytes) {
        if (byte == '"' || byte == '\\')
            text += '\\';
        if (isControl(byte))
            text += byte == '\n' ? std::string("\\n") : fmt::format("\\u{:04X}", static_cast<int>(byte));
        else
            text += byte;
    }
    return text += '"';
}

} // namespace intray
