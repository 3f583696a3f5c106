import { sameWords } from "@slotwork/core/common";
import { newParameterName } from "@slotwork/core/edit";
import {
  downstreamOf,
  findStep,
  MAIN_SCOPE,
  parametersOf,
  STEP_KINDS,
  scopeOf,
  scopeTitle,
  scopeToolId,
  stepTitle,
} from "@slotwork/core/graph";
import type { ToolSummary } from "@slotwork/core/signature";
import type { Chip } from "@slotwork/core/template";
import { chipTitle } from "@slotwork/core/template";
import type { EditorState } from "@/features/editor/state/store";

export interface Mention {
  chip: Chip;
  /** Set when choosing it makes a new parameter. */
  isNew?: boolean;
}

const MOST_SHOWN = 40;

function mentionable({ document, scopeId }: EditorState, stepId: string, tools: readonly ToolSummary[]): Chip[] {
  const scope = scopeOf(document, scopeId);
  const step = findStep(scope, stepId);
  // A step that waits for this one would make a cycle.
  const later = downstreamOf(document, scopeId, [stepId]);
  const callable =
    step && STEP_KINDS[step.type].tools === "mentioned"
      ? [
          ...Object.entries(document.graphs)
            .filter(([id]) => id !== scopeId)
            .map(([id, subgraph]) => ({ id: `#${id}`, title: scopeTitle(subgraph) })),
          ...tools.filter(({ id }) => id !== scopeToolId(document, MAIN_SCOPE)),
        ]
      : [];
  return [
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

/** What `@` offers for the typed text: what begins with it, then a new parameter unless one has that very title, then the rest. */
export function mentionsFor(
  state: EditorState,
  stepId: string,
  tools: readonly ToolSummary[],
  typed: string,
): Mention[] {
  const title = typed.trim().normalize("NFC");
  const isExact = (chip: Chip): boolean => sameWords(chipTitle(chip), title);
  const searched = (chip: Chip): string =>
    `${chipTitle(chip)} ${chip.type === "tool" && !chip.path.startsWith("#") ? chip.path : ""}`
      .normalize("NFC")
      .toLowerCase();
  const found = mentionable(state, stepId, tools)
    .filter((chip) => searched(chip).includes(title.toLowerCase()))
    .sort((one, other) => Number(isExact(other)) - Number(isExact(one)));
  // What merely contains the text is less likely than a new parameter: "Age" is not "Message".
  const isLikely = (chip: Chip): boolean =>
    [chipTitle(chip), chip.type === "tool" ? chip.path : ""].some((name) =>
      name.normalize("NFC").toLowerCase().startsWith(title.toLowerCase()),
    );
  const shown = (chips: Chip[]): Mention[] => chips.slice(0, MOST_SHOWN).map((chip) => ({ chip }));
  const mentions = shown(found.filter(isLikely));
  if (title && !found.some((chip) => chip.type === "param" && isExact(chip)))
    mentions.push({
      isNew: true,
      chip: { type: "param", path: newParameterName(state.document, state.scopeId, title), title },
    });
  return [...mentions, ...shown(found.filter((chip) => !isLikely(chip)))];
}
