import { own, truncate } from "@slotwork/core/common";
import { findTool, isBrokenChip, isOutputChip, scopeOf } from "@slotwork/core/graph";
import type { Chip } from "@slotwork/core/template";
import { chipTitle, parseTemplate } from "@slotwork/core/template";
import type { LucideIcon } from "lucide-react";
import {
  CornerDownRightIcon,
  PaperclipIcon,
  RepeatIcon,
  TextCursorInputIcon,
  UnlinkIcon,
  WrenchIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { useEditorState } from "@/features/editor/state/store";
import { useSharedTools } from "@/features/tools/use-tools";
import type { Tone } from "@/ui/cn";
import { cn, TONES } from "@/ui/cn";

export const CHIP_LOOKS: Record<Chip["type"], { icon: LucideIcon; tone: Tone; kind: string }> = {
  param: { icon: TextCursorInputIcon, tone: "accent", kind: "Parameter" },
  in: { icon: CornerDownRightIcon, tone: "good", kind: "Step" },
  tool: { icon: WrenchIcon, tone: "rose", kind: "Tool" },
  asset: { icon: PaperclipIcon, tone: "info", kind: "Asset" },
  loop: { icon: RepeatIcon, tone: "warn", kind: "Loop" },
};

export function ChipView({ chip }: { chip: Chip }): ReactNode {
  const tools = useSharedTools();
  const { title, isBroken, isOwn } = useEditorState(({ document, scopeId }) => ({
    title: chipTitle({
      ...chip,
      title:
        (chip.type === "param" && own(scopeOf(document, scopeId).metadata.parameters, chip.path)?.title) || chip.title,
    }),
    isBroken: !isOutputChip(chip) && isBrokenChip(document, scopeId, chip),
    isOwn: chip.type !== "tool" || findTool(document, chip, () => undefined) !== undefined,
  }));
  const isUnlinked = !isOwn && tools.length > 0 && !tools.some(({ id }) => id === chip.path);
  const { icon, tone, kind } = CHIP_LOOKS[chip.type];
  const Icon = isBroken || isUnlinked ? UnlinkIcon : icon;
  return (
    <span
      title={isBroken ? `${kind} that no longer exists` : isUnlinked ? "Unlinked tool" : kind}
      className={cn(
        "inline-flex max-w-full items-baseline gap-0.5 rounded-md px-1 font-medium leading-[1.45]",
        TONES[isBroken ? "bad" : isUnlinked ? "warn" : tone],
        isBroken && "line-through",
      )}
    >
      <Icon className="size-[1em] self-center" />
      <span className="truncate">{title}</span>
    </span>
  );
}

const EXCERPT = { segments: 24, characters: 200 };

export function Excerpt({ template }: { template: string }): ReactNode {
  return [...parseTemplate(template).slice(0, EXCERPT.segments).entries()].map(([position, segment]) =>
    segment.kind === "chip" ? (
      <ChipView key={position} chip={segment.chip} />
    ) : (
      truncate(segment.source, EXCERPT.characters)
    ),
  );
}
