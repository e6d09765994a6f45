#pragma once

namespace intray {

class ChangeFeed;
class Router;
class Supervisor;

void addAllRoutes(Router& router, Supervisor& supervisor, ChangeFeed& feed);

void addHostingRoutes(Router& router, Supervisor& supervisor, ChangeFeed& feed);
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
