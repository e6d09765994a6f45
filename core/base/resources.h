#pragma once

#include "base/result.h"

#include <system_error>
#include <thread>

namespace intray {

/// The first call of a program's `main`. It raises the limit on open files as far as allowed, spends little address
/// space on threads if that is limited, and has a lack of memory on any thread end in `exitForLackOfMemory`.
void prepareProcess(const char* programName);
/// Says so on standard error, and ends the process at once with status 1. The next start recovers as after a crash.
[[noreturn]] void exitForLackOfMemory();
/// For a child that is about to become a command: gives it the limit on open files that we were started with, and has
/// the kernel end it before us when memory runs out. It makes only system calls.
void prepareCommand();

/// Whether an error says that descriptors, threads or memory ran out. That is no fault of a file, and may pass.
bool isShortage(const Error& error);
/// The shortage of a thread that could not start.
Error threadShortage();
/// Whether a few more threads or processes could start now.
bool hasThreadsToSpare();

/// Has `thread` run `work`, unless the system has no thread to give.
template <class Work>
Result<> startThread(std::jthread& thread, Work&& work) {
    try {
        thread = std::jthread(std::forward<Work>(work));
        return {};
    } catch (const std::system_error&) {
        return threadShortage();
    }
}

} // namespace intray
