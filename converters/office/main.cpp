#include "converters/office/library/office.h"

int main() {
    using namespace intray::converter;
    Office office;
    return serve([&](const Job& job) {
        office.convert(std::filesystem::canonical(job.source.toStdString()), job.name, job.options["pdf_a"].toBool());
        return Converted();
    });
}
