import { refuse } from "@slotwork/core/common";
import { checkFolder, readFolder, splitLock, thingNames } from "@slotwork/core/folder";
import { print, warn } from "../output.ts";
import { readFolderFiles } from "./folder-files.ts";

export function check(folder: string): void {
  const { folder: team } = readFolder(splitLock(readFolderFiles(folder)).files);
  const { errors, warnings } = checkFolder(team);
  for (const warning of warnings) warn(`Warning: ${warning}`);
  if (errors.length > 0) refuse(errors.join("\n"));
  print(`Saving would refuse none of the ${thingNames(team).length} things in ${folder}.`);
}
