export { checkFolder, missingVersion } from "./check-folder.ts";
export {
  connectionInputOf,
  type FolderConnection,
  isOperatorServer,
  mapSecrets,
  secretsOf,
  tidyConnection,
} from "./connections.ts";
export { describeEffects, describeGraphChange, describeSettings } from "./describe-changes.ts";
export { type FolderJob, JOB_KINDS, type JobKind, tidyJob } from "./jobs.ts";
export { type Digests, LOCK_FILE, type Lock, printLock, splitLock } from "./lock.ts";
export { withVariables } from "./name-variables.ts";
export { tidyContext, tidyGraphSettings, tidyMembers, tidyTeam } from "./policy-files.ts";
export { printFolder } from "./print-folder.ts";
export { type ReadFolder, readFolder, SUBFOLDERS, TOP_FILES } from "./read-folder.ts";
export {
  describeThing,
  errorAt,
  type FolderFiles,
  joinFolders,
  listingFile,
  pinOfJob,
  pinsOfThing,
  placeOf,
  SETTINGS,
  type TeamFolder,
  type ThingKind,
  type ThingName,
  type Things,
  thingNames,
  versionFile,
} from "./team-folder.ts";
export { type Variables, valueOfVariable, variableName, variablesIn } from "./variables.ts";
