#include "converters/office/kit/start.h"

#include "converters/office/kit/uno.h"

#include <LibreOfficeKit/LibreOfficeKitInit.h>
#include <QDir>
#include <QUrl>
#include <csignal>
#include <rtl/bootstrap.hxx>
#include <stdexcept>

namespace intray::converter {
namespace {

struct Setting {
    const char *group, *name, *value;
};

constexpr Setting settings[] = {
    {"Office.Common/Security/Scripting", "DisableMacrosExecution", "true"},
    {"Office.Common/Security/Scripting", "BlockUntrustedRefererLinks", "true"},
    {"Office.Common/Security/Scripting", "DisableActiveContent", "true"},
    {"Office.Calc/Content/Update", "Link", "1"},   // Never.
    {"Office.Writer/Content/Update", "Link", "0"}, // Never.
    {"Office.Common/Misc", "UseLocking", "false"},
    {"Office.Common/Misc", "UseOpenCL", "false"},
    {"Office.Common/History", "PickListSize", "0"},
    {"Office.Recovery/RecoveryInfo", "Enabled", "false"},
    {"Office.Linguistic/SpellChecking", "IsSpellAuto", "false"},
    {"Office.Linguistic/GrammarChecking", "IsAutoCheck", "false"},
    {"Office.Java/VirtualMachine", "Enable", "false"},
    {"Setup/Office", "ooSetupInstCompleted", "true"},
    // The first start of a newer version tests the graphics, which takes five times as long as the rest.
    {"Setup/Product", "ooSetupLastVersion", "9999.0"},
};

void write(const QString& path, const QString& text) {
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 ||
        !file.flush())
        throw std::runtime_error(file.errorString().toStdString());
}

void writeSettings(const QString& profile) {
    QString text = R"(<oor:items xmlns:oor="http://openoffice.org/2001/registry">)";
    for (const auto& [group, name, value] : settings)
        text += QString(R"(<item oor:path="/org.openoffice.%1"><prop oor:name="%2"><value>%3</value></prop></item>)")
                    .arg(group, name, value);
    write(profile + "/user/registrymodifications.xcu", text + "</oor:items>");
}

/// LibreOfficeKit would put American paper, dates and numbers in place of the system's. Only a layer of settings below
/// the user's can forbid that.
void lockLocale(const QString& profile) {
    write(profile + "/locked/locale.xcd", R"(<oor:data xmlns:oor="http://openoffice.org/2001/registry">
        <oor:component-data oor:package="org.openoffice" oor:name="Setup"><node oor:name="L10N">
            <prop oor:name="ooSetupSystemLocale" oor:finalized="true"/>
            <prop oor:name="ooLocale" oor:finalized="true"/>
        </node></oor:component-data></oor:data>)");
    rtl::Bootstrap::setIniFilename(urlOf(INTRAY_LIBREOFFICE "/program/sofficerc"));
    rtl::Bootstrap::set("UserInstallation", urlOf(profile));
    rtl::OUString layers;
    rtl::Bootstrap(urlOf(INTRAY_LIBREOFFICE "/program/fundamentalrc")).getFrom("CONFIGURATION_LAYERS", layers);
    const QString extended = fromUno(layers).replace(" user:", " xcsxcu:" + fromUno(urlOf(profile)) + "/locked user:");
    rtl::Bootstrap::set("CONFIGURATION_LAYERS", rtl::Bootstrap::encode(toUno(extended)));
}

/// This LibreOffice leaves a blank in a PDF for each emoji of a colour font. Without those, it takes a plain font.
void hideColourFonts(const QString& profile) {
    write(profile + "/fonts.conf",
          QString(R"(<fontconfig><include>%1</include><selectfont><rejectfont><pattern>
        <patelt name="color"><bool>true</bool></patelt></pattern></rejectfont></selectfont></fontconfig>)")
              .arg(qEnvironmentVariable("FONTCONFIG_FILE", "/etc/fonts/fonts.conf").toHtmlEscaped()));
    qputenv("FONTCONFIG_FILE", QFile::encodeName(profile + "/fonts.conf"));
}

/// Finds one of LibreOffice's functions that LibreOfficeKit does not pass on.
template <class Function>
Function* internal(const LibreOfficeKit& kit, const char* symbol) {
    Dl_info library{};
    ::dladdr(reinterpret_cast<void*>(kit.pClass->destroy), &library);
    void* const found = ::dlsym(::dlopen(library.dli_fname, RTLD_LAZY | RTLD_NOLOAD), symbol);
    if (found == nullptr)
        throw std::runtime_error("this version of LibreOffice is not supported");
    return reinterpret_cast<Function*>(found);
}

} // namespace

Reference<css::uno::XComponentContext> startLibreOffice(const QString& profile, const QString& temporary) {
    writeSettings(profile);
    lockLocale(profile);
    hideColourFonts(profile);
    qputenv("TMPDIR", QFile::encodeName(temporary));
    qputenv("SAL_DISABLE_CUPS", "1");
    qputenv("DCONF_PROFILE", "/dev/null");
    qunsetenv("SAL_LOK_OPTIONS");
    const LibreOfficeKit* const kit =
        ::lok_init_2(INTRAY_LIBREOFFICE "/program", QUrl::fromLocalFile(profile).toEncoded().constData());
    if (kit == nullptr)
        throw std::runtime_error("LibreOffice did not start");
    // Its own handlers try to rescue the open documents, and can hang.
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTERM, SIGINT, SIGHUP})
        std::signal(signal, SIG_DFL);

    // LibreOfficeKit's mode is for editing in a browser, and lays pages out differently from the desktop program.
    internal<void(bool)>(*kit, "_ZN10comphelper14LibreOfficeKit9setActiveEb")(false);
    return internal<Reference<css::uno::XComponentContext>()>(*kit, "_ZN10comphelper26getProcessComponentContextEv")();
}

} // namespace intray::converter
