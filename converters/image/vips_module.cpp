#include "converters/image/vips_module.h"

#include <gmodule.h>
#include <stdexcept>
#include <string>
#include <vips/vips.h>

namespace intray::converter::image {

void startVips() {
    g_setenv("VIPSHOME", "/dev/null",
             true); // It loads every module that it finds below this.
    g_setenv("VIPS_WARNING", "0", true);
    if (VIPS_INIT("intray-image") != 0)
        vips_error_exit(nullptr);
    vips_cache_set_max(0);
}

void loadVipsModule(const char* name) {
    const std::string path = VIPS_LIBRARY_DIRECTORY "/vips-modules-" + std::to_string(vips_version(0)) + "." +
                             std::to_string(vips_version(1)) + "/vips-" + name + ".so";
    if (g_module_open(path.c_str(), G_MODULE_BIND_LAZY) == nullptr)
        throw std::runtime_error(g_module_error());
}

} // namespace intray::converter::image
