#pragma once

#include "base/linux/descriptor.h"

#include <QTemporaryDir>

namespace intray {

/// A temporary directory that is locked while it is in use. A kill may leave a document in one, so making one removes
/// those of this user that nobody holds.
class PrivateDirectory : public QTemporaryDir {
public:
    PrivateDirectory();

private:
    Descriptor lock_;
};

} // namespace intray
