#pragma once

#include <QStringList>
#include <cstdint>

namespace intray::converter {

/// What a confined process may use, beside the system's programs, libraries and fonts. Links in these paths are
/// followed, a directory stands for all below it, and a path that does not exist is left out.
struct Access {
    QStringList reads;
    QStringList writes;
    QStringList programs;                          ///< Names in $PATH, which may lie outside the system's directories.
    std::uint64_t memory = std::uint64_t{4} << 30; ///< For each process.
};

/// From now on this process, which must have one thread, and all that it starts can open no other file and no socket.
/// A kernel without Landlock leaves the files open to it.
void confine(const Access& access);

} // namespace intray::converter
