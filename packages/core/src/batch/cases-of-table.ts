import { refuse } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { foldWords, truncate } from "../common/names.ts";
import { tidyCase } from "../edit/cases.ts";
import type { Case, Expectation } from "../graph/case.ts";
import { OUTPUT_CHIP } from "../graph/case.ts";
import { printChip } from "../template/chip.ts";
import { chipsIn } from "../template/parse.ts";
import type { BatchPlan, PlannedRow } from "./plan-batch.ts";

/** What a cell adds to its row's case. */
type ReadCell = (cell: string) => Partial<Case>;

const expecting = (expectation: Expectation): Partial<Case> => ({ expect: [expectation] });
const output = (field?: string[]): string => printChip({ ...OUTPUT_CHIP, field });

/** By the heading of a column that names no parameter. */
function readerOf(heading: string, outputFields: readonly string[]): ReadCell | undefined {
  const fold = (text: string): string => foldWords(text).replace(/[\s_:-]+/g, " ");
  const words = fold(heading);
  if (["case", "name", "case name"].includes(words)) return (name) => ({ name: truncate(name, 190) });
  if (words === "context") return (context) => ({ context });
  if (words === "judge") return (judge) => expecting({ judge });
  if (words === "contains") return (to) => expecting({ value: output(), is: "contains", to });
  if (["expected", "expected output"].includes(words)) return (to) => expecting({ value: output(), is: "=", to });
  const typed = /^expected[\s_:-]+(.+)$/i.exec(heading.trim())?.[1];
  const field = typed && (outputFields.find((name) => fold(name) === fold(typed)) ?? typed);
  return field ? (to) => expecting({ value: output([field]), is: "=", to }) : undefined;
}

function caseOfRow({ line, inputs, cells }: PlannedRow, readers: (ReadCell | undefined)[]): Case {
  const parts = readers.flatMap((read, column) => {
    const cell = cells[column]?.trim();
    if (read && cell && chipsIn(cell).length > 0) refuse(`Row ${line} has a cell that would be read as a chip.`);
    return read && cell ? read(cell) : [];
  });
  const expect = parts.flatMap((part) => part.expect ?? []);
  return tidyCase(Object.assign({ name: `Row ${line}`, inputs }, ...parts, { expect }));
}

/** A case for each row of a table that was read as a batch is. `outputFields` are those that the output is known to have. */
export function casesOfTable(
  { columns, rows }: BatchPlan,
  outputFields: readonly string[],
): { cases: Case[]; notes: string[] } {
  if (rows.length > LIMITS.cases)
    refuse(`A graph may have at most ${LIMITS.cases} cases, and the table has ${rows.length} rows.`);
  const readers = columns.map(({ heading, parameter }) => (parameter ? undefined : readerOf(heading, outputFields)));
  const unused = columns.filter(({ heading, parameter }, column) => heading && !parameter && !readers[column]);
  return {
    cases: rows.filter(({ problems }) => problems.length === 0).map((row) => caseOfRow(row, readers)),
    notes: unused.map(
      ({ heading }) => `The column "${heading}" names no parameter and no expectation, so it is left out.`,
    ),
  };
}
