import { stripVTControlCharacters } from "node:util";
import { stringifyJson } from "@slotwork/core/common";

/** A rejected call or a failed run: exit code 1, where bad input has 2. */
export class Unsuccessful extends Error {}

/** Text from files and models must not steer a terminal. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/(?![\n\t])\p{Cc}/gu, "");
}

export function print(text: string): void {
  process.stdout.write(`${process.stdout.isTTY ? plain(text) : text}\n`);
}

export function printJson(value: unknown): void {
  print(stringifyJson(value, 2));
}

export function warn(text: string): void {
  process.stderr.write(`${plain(text)}\n`);
}
