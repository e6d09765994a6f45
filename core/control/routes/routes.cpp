#include "control/routes/routes.h"

namespace intray {

void addAllRoutes(Router& router, Supervisor& supervisor, ChangeFeed& feed) {
    addHostingRoutes(router, supervisor, feed);
    addFolderRoutes(router);
    addSettingsRoutes(router);
    addTimelineRoutes(router);
    addJobRoutes(router);
    addSaveRoutes(router);
    addTrialRoutes(router);
    addDropRoutes(router);
    addIndexRoutes(router);
    addBackupRoutes(router);
    addRestoreRoutes(router);
}

} // namespace intray
