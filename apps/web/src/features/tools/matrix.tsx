import { counted, formatPath, pointerKeys, stringifyJson, truncate } from "@slotwork/core/common";
import { describeCondition } from "@slotwork/core/condition";
import { describeLayer, isAdminLayer } from "@slotwork/core/layer";
import type { Explanation, ParameterExplanation, Setting } from "@slotwork/core/visibility";
import { describeOutcome, parameterTraits } from "@slotwork/core/visibility";
import type { LayerEdit, ToolMatrix } from "@slotwork/server/contexts";
import type { LucideIcon } from "lucide-react";
import {
  BanIcon,
  CheckIcon,
  EyeIcon,
  EyeOffIcon,
  FunnelIcon,
  LinkIcon,
  LockIcon,
  PinIcon,
  ShieldCheckIcon,
  TagIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "@/ui/cn";
import { cn } from "@/ui/cn";
import { Badge, Notice, Time } from "@/ui/display";
import { Popup } from "@/ui/overlay";
import { Table } from "@/ui/page";

const TRAITS: Record<string, [LucideIcon, Tone]> = {
  visible: [EyeIcon, "good"],
  hidden: [EyeOffIcon, "neutral"],
  fixed: [PinIcon, "accent"],
  bound: [LinkIcon, "info"],
  narrowed: [FunnelIcon, "warn"],
  locked: [LockIcon, "rose"],
  renamed: [TagIcon, "neutral"],
  approval: [ShieldCheckIcon, "warn"],
  on: [CheckIcon, "good"],
  unavailable: [BanIcon, "bad"],
};

function Chain({ settings, edits }: { settings: readonly Setting[]; edits: readonly LayerEdit[] }): ReactNode {
  if (settings.length === 0) return <p className="text-muted">No layer sets anything here.</p>;
  return (
    <ol className="flex flex-col gap-3">
      {[...settings.entries()].map(([position, setting]) => {
        const { field, value, layer, outcome } = setting;
        const edit =
          isAdminLayer(layer) &&
          edits.find(
            (made) =>
              made.context === (layer.kind === "team" ? "" : layer.name) && made.path === formatPath(setting.path),
          );
        return (
          <li key={position} className={cn("wrap-anywhere border-l-2 pl-3", outcome === "applies" && "border-accent")}>
            <code className={cn("text-xs", outcome !== "applies" && "line-through")}>
              {field} = {truncate(stringifyJson(value), 200)}
            </code>
            <p className="text-muted text-xs">
              From {describeLayer(layer)}
              {outcome !== "applies" && `, ${describeOutcome(setting)}`}
            </p>
            {edit && (
              <p className="text-muted text-xs">
                {edit.editedBy}, <Time iso={edit.editedAt} />
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function MatrixCell({
  label,
  traits,
  note,
  children,
}: {
  label: string;
  traits: string[];
  note?: string;
  children: ReactNode;
}): ReactNode {
  const shown = traits.flatMap((trait) => (TRAITS[trait] ? [{ trait, look: TRAITS[trait] }] : []));
  const trigger = (
    <button
      type="button"
      className="-m-1.5 flex max-w-56 flex-wrap items-center gap-1 rounded-lg p-1.5 text-left hover:bg-sunken"
    >
      <span className="sr-only">{label}:</span>
      {shown.map(({ trait, look: [icon, tone] }) => (
        <Badge key={trait} icon={icon} tone={tone}>
          {trait}
        </Badge>
      ))}
      {note && <span className="w-full truncate font-mono text-muted text-xs">{note}</span>}
    </button>
  );
  return (
    <td>
      <Popup label={label} trigger={trigger}>
        <div className="flex flex-col gap-3">
          <h3 className="font-semibold">{label}</h3>
          {children}
        </div>
      </Popup>
    </td>
  );
}

function valueNote({ source, narrowing }: ParameterExplanation): string {
  const { enum: allowed, minimum, maximum, under, patterns = [], maxLength, maxItems } = narrowing;
  const range = minimum !== undefined || maximum !== undefined ? `${minimum ?? ""}…${maximum ?? ""}` : undefined;
  return [
    allowed?.map((member) => stringifyJson(member)).join(" | ") ?? range,
    under && `in ${under.join(", ")}`,
    ...patterns,
    maxLength !== undefined && `≤ ${counted(maxLength, "character")}`,
    maxItems !== undefined && `≤ ${counted(maxItems, "item")}`,
    source && (source.bind ?? `= ${stringifyJson(source.default)}`),
  ]
    .filter(Boolean)
    .join(" ");
}

/** A nested parameter has a row, below its parent, if any column has a rule for it. */
function rowsOf(columns: ToolMatrix["columns"]): string[] {
  const names = [...new Set(columns.flatMap(({ explanation }) => explanation.parameters.map(({ name }) => name)))];
  const parentOf = (name: string): number => names.indexOf(name.startsWith("/") ? (pointerKeys(name)[0] ?? "") : name);
  return names.toSorted((one, other) => parentOf(one) - parentOf(other));
}

function unruled(name: string, { parameters }: Explanation): ParameterExplanation {
  const holder = parameters.find(
    (other) => other.state !== "visible" && (other.name === pointerKeys(name)[0] || name.startsWith(`${other.name}/`)),
  );
  const state = holder ? "hidden" : "visible";
  return { name, exposedName: name, state, required: false, narrowing: {}, locked: false, settings: [] };
}

/** A tool's parameters against the team's contexts. */
export function Matrix({ matrix: { columns, edits } }: { matrix: ToolMatrix }): ReactNode {
  const titleOf = (context: string | undefined): string => context ?? "Team layer";
  return (
    <Table headings={["Parameter", ...columns.map(({ context }) => titleOf(context))]}>
      <tr>
        <td className="text-muted">The tool</td>
        {columns.map(
          ({ context, explanation: { unavailable, approval, approvalWhen, rename, locked, settings, warnings } }) => (
            <MatrixCell
              key={context ?? ""}
              label={`The tool in ${titleOf(context)}`}
              traits={[
                unavailable ? "unavailable" : "on",
                approval ? "approval" : "",
                locked ? "locked" : "",
                rename ? "renamed" : "",
              ]}
              note={[rename, approvalWhen?.map(describeCondition).join(" or ")].filter(Boolean).join(", ")}
            >
              {[unavailable ?? [], warnings].flat().map((warning) => (
                <Notice key={warning} tone="warn">
                  {warning}
                </Notice>
              ))}
              <Chain settings={settings} edits={edits} />
            </MatrixCell>
          ),
        )}
      </tr>
      {rowsOf(columns).map((name) => (
        <tr key={name}>
          <td className="font-mono text-xs">{name}</td>
          {columns.map(({ context, explanation }) => {
            const parameter =
              explanation.parameters.find((candidate) => candidate.name === name) ?? unruled(name, explanation);
            return (
              <MatrixCell
                key={context ?? ""}
                label={`${name} in ${titleOf(context)}`}
                traits={parameterTraits(parameter)}
                note={valueNote(parameter)}
              >
                <Chain settings={parameter.settings} edits={edits} />
              </MatrixCell>
            );
          })}
        </tr>
      ))}
    </Table>
  );
}
