import type { Issue } from "@slotwork/core/common";
import { own } from "@slotwork/core/common";

const STRUCTURE = ["layer", "tools", "parameters", "graph", "inputs"];

/** The fields whose keys do not read as words. */
const FIELD_TITLES: Record<string, string> = {
  approvers: "who may approve",
  callLimits: "the limit",
  cron: "the times",
  deadlineMinutes: "the deadline",
  defaultModel: "the default model",
  dollars: "the amount",
  extends: "what it extends",
  inheritLists: "whether it takes its parents' lists",
  managers: "who manages it",
  name: "the name",
  onlyListedTools: "whether runs may use only the listed tools",
  readers: "who may read it",
  reportTo: "the endpoint",
  runners: "who may run in it",
  selfApproval: "whether people may approve their own runs' calls",
  timeZone: "the time zone",
  url: "the address",
  when: "the condition",
};

/** Such as `github/* › owner › default`. */
export function describePath(path: readonly string[]): string {
  return path
    .map((key, depth) => (depth === 0 && own(FIELD_TITLES, key)) || key)
    .filter((key, depth) => depth === path.length - 1 || !STRUCTURE.includes(key))
    .join(" › ");
}

/** For a form, where the keys of a file mean nothing, and neither does a place in a list. */
export function describeIssue({ path, message }: Issue): string {
  const place = describePath(path.filter((key) => typeof key === "string"));
  return place ? `${place}: ${message}` : message;
}
