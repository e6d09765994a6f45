#include "base/files.h"
#include "control/routes/drop.h"
#include "control/routes/router.h"
#include "control/routes/routes.h"
#include "store/tree.h"

#include "base/errors.h"

namespace intray {
namespace {

/// The engine may be on older settings than the file, which is then wrong.
Result<Path> treeOf(Context& context, const std::string& name, const Task& task) {
    const auto settings = context.catalog.load(name);
    if (settings)
        return settings->path;
    INTRAY_LET(const FolderStatus status, context.service.call(GetStatus{name}, task));
    return status.path.empty() ? Result<Path>(settings.error()) : status.path;
}

Result<DropReport> dropFiles(Context& context, const DropFiles& request, const Task& task) {
    INTRAY_LET(const Path tree, treeOf(context, request.name, task));
    INTRAY_TRY(context.catalog.mounts().check(folderPath(tree, Folder::Input), Patience::Long, task.stop));
    if (readMarker(context.fs, tree).is(ErrorKind::NotFound))
        return errorOf(Cause::DropIntoAwayTree, tree);
    INTRAY_TRY(makeDirectories(context.fs, folderPath(tree, Folder::Input)));
    INTRAY_LET(const Path input, context.fs.resolve(folderPath(tree, Folder::Input)));
    return dropInto(context, input, request.sources, task);
}

} // namespace

void addDropRoutes(Router& router) {
    router.on<DropFiles>(dropFiles);
}

} // namespace intray
