#include "converters/office/kit/listeners.h"

#include <com/sun/star/task/ErrorCodeRequest.hpp>
#include <com/sun/star/task/PasswordRequest.hpp>
#include <com/sun/star/task/XInteractionAbort.hpp>
#include <com/sun/star/task/XInteractionApprove.hpp>

namespace intray::converter {
namespace {

std::optional<Kit::Fault> faultOf(const css::uno::Any& question) {
    if (question.has<css::task::PasswordRequest>())
        return Kit::Fault::Locked;
    css::task::ErrorCodeRequest error;
    question >>= error;
    // A code has a warning bit, five bits that vary, and then its area, its class and its number within them.
    constexpr sal_uInt32 warning = 1U << 31, varying = 0x1fU << 26, number = 0xff, classBits = 0x1f00;
    constexpr sal_uInt32 unknownCipher = 0x10b10, calcOverflow = 0x41100, calcLostStyles = 0x40b0f, readClass = 0xb00;
    const sal_uInt32 code = error.ErrCode & ~(warning | varying);
    if (code == unknownCipher)
        return Kit::Fault::Locked;
    if ((code & ~number) == calcOverflow)
        return Kit::Fault::TooManyCells;
    const bool lostContent = (code & classBits) == readClass && code != calcLostStyles;
    if ((error.ErrCode & warning) != 0 && !lostContent)
        return std::nullopt;
    return Kit::Fault::Damaged;
}

} // namespace

void Questions::handle(const Reference<css::task::XInteractionRequest>& request) {
    const std::optional<Kit::Fault> fault = faultOf(request->getRequest());
    if (!fault_)
        fault_ = fault;
    const css::uno::Type wanted = fault ? cppu::UnoType<css::task::XInteractionAbort>::get()
                                        : cppu::UnoType<css::task::XInteractionApprove>::get();
    const auto answers = request->getContinuations();
    for (sal_Int32 i = 0; i < answers.getLength(); ++i)
        if (answers[i]->queryInterface(wanted).hasValue())
            answers[i]->select();
}

void Questions::throwIfFaulty() const {
    if (fault_)
        throw *fault_;
}

void PageCounter::start(const rtl::OUString&, sal_Int32 pages) {
    pages_ = pages;
    try {
        pdf_.onPages(pages);
    } catch (...) {
        thrown_ = std::current_exception();
        throw css::uno::RuntimeException();
    }
}

void PageCounter::setValue(sal_Int32 page) {
    if (page >= 1 && page <= pages_)
        pdf_.onPage(page, pages_);
}

void PageCounter::rethrow() const {
    if (thrown_)
        std::rethrow_exception(thrown_);
}

} // namespace intray::converter
