import { z } from "zod";
import { tryParseJson } from "../common/parse-json.ts";

const chipSchema = z.looseObject({
  type: z.enum(["param", "in", "asset", "tool"]),
  path: z.string().min(1),
  title: z.string().optional(),
  /** Pins a published graph. */
  version: z.number().int().positive().optional(),
  /** In a path, its value is one segment: its slashes are escaped. */
  segment: z.boolean().optional().catch(undefined),
});

export type Chip = z.infer<typeof chipSchema>;

/** A chip keeps its source, so that printing gives back the very text that was parsed. */
export type Segment = { kind: "text"; source: string } | { kind: "chip"; source: string; chip: Chip };

export function readChip(json: string): Chip | undefined {
  if (!json.includes('"path"')) return undefined;
  const chip = chipSchema.safeParse(tryParseJson(json)).data;
  return chip?.type === "param" ? { ...chip, path: chip.path.normalize("NFC") } : chip;
}

export function printChip({ type, path, ...rest }: Chip): string {
  return `{${JSON.stringify({ type, path, ...rest })}}`;
}

export function chipTitle(chip: Chip): string {
  return chip.title || chip.path;
}
