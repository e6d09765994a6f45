#include "converters/markdown/page.h"
#include "converters/office/library/office.h"
#include "converters/office/library/text.h"

#include <cstdio>

int main(int argc, char** argv) {
    using namespace intray::converter;
    const std::string_view format = argc == 2 ? argv[1] : "";
    if (format != "html" && format != "pdf") {
        std::fputs("usage: intray-markdown html|pdf\n", stderr);
        return 2;
    }
    const Medium medium = format == "pdf" ? Medium::Paper : Medium::Screen;
    const char* const page = medium == Medium::Paper ? "page.html" : resultFile;
    Office office;
    return serve([&](const Job& job) {
        const auto writePage = [&] {
            writeFile(page, pageFor(job, medium).toUtf8());
            return Converted();
        };
        runConfined(job, writePage, {.programs = {"pandoc"}});
        if (medium == Medium::Paper)
            office.convert(page, page, /*pdfA=*/false);
        return Converted();
    });
}
