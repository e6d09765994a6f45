#pragma once

#include "tests/faults/trial.h"

namespace intray::test {

/// Plays the story that a seed makes: people who use every verb and key and handle the files, on a machine whose
/// clock, disks and stored bytes misbehave. Each story draws on only a few of these, so that they meet each other
/// often.
Verdict runStory(unsigned seed, const Trial& trial);

} // namespace intray::test
