import { createInterface } from "node:readline";
import { isCancel, select, text } from "@clack/prompts";
import type { Json, JsonObject } from "@slotwork/core/common";
import { messageOf } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import { isFileType, optionsOf, printTypedText, takesText, valueProblem } from "@slotwork/core/parameter";
import { plain, Unsuccessful, warn } from "../output.ts";
import { valueOfText } from "./values.ts";

let pipedLines: AsyncIterator<string> | undefined;

export function stopAsking(): void {
  if (pipedLines) process.stdin.destroy();
}

function problemOf(field: Field, typed = ""): string | undefined {
  try {
    if (typed === "") return field.required ? "A value is required." : undefined;
    return valueProblem(field, valueOfText(field, typed));
  } catch (error) {
    return messageOf(error);
  }
}

function listHint(field: Field): string {
  if (takesText(field.type)) return 'several as ["a", "b"]';
  return `several with ; between them${field.choices ? `, of: ${field.choices.join(", ")}` : ""}`;
}

async function askAtTerminal(field: Field): Promise<string> {
  const prompt = {
    message: plain(
      [
        field.title,
        field.required ? "" : "(optional)",
        field.description && `· ${field.description}`,
        field.list && `· ${listHint(field)}`,
      ]
        .filter(Boolean)
        .join(" "),
    ),
    output: process.stderr,
  };
  const choices = (field.list ? undefined : optionsOf(field))?.map((choice) =>
    field.type === "boolean" ? (choice ? "yes" : "no") : printTypedText(field, choice),
  );
  const typed = choices
    ? await select({
        ...prompt,
        options: [
          ...choices.map((value) => ({ value, label: plain(value) })),
          ...(field.required ? [] : [{ value: "", label: "(skip)" }]),
        ],
      })
    : await text({
        ...prompt,
        placeholder: isFileType(field.type) ? "the path of a file" : plain(printTypedText(field, field.sample)),
        validate: (value) => problemOf(field, value),
      });
  if (isCancel(typed)) throw new Unsuccessful("Cancelled.");
  return typed ?? "";
}

/** With no terminal, each answer is a line of standard input. */
async function askOnPipe(field: Field): Promise<string> {
  pipedLines ??= createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  warn(`${field.title}?`);
  const { done, value } = await pipedLines.next();
  if (done && field.required)
    throw new Unsuccessful(
      `No value was given for "${field.name}" (${field.title}). Give it with --set ${field.name}=…`,
    );
  return done ? "" : value;
}

export async function askForValues(fields: readonly Field[]): Promise<JsonObject> {
  const values: [string, Json][] = [];
  for (const field of fields) {
    const typed = await (process.stdin.isTTY ? askAtTerminal(field) : askOnPipe(field));
    if (typed !== "" || field.required) values.push([field.name, valueOfText(field, typed)]);
  }
  return Object.fromEntries(values);
}
