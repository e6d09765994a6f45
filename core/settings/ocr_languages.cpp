#include "settings/ocr_languages.h"

#include "base/errors.h"

#include <QDir>
#include <QLocale>
#include <ranges>

namespace intray {
namespace {

bool has(const std::vector<std::string>& codes, const std::string& code) {
    return std::ranges::find(codes, code) != codes.end();
}

std::string codeOf(const QLocale& locale) {
    if (locale.language() == QLocale::Chinese)
        return locale.script() == QLocale::TraditionalHanScript ? "chi_tra" : "chi_sim";
    if (locale.language() == QLocale::NorwegianBokmal || locale.language() == QLocale::NorwegianNynorsk)
        return "nor";
    return QLocale::languageToCode(locale.language(), QLocale::ISO639Part2T).toStdString();
}

} // namespace

std::vector<std::string> packagedLanguages() {
    constexpr std::string_view all =
        "afr amh ara asm aze aze_cyrl bel ben bod bos bre bul cat ceb ces chi_sim chi_sim_vert chi_tra chi_tra_vert "
        "chr cos cym dan deu div dzo ell eng enm epo est eus fao fas fil fin fra frk frm fry gla gle glg grc guj "
        "hat heb hin hrv hun hye iku ind isl ita ita_old jav jpn jpn_vert kan kat kat_old kaz khm kir kmr kor "
        "kor_vert lao lat lav lit ltz mal mar mkd mlt mon mri msa mya nep nld nor oci ori pan pol por pus que ron "
        "rus san sin slk slv snd spa spa_old sqi srp srp_latn sun swa swe syr tam tat tel tgk tha tir ton tur uig "
        "ukr urd uzb uzb_cyrl vie yid yor";
    std::vector<std::string> codes;
    for (const auto code : all | std::views::split(' '))
        codes.emplace_back(code.begin(), code.end());
    return codes;
}

std::string packageOfLanguage(std::string code) {
    std::ranges::replace(code, '_', '-');
    return "tesseract-ocr-" + code;
}

std::vector<std::string> installedLanguages() {
    const QDir models(qEnvironmentVariable("TESSDATA_PREFIX", "/usr/share/tesseract-ocr/5/tessdata"));
    std::vector<std::string> codes;
    for (const QFileInfo& file : models.entryInfoList({"*.traineddata"}, QDir::Files, QDir::Name))
        if (file.completeBaseName() != u"osd") // It tells which way up a page is.
            codes.push_back(file.completeBaseName().toStdString());
    return codes;
}

std::vector<std::string> defaultLanguages() {
    const std::string own = codeOf(QLocale(QLocale::system().uiLanguages().value(0)));
    if (own != "eng" && has(installedLanguages(), own))
        return {own, "eng"};
    return {"eng"};
}

Result<> checkLanguages(const std::vector<std::string>& codes) {
    if (codes.empty())
        return errorOf(Cause::NoLanguage);
    const std::vector<std::string> packaged = packagedLanguages();
    for (const std::string& code : codes)
        if (!has(packaged, code) && !has(installedLanguages(), code))
            return errorOf(Cause::NoSuchLanguage, code);
    return {};
}

} // namespace intray
