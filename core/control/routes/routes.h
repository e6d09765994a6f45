#pragma once

namespace intray {

class Router;

/// Every handler and attachment that needs nothing of the hub itself.
void addAllRoutes(Router& router);

void addFolderRoutes(Router& router);
void addSettingsRoutes(Router& router);
void addTimelineRoutes(Router& router);
void addJobRoutes(Router& router);
void addSaveRoutes(Router& router);
void addTrialRoutes(Router& router);
void addDropRoutes(Router& router);
void addIndexRoutes(Router& router);
void addBackupRoutes(Router& router);
void addRestoreRoutes(Router& router);

} // namespace intray
