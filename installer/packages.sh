# shellcheck shell=bash disable=SC2034
# The Debian 12 packages that the scripts need, and the way to get them.

build_packages=(
    g++ cmake ninja-build pkgconf
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    qt6-qpa-plugins libgl-dev fonts-dejavu-core
    libleveldb-dev libsnappy-dev libspdlog-dev libssl-dev libcli11-dev libtomlplusplus-dev libxxhash-dev
    libzstd-dev zlib1g-dev
    libseccomp-dev libvips-dev libglib2.0-dev libjpeg-dev libtiff-dev libwebp-dev libgif-dev libexif-dev
    libtesseract-dev libleptonica-dev libqpdf-dev libarchive-dev libuchardet-dev libreofficekit-dev libreoffice-dev
)
# What the recipes run, and fonts of the same widths as those that documents name. The Debian package recommends these.
recipe_packages=(
    libreoffice-writer libreoffice-calc libreoffice-impress libreoffice-draw pandoc ffmpeg
    tesseract-ocr tesseract-ocr-eng poppler-utils poppler-data
    fonts-liberation2 fonts-crosextra-carlito fonts-crosextra-caladea fonts-noto-cjk fonts-symbola
)
test_packages=(
    "${recipe_packages[@]}"
    acl zstd bindfs mergerfs fuse3 tzdata procps
    imagemagick libvips-tools libimage-exiftool-perl ghostscript qpdf libnss3-tools
    libarchive-tools zip unzip bzip2 xz-utils tesseract-ocr-jpn tesseract-ocr-jpn-vert tesseract-ocr-heb
)
bench_packages=(borgbackup restic rsync time faketime ocrmypdf)
lint_packages=(clang-format-14 clang-tidy-16 shellcheck git appstream desktop-file-utils)

# Installs those of the named packages that are missing, through sudo unless we are root.
install_packages() {
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    if ! command -v apt-get >/dev/null; then
        echo "This script installs Debian packages, and apt-get is not here. Intray needs: ${missing[*]}" >&2
        return 1
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and so is sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
}
