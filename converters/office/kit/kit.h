#pragma once

#include <QStringList>
#include <functional>

namespace intray::converter {

/// LibreOffice, running in this process until it ends. One thread at a time may call it. It lives in a module of its
/// own, so that the converters start, and can say what is missing, on a system without LibreOffice.
class Kit {
public:
    /// How to read a file, in LibreOffice's names.
    struct Import {
        QString filter, options;
    };
    struct Format {
        Import import;
        QStringList extensions; ///< Those that are usual for it. None if it is unknown.
    };
    struct Export {
        QString path;
        bool pdfA = false;
        /// Called with the count, on another thread, before any page is drawn. It may throw.
        std::function<void(int pages)> onPages;
        std::function<void(int page, int pages)> onPage;
    };
    /// Thrown for a document that cannot be converted whole. It may be left open.
    enum class Fault : std::uint8_t { Locked, Damaged, TooManyCells, NotWritten };

    /// Whether the part of LibreOffice is installed that has this service, such as "com.sun.star.text.TextDocument".
    virtual bool has(const QString& service) = 0;
    /// Judges by content, and tries the name's extension first.
    virtual Format detect(const QString& path) = 0;
    virtual void exportPdf(const QString& path, const Import& import, const Export& pdf) = 0;
    /// Whether a document has left fonts or much memory behind, which only the end of the process gives back.
    virtual bool needsRenewal() const = 0;

protected:
    ~Kit() = default;
};

/// Call it once. LibreOffice keeps its files in `directory`/tmp, and opens none but its own outside `directory`.
extern "C" Kit* startKit(const QString& directory);

} // namespace intray::converter
