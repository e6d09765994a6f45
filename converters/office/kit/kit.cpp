#include "converters/office/kit/kit.h"

#include "converters/office/kit/file_guard.h"
#include "converters/office/kit/fit_page.h"
#include "converters/office/kit/listeners.h"
#include "converters/office/kit/start.h"

#include <QDirIterator>
#include <com/sun/star/awt/AsyncCallback.hpp>
#include <com/sun/star/configuration/ReadWriteAccess.hpp>
#include <com/sun/star/document/MacroExecMode.hpp>
#include <com/sun/star/document/UpdateDocMode.hpp>
#include <com/sun/star/document/XTypeDetection.hpp>
#include <com/sun/star/frame/Desktop.hpp>
#include <com/sun/star/frame/ModuleManager.hpp>
#include <com/sun/star/frame/XStorable.hpp>
#include <com/sun/star/lang/XServiceInfo.hpp>
#include <com/sun/star/util/XCloseable.hpp>
#include <future>
#include <rtl/ref.hxx>
#include <sys/resource.h>

namespace intray::converter {
namespace {

using rtl::OUString;

class Task : public cppu::WeakImplHelper1<css::awt::XCallback> {
public:
    explicit Task(const std::function<void()>& work) : work_(work) {}
    std::future<void> outcome() { return work_.get_future(); }
    void notify(const css::uno::Any&) override { work_(); }

private:
    std::packaged_task<void()> work_;
};

OUString pdfFilterFor(const Reference<css::lang::XServiceInfo>& document) {
    for (const auto& [service, filter] : {std::pair{"sheet.SpreadsheetDocument", "calc_pdf_Export"},
                                          {"presentation.PresentationDocument", "impress_pdf_Export"},
                                          {"drawing.DrawingDocument", "draw_pdf_Export"},
                                          {"text.WebDocument", "writer_web_pdf_Export"}})
        if (document->supportsService(toUno(QString("com.sun.star.") + service)))
            return toUno(filter);
    return "writer_pdf_Export";
}

class RunningKit final : public Kit {
public:
    explicit RunningKit(const QString& directory)
        : profile_(directory + "/profile"), context_(startLibreOffice(profile_, directory)) {}

    bool has(const QString& service) override {
        return css::frame::ModuleManager::create(context_)->hasByName(toUno(service));
    }

    Format detect(const QString& path) override {
        Format format;
        onMainThread([&](const Reference<css::task::XInteractionHandler>& questions) {
            const auto types = context_->getServiceManager()->createInstanceWithContext(
                "com.sun.star.document.TypeDetection", context_);
            Properties file = properties(
                {property("URL", urlOf(path)), property("ReadOnly", true), property("InteractionHandler", questions)});
            const OUString name = as<css::document::XTypeDetection>(types)->queryTypeByDescriptor(file, true);
            if (name.isEmpty())
                return;
            const auto type = as<css::container::XNameAccess>(types)->getByName(name).get<Properties>();
            format.import.filter = fromUno(valueIn<OUString>(file, "FilterName"));
            const auto extensions = valueIn<css::uno::Sequence<OUString>>(type, "Extensions");
            for (sal_Int32 i = 0; i < extensions.getLength(); ++i)
                format.extensions << fromUno(extensions[i]);
        });
        return format;
    }

    void exportPdf(const QString& path, const Import& import, const Export& pdf) override {
        onMainThread([&](const Reference<css::task::XInteractionHandler>& questions) {
            choosePdfA(pdf.pdfA);
            const auto document = css::frame::Desktop::create(context_)->loadComponentFromURL(
                urlOf(path), "_blank", 0,
                properties({property("FilterName", toUno(import.filter)),
                            property("FilterOptions", toUno(import.options)), property("Hidden", true),
                            property("ReadOnly", true), property("AsTemplate", false),
                            property("InteractionHandler", questions),
                            property("MacroExecutionMode", css::document::MacroExecMode::NEVER_EXECUTE),
                            property("UpdateDocMode", css::document::UpdateDocMode::NO_UPDATE)}));
            if (!document.is())
                throw Fault::Damaged;
            if (import.filter == "HTML (StarWriter)")
                fitToPage(document);
            store(document, pdf);
            as<css::util::XCloseable>(document)->close(true);
        });
    }

    bool needsRenewal() const override {
        constexpr long mostKibibytes = 512L * 1024;
        rusage used{};
        ::getrusage(RUSAGE_SELF, &used);
        return used.ru_maxrss > mostKibibytes ||
               QDirIterator(profile_ + "/user/temp", QDir::Files, QDirIterator::Subdirectories).hasNext();
    }

private:
    /// On any other thread, the work would race with the timers and idle tasks of the document.
    void onMainThread(const std::function<void(const Reference<css::task::XInteractionHandler>&)>& work) {
        const rtl::Reference<Task> task(new Task([&] {
            const rtl::Reference<Questions> questions(new Questions);
            try {
                work(questions.get());
            } catch (const css::uno::Exception&) {
                questions->throwIfFaulty();
                throw Fault::Damaged;
            } catch (Fault) {
                questions->throwIfFaulty();
                throw;
            }
            questions->throwIfFaulty();
        }));
        std::future<void> outcome = task->outcome();
        css::awt::AsyncCallback::create(context_)->addCallback(task.get(), {});
        outcome.get();
    }

    /// An export that is given any option of its own ignores the defaults of all the others, so this is a setting.
    void choosePdfA(bool pdfA) {
        if (std::exchange(pdfA_, pdfA) == pdfA)
            return;
        constexpr sal_Int32 plain = 0, pdfA2b = 2;
        const auto settings = css::configuration::ReadWriteAccess::create(context_, "*");
        settings->replaceByHierarchicalName("/org.openoffice.Office.Common/Filter/PDF/Export/SelectPdfVersion",
                                            css::uno::Any(pdfA ? pdfA2b : plain));
        settings->commitChanges();
    }

    static void store(const Reference<css::lang::XComponent>& document, const Export& pdf) {
        const rtl::Reference<PageCounter> counter(new PageCounter(pdf));
        try {
            as<css::frame::XStorable>(document)->storeToURL(
                urlOf(pdf.path),
                properties({property("FilterName", pdfFilterFor(as<css::lang::XServiceInfo>(document))),
                            property("NoFileSync", true),
                            property("StatusIndicator", Reference<css::task::XStatusIndicator>(counter.get()))}));
        } catch (const css::uno::Exception&) {
            counter->rethrow();
            throw Fault::NotWritten;
        }
        counter->rethrow();
    }

    QString profile_;
    Reference<css::uno::XComponentContext> context_;
    bool pdfA_ = false;
};

} // namespace

Kit* startKit(const QString& directory) {
    guardFiles(directory);
    return new RunningKit(directory + "/tmp");
}

} // namespace intray::converter
