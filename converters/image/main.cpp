#include "converters/image/resize.h"
#include "converters/image/vips_module.h"

int main() {
    using namespace intray::converter;
    image::startVips();
    return serve([](const Job& job) { return runConfined(job, [&] { return image::resize(job); }); });
}
