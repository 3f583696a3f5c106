import { sameWords } from "@slotwork/core/common";
import { newParameterName } from "@slotwork/core/edit";
import type { Shapes, Step } from "@slotwork/core/graph";
import {
  downstreamOf,
  EXPECTATIONS_STEP,
  loopPathsOf,
  MAIN_SCOPE,
  OUTPUT_CHIP,
  parametersOf,
  STEP_KINDS,
  scopeOf,
  scopeTitle,
  scopeToolId,
  stepTitle,
} from "@slotwork/core/graph";
import type { ValueKind } from "@slotwork/core/schema";
import { kindOfShape } from "@slotwork/core/schema";
import type { ToolSummary } from "@slotwork/core/signature";
import type { Chip } from "@slotwork/core/template";
import { chipTitle } from "@slotwork/core/template";
import type { EditorState } from "@/features/editor/state/store";
import { fieldsOfChip, stepAround } from "./fields";

export interface Mention {
  chip: Chip;
  /** Set when choosing it makes a new parameter. */
  isNew?: boolean;
  /** The type of a field. */
  kind?: ValueKind;
}

/** A field that takes one value, and not prose. Its menu shows fields at once. */
export type Wants = "value" | "list";

const MOST_SHOWN = 40;

function mentionable({ document, scopeId }: EditorState, step: Step, tools: readonly ToolSummary[]): Chip[] {
  const scope = scopeOf(document, scopeId);
  // A step that waits for this one would make a cycle.
  const later = downstreamOf(document, scopeId, [step.id]);
  const callable =
    STEP_KINDS[step.type].tools === "mentioned"
      ? [
          ...Object.entries(document.graphs)
            .filter(([id]) => id !== scopeId)
            .map(([id, subgraph]) => ({ id: `#${id}`, title: scopeTitle(subgraph) })),
          ...tools.filter(({ id }) => id !== scopeToolId(document, MAIN_SCOPE)),
        ]
      : [];
  return [
    ...(step === EXPECTATIONS_STEP ? [OUTPUT_CHIP] : []),
    ...loopPathsOf(step).map((path): Chip => ({ type: "loop", path, title: chipTitle({ type: "loop", path }) })),
    ...parametersOf(document, scopeId).map(
      ({ field }): Chip => ({ type: "param", path: field.name, title: field.title }),
    ),
    ...scope.nodes
      .filter(({ id }) => !later.has(id))
      .map((other): Chip => ({ type: "in", path: other.id, title: stepTitle(other) })),
    ...Object.entries({ ...document.assets, ...scope.assets }).map(
      ([key, { title }]): Chip => ({ type: "asset", path: key, title: title ?? key }),
    ),
    ...callable.map(({ id, title }): Chip => ({ type: "tool", path: id, title })),
  ];
}

/** `Extract › total`, `extract > total` and `extract total` are the same search. */
const searchWords = (text: string): string =>
  text
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s›>]+/g, " ")
    .trim();

/** For a value whose fields are not known yet, such as an HTTP reply: `Fetch > items > #1 > id`. */
function typedField(sources: readonly Chip[], typed: string): Mention[] {
  const [name = "", ...keys] = typed.split(/[›>]/).map((key) => key.trim());
  const source = sources.find((chip) => chip.type !== "tool" && sameWords(chipTitle(chip), name));
  if (!source || keys.length === 0 || keys.includes("")) return [];
  return [
    {
      chip: { ...source, field: keys.map((key) => (/^#[1-9]\d*$/.test(key) ? Number(key.slice(1)) - 1 : key)) },
      kind: "unknown",
    },
  ];
}

/** What `@` offers for the typed text: what begins with it, then a new parameter unless one has that very title, then the rest. */
export function mentionsFor(
  state: EditorState,
  stepId: string,
  { tools, shapes, wants }: { tools: readonly ToolSummary[]; shapes: Shapes; wants?: Wants },
  typed: string,
): Mention[] {
  const step = stepAround(scopeOf(state.document, state.scopeId), stepId);
  if (!step) return [];
  const title = typed.trim().normalize("NFC");
  const words = searchWords(title);
  const sources = mentionable(state, step, tools).filter(
    ({ type }) => !wants || (type !== "tool" && (wants !== "list" || type !== "loop")),
  );
  const offered = sources
    .flatMap((chip): Mention[] => [
      { chip },
      ...(words || wants || chip.type === "loop" ? fieldsOfChip(state, shapes, step, chip) : []).map(
        ({ field, kind }) => ({ chip: { ...chip, field }, kind }),
      ),
    ])
    .filter(({ chip }) => wants !== "list" || ["list", "unknown"].includes(kindOfShape(shapes.ofChip(chip, step))));
  const namesOf = ({ chip }: Mention): string[] =>
    [chipTitle(chip), chip.type === "tool" && !chip.path.startsWith("#") ? chip.path : ""].map(searchWords);
  const isExact = (mention: Mention): boolean => namesOf(mention)[0] === words;
  const found = offered
    .filter((mention) => namesOf(mention).join(" ").includes(words))
    .sort((one, other) => Number(isExact(other)) - Number(isExact(one)));
  // What merely contains the text is less likely than a new parameter: "Age" is not "Message".
  const isLikely = (mention: Mention): boolean =>
    namesOf(mention).some((name) => name.startsWith(words)) ||
    Boolean(wants && sameWords(String(mention.chip.field?.at(-1)), title));
  const mentions = found.filter(isLikely).slice(0, MOST_SHOWN);
  const unlisted = found.some(isExact) ? [] : typedField(sources, title);
  mentions.push(...unlisted);
  const mayCreate = title && step !== EXPECTATIONS_STEP;
  if (mayCreate && unlisted.length === 0 && !found.some((mention) => mention.chip.type === "param" && isExact(mention)))
    mentions.push({
      isNew: true,
      chip: { type: "param", path: newParameterName(state.document, state.scopeId, title), title },
    });
  return [...mentions, ...found.filter((mention) => !isLikely(mention)).slice(0, MOST_SHOWN)];
}
