#pragma once

#include "converters/common/serve.h"

#include <QTemporaryDir>
#include <filesystem>
#include <memory>

namespace intray::converter {

/// Makes PDFs with one confined LibreOffice, which is started when first needed and kept from job to job. It can reach
/// only a private directory, through which this class passes copies without looking into them.
class Office {
public:
    /// Leaves the PDF of `source`, which is no link, as `resultFile`, or throws a `Refusal`. A document that prints its
    /// own name, in a header for instance, prints `name`.
    void convert(const std::filesystem::path& source, const QString& name, bool pdfA);

private:
    void start();
    void stop();

    std::unique_ptr<QTemporaryDir> directory_;
    std::unique_ptr<ConfinedProcess> process_;
};

} // namespace intray::converter
