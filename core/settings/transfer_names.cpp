#include "settings/transfer_names.h"

#include "settings/name_filter.h"

#include <array>
#include <cassert>

namespace intray {
namespace {

constexpr std::array visibleTransfers{
    "*.part",        // Firefox, KDE, Transmission, Nextcloud and many more
    "*.partial",     // rclone, Edge
    "*.filepart",    // WinSCP
    "*.crdownload",  // Chrome
    "*.crswap",      // Chrome, when a page saves a file
    "*.opdownload",  // Opera
    "*.wkdownload",  // GNOME Web
    "*.fdmdownload", // Free Download Manager
    "*.downloading", // several download managers
    "*.uploading",   // several upload clients
    "*.!qB",         // qBittorrent
    "*.!ut",         // uTorrent
    "*.!sync",       // Resilio Sync
    "*.bc!",         // BitComet
    "*.xltd",        // Xunlei
    "*.aria2",       // aria2
    "*.ytdl",        // yt-dlp
    "*.part-Frag*",  // yt-dlp
    "*._COPYING_",   // Hadoop
    "~syncthing~*",  // Syncthing on Windows
    // Safari. Chrome gives the finished scripts of a saved page the ending ".js.download".
    R"(re:(?i)(?<!\.js)\.download$)",
};

/// The default `exclude` covers these with ".*".
constexpr std::array hiddenTransfers{
    ".syncthing.*.tmp",
    ".pureftpd-upload.*",
    ".in.*.",           // ProFTPD
    ".goutputstream-*", // GNOME
    ".com.google.Chrome.*",
    ".org.chromium.Chromium.*",
    ".~tmp~", // rsync --delay-updates
    // rsync adds six random letters and digits. A capital within them tells them from a word, as in ".env.backup".
    R"(re:^\..+\.(?![A-Z]{6}$)(?=.+[A-Z][^.]*$)[A-Za-z0-9]{6}$)",
};

/// Of office programs and editors.
constexpr std::array temporaryFiles{"~$*", "*.tmp", "*.temp", "*.*~", "#*.*#", "*.laccdb", "*.idlk", "*.dwl", "*.dwl2"};

constexpr std::array systemFiles{
    // Linux, Android and Windows
    "lost+found", "LOST.DIR", "Thumbs.db", "ehthumbs.db", "desktop.ini", "$RECYCLE.BIN", "System Volume Information",
    // macOS on a share
    "Network Trash Folder", "Temporary Items", "TheVolumeSettingsFolder",
    // Synology, QNAP and NetApp
    "@eaDir", "@tmp", "#recycle", "#snapshot", "@Recycle", "@Recently-Snapshot", "@Transcode", "~snapshot"};

template <class... Lists>
std::vector<std::string> joined(const Lists&... lists) {
    std::vector<std::string> all;
    (all.insert(all.end(), lists.begin(), lists.end()), ...);
    return all;
}

} // namespace

bool isUnfinishedTransfer(std::string_view name) {
    static const Result<NameFilter> transfers = NameFilter::make({}, joined(visibleTransfers, hiddenTransfers));
    assert(transfers);
    return transfers->excludes(name);
}

std::vector<std::string> defaultExclude() {
    return joined(std::array{".*"}, visibleTransfers, temporaryFiles, systemFiles);
}

} // namespace intray
