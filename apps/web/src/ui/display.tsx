import { unwrapLongNumbers } from "@slotwork/core/common";
import compactJson from "json-stringify-pretty-compact";
import type { LucideIcon } from "lucide-react";
import { ChevronRightIcon, CircleCheckIcon, CopyIcon, InfoIcon, TriangleAlertIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { exactTime, fullTime, relativeTime } from "@/lib/format";
import { IconButton } from "./button";
import type { Tone } from "./cn";
import { cn, TONES } from "./cn";
import { focusHold } from "./holds";

export function Badge({
  tone = "neutral",
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      className={cn(
        "inline-flex shrink-0 items-center gap-1 whitespace-nowrap rounded-md px-1.5 py-0.5 font-medium text-xs",
        TONES[tone],
      )}
    >
      {Icon && <Icon className="size-3" />}
      {children}
    </span>
  );
}

export function IconTile({
  icon: Icon,
  tone = "accent",
  className,
}: {
  icon: LucideIcon;
  tone?: Tone;
  className?: string;
}): ReactNode {
  return (
    <span className={cn("grid size-7 shrink-0 place-items-center rounded-lg", TONES[tone], className)}>
      <Icon />
    </span>
  );
}

export function Notice({
  tone = "info",
  icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}): ReactNode {
  const Icon =
    icon ?? (tone === "good" ? CircleCheckIcon : tone === "bad" || tone === "warn" ? TriangleAlertIcon : InfoIcon);
  return (
    <div role={tone === "bad" ? "alert" : undefined} className={cn("flex gap-2.5 rounded-lg px-3 py-2.5", TONES[tone])}>
      <Icon className="mt-0.5" />
      <div className="wrap-anywhere min-w-0 flex-1 whitespace-pre-line text-ink">{children}</div>
    </div>
  );
}

export function Bullets({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    <ul className="wrap-anywhere ml-4 list-disc space-y-1">
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function CopyButton({
  text,
  label = "Copy",
  className,
}: {
  text: string;
  label?: string;
  className?: string;
}): ReactNode {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      toast.success("Copied");
    } catch {
      toast.error("The browser did not allow copying. Select the text instead.");
    }
  };
  return <IconButton label={label} icon={CopyIcon} className={className} onClick={copy} />;
}

/** Text as it is, or any other value as JSON. */
export function Code({ value, label }: { value: unknown; label: string }): ReactNode {
  const text = typeof value === "string" ? value : unwrapLongNumbers(compactJson(value, { maxLength: 72 }) ?? "");
  return (
    <figure aria-label={label} className="relative min-w-0 rounded-lg bg-sunken">
      <pre
        tabIndex={0}
        className="wrap-anywhere max-h-[28rem] overflow-y-auto whitespace-pre-wrap p-3 pr-10 font-mono text-xs leading-relaxed"
      >
        {text}
      </pre>
      <CopyButton text={text} label={`Copy: ${label}`} className="absolute top-1.5 right-1.5" />
    </figure>
  );
}

export function Time({ iso }: { iso: string }): ReactNode {
  return (
    <time dateTime={iso} title={fullTime(iso)} className="whitespace-nowrap">
      {relativeTime(iso)}
    </time>
  );
}

/** To the second, where the reader is. */
export function ExactTime({ iso }: { iso: string }): ReactNode {
  return (
    <time dateTime={iso} title={`${fullTime(iso)}, ${relativeTime(iso)}`} className="whitespace-nowrap tabular-nums">
      {exactTime(iso)}
    </time>
  );
}

export function Block({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <div className="flex items-center justify-between gap-2">
        <h3 className="eyebrow">{title}</h3>
        {aside}
      </div>
      {children}
    </div>
  );
}

export function Folded({
  title,
  open,
  children,
}: {
  title: ReactNode;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(open ?? false);
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <button
        type="button"
        aria-expanded={isOpen}
        // Folding would hide a mistake, or drop an upload.
        onClick={({ currentTarget }) => focusHold(currentTarget.parentElement) ?? setOpen(!isOpen)}
        className="eyebrow flex w-fit items-center gap-1 text-left hover:text-ink"
      >
        <ChevronRightIcon className={cn("size-3.5 transition-transform", isOpen && "rotate-90")} />
        {title}
      </button>
      {isOpen && children}
    </div>
  );
}

export function Segments<Value extends string>({
  label,
  value,
  options,
  onValue,
}: {
  label: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  onValue: (value: Value) => void;
}): ReactNode {
  return (
    <fieldset aria-label={label} className="flex w-fit max-w-full flex-wrap gap-0.5 rounded-lg bg-sunken p-0.5">
      {options.map(([option, text]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onValue(option)}
          className="h-7 rounded-md px-2.5 font-medium text-muted text-xs aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:shadow-card"
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Logo(): ReactNode {
  return <img src="/icon.svg" alt="" className="size-7 shrink-0" />;
}
