#pragma once

#include <QCoreApplication>
#include <string>

namespace intray::ui {

class LanguageNames {
    Q_DECLARE_TR_FUNCTIONS(LanguageNames)

public:
    /// "Chinese (simplified)" for Tesseract's "chi_sim". One that has no known name is shown by its code.
    static QString of(const std::string& code);
};

} // namespace intray::ui
