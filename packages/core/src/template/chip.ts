import * as z from "zod";
import { own } from "../common/json.ts";
import { tryParseJson } from "../common/parse-json.ts";

const chipSchema = z.looseObject({
  type: z.enum(["param", "in", "asset", "tool", "loop"]),
  path: z.string(),
  title: z.string().optional(),
  /** Keys and positions in its value. Anything else is read as one key, so that it never gives the whole value. */
  field: z
    .array(z.union([z.string(), z.number().int().nonnegative()]))
    .optional()
    .catch(({ value }) => [typeof value === "string" ? value : JSON.stringify(value)]),
  /** Pins a published graph. */
  version: z.number().int().positive().optional(),
  /** In a path, its value is one segment: its slashes are escaped. */
  segment: z.boolean().optional().catch(undefined),
});

export type Chip = z.infer<typeof chipSchema>;
export type FieldPath = readonly (string | number)[];

/** A chip keeps its source, so that printing gives back the very text that was parsed. */
export type Segment = { kind: "text"; source: string } | { kind: "chip"; source: string; chip: Chip };

export function readChip(json: string): Chip | undefined {
  if (!json.includes('"path"')) return undefined;
  const chip = chipSchema.safeParse(tryParseJson(json)).data;
  // Only the graph's output, in a case, has no path.
  if (chip?.path === "" && chip.type !== "in") return undefined;
  return chip?.type === "param" ? { ...chip, path: chip.path.normalize("NFC") } : chip;
}

export function printChip({ type, path, ...rest }: Chip): string {
  return `{${JSON.stringify({ type, path, ...rest })}}`;
}

/** What a `loop` chip can name, with its title. */
const LOOP_TITLES = { item: "Item", number: "Number", last: "Last round" } as const;

export function fieldTitle(field: FieldPath): string {
  return field.map((key) => (typeof key === "number" ? `#${key + 1}` : key)).join(" › ");
}

export function chipTitle({ type, title, path, field = [] }: Chip): string {
  return fieldTitle([title || (type === "loop" && own<string>(LOOP_TITLES, path)) || path || "Output", ...field]);
}
