import { own } from "@slotwork/core/common";
import type { Step } from "@slotwork/core/graph";
import { EXPECTATIONS_STEP, isBrokenChip, isOutputChip } from "@slotwork/core/graph";
import type { Chip } from "@slotwork/core/template";
import { chipTitle, fieldTitle } from "@slotwork/core/template";
import type { ReactNode } from "react";
import { AssetSettings } from "@/features/editor/panel/assets";
import { ParameterSettings } from "@/features/editor/panel/parameter-settings";
import { ToolSettings } from "@/features/editor/panel/tool-settings";
import { useGraphEditor, useScope } from "@/features/editor/state/store";
import { useShapes } from "@/features/editor/state/use-shapes";
import { Button } from "@/ui/button";
import { Badge, IconTile, Notice } from "@/ui/display";
import { Checkbox, Labelled, Select } from "@/ui/form";
import { CHIP_LOOKS } from "./chip-view";
import { fieldsOfChip, KIND_TITLES, stepAround } from "./fields";

const LOOP_NOTES = {
  item: "The item of the list that this run of the step is for.",
  number: "The number of this item or round, from 1.",
  last: "What the latest round gave. It is nothing before the first.",
};

function FieldSelect({ chip, step, onChip }: { chip: Chip; step: Step; onChip: (chip: Chip) => void }): ReactNode {
  const fields = fieldsOfChip(useScope(), useShapes(), step, chip);
  const chosen = chip.field?.length ? [[JSON.stringify(chip.field), fieldTitle(chip.field)] as const] : [];
  const listed = fields.map(
    ({ field, kind }) => [JSON.stringify(field), `${fieldTitle(field)} (${KIND_TITLES[kind]})`] as const,
  );
  const options = [...new Map([...chosen, ...listed])];
  return (
    options.length > 0 && (
      <Labelled label="Field">
        <Select
          value={chosen[0]?.[0] ?? ""}
          options={[["", "The whole value"], ...options]}
          onValue={(field) => onChip({ ...chip, field: field ? JSON.parse(field) : undefined })}
        />
      </Labelled>
    )
  );
}

export function ChipSettings({
  chip,
  stepId,
  isInPath,
  onChip,
}: {
  chip: Chip;
  stepId: string;
  isInPath?: boolean;
  onChip: (chip: Chip) => void;
}): ReactNode {
  const editor = useGraphEditor();
  const { document, scopeId, scope } = useScope();
  const step = stepAround(scope, stepId);
  const { icon, tone, kind } = CHIP_LOOKS[chip.type];
  const body = (): ReactNode => {
    if (step === EXPECTATIONS_STEP && isOutputChip(chip))
      return <p className="text-muted">What the whole graph gives.</p>;
    if (isBrokenChip(document, scopeId, chip))
      return <Notice tone="bad">It no longer exists. Delete the chip, or undo what removed it.</Notice>;
    if (chip.type === "param") return <ParameterSettings name={chip.path} />;
    if (chip.type === "asset") return <AssetSettings assetKey={chip.path} />;
    if (chip.type === "loop") return <p className="text-muted">{own(LOOP_NOTES, chip.path)}</p>;
    if (chip.type === "in")
      return (
        <>
          <p className="text-muted">Its output goes here, so this step waits for it.</p>
          <Button onClick={() => editor.show(scopeId, chip.path)}>Go to the step</Button>
        </>
      );
    return step && <ToolSettings step={step} tool={chip} onVersion={(version) => onChip({ ...chip, version })} />;
  };
  return (
    <fieldset disabled={editor.state.readOnly} className="flex min-w-0 flex-col gap-3">
      <h3 className="flex items-center gap-2 font-semibold">
        <IconTile icon={icon} tone={tone} />
        <span className="flex-1 truncate">{chipTitle(chip)}</span>
        <Badge>{kind}</Badge>
      </h3>
      {isInPath && (
        <Checkbox
          label="One segment of the path: its slashes are escaped"
          checked={chip.segment ?? false}
          onChecked={(segment) => onChip({ ...chip, segment })}
        />
      )}
      {step && chip.type !== "tool" && <FieldSelect chip={chip} step={step} onChip={onChip} />}
      {body()}
    </fieldset>
  );
}
