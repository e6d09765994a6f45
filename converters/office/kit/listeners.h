#pragma once

#include "converters/office/kit/kit.h"
#include "converters/office/kit/uno.h"

#include <com/sun/star/task/XInteractionHandler.hpp>
#include <com/sun/star/task/XStatusIndicator.hpp>
#include <cppuhelper/implbase1.hxx>
#include <optional>

namespace intray::converter {

/// Answers what LibreOffice would ask in a dialog, and remembers why a document could not be read whole.
class Questions : public cppu::WeakImplHelper1<css::task::XInteractionHandler> {
public:
    void handle(const Reference<css::task::XInteractionRequest>& request) override;
    void throwIfFaulty() const;

private:
    std::optional<Kit::Fault> fault_;
};

/// Follows the export of a PDF, and ends it if `Export::onPages` throws.
class PageCounter : public cppu::WeakImplHelper1<css::task::XStatusIndicator> {
public:
    explicit PageCounter(Kit::Export pdf) : pdf_(std::move(pdf)) {}

    void start(const rtl::OUString& text, sal_Int32 pages) override;
    void setValue(sal_Int32 page) override;
    void setText(const rtl::OUString&) override {}
    void reset() override {}
    void end() override { pages_ = 0; }
    void rethrow() const;

private:
    Kit::Export pdf_;
    int pages_ = 0;
    std::exception_ptr thrown_;
};

} // namespace intray::converter
