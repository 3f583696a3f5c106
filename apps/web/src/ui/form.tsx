import type { MergeRules } from "@slotwork/core/common";
import { messageOf } from "@slotwork/core/common";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { cloneElement, useEffect, useId, useState } from "react";
import { useIsHydrated, useLatest, usePageLeft } from "@/lib/hooks";
import { useFieldKey } from "@/lib/kept";
import { cn } from "./cn";
import { holdsForm } from "./holds";
import { useLateClash } from "./use-late-clash";
import { useSteadyCaret } from "./use-steady-caret";
import { useTyping, useUnfinishedInput, useWarnIfDropped } from "./use-typing";

interface ControlProps {
  id: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string;
}

interface LabelledProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  /** Why what is typed cannot be read. It holds the form back. */
  mistake?: string;
  /** Takes the place of the hint, and stands out. */
  notice?: string;
  onEnter?: () => void;
  onLeave?: () => void;
  aside?: ReactNode;
  className?: string;
  /** One control. It is given the id that the label points at. */
  children: ReactElement<Partial<ControlProps>>;
}

export function Labelled({
  label,
  hint: usualHint,
  mistake,
  error: refusal,
  notice,
  onEnter,
  onLeave,
  aside,
  className,
  children,
}: LabelledProps): ReactNode {
  const id = useId();
  const error = mistake ?? refusal;
  const hint = notice ? <span className="text-warn">{notice}</span> : usualHint;
  return (
    <div
      className={cn("flex min-w-0 flex-col gap-1.5", className)}
      onFocusCapture={onEnter}
      onBlurCapture={onLeave}
      {...holdsForm(mistake ? "mistake" : undefined)}
    >
      <div className="flex items-baseline justify-between gap-2">
        <label htmlFor={id} className="wrap-anywhere font-medium">
          {label}
        </label>
        {aside}
      </div>
      {cloneElement(children, {
        id,
        "aria-invalid": error ? true : undefined,
        "aria-describedby": error || hint ? `${id}-note` : undefined,
      })}
      {error ? (
        <p id={`${id}-note`} role="alert" className="text-bad text-xs">
          {error}
        </p>
      ) : (
        hint && (
          <p id={`${id}-note`} className="text-muted text-xs">
            {hint}
          </p>
        )
      )}
    </div>
  );
}

/** A control whose value the page holds would lose what is entered before the page's scripts have come. */
function useIsDisabled({ value, disabled }: { value?: unknown; disabled?: boolean }): boolean {
  const isHydrated = useIsHydrated();
  return Boolean(disabled) || (value !== undefined && !isHydrated);
}

const ignoreEnter: ComponentProps<"input">["onKeyDown"] = (event) => event.key === "Enter" && event.preventDefault();

/** Enter in a search field does not send the form around it. */
export function Input({ className, ...props }: ComponentProps<"input">): ReactNode {
  const onKeyDown = props.type === "search" ? ignoreEnter : undefined;
  return (
    <input
      autoComplete="off"
      onKeyDown={onKeyDown}
      className={cn("control", className)}
      {...props}
      disabled={useIsDisabled(props)}
    />
  );
}

export function Textarea({ className, onChange, ...props }: ComponentProps<"textarea">): ReactNode {
  const { ref, note } = useSteadyCaret(props.value);
  const change: typeof onChange = (event) => {
    note();
    onChange?.(event);
  };
  return (
    <textarea
      ref={ref}
      rows={1}
      className={cn("control field-sizing-content max-h-80 resize-none", className)}
      onSelect={note}
      onChange={change}
      {...props}
      disabled={useIsDisabled(props)}
    />
  );
}

interface SelectProps<Value extends string> extends Omit<ComponentProps<"select">, "value"> {
  value: Value | undefined;
  /** Values that are their own labels, or values with their labels. */
  options: readonly (Value | readonly [Value, string])[];
  onValue?: (value: Value) => void;
  /** Choosing does something at once, so a key opens the list and chooses nothing. */
  acts?: boolean;
}

const CHOOSING_KEYS = /^(Arrow.+|Page.+|Home|End|\S)$/u;

const openOnKey: ComponentProps<"select">["onKeyDown"] = (event) => {
  if (!CHOOSING_KEYS.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.currentTarget.showPicker?.();
};

export function Select<Value extends string>({
  options,
  onValue,
  acts,
  className,
  ...props
}: SelectProps<Value>): ReactNode {
  const listed = options.map((option) => (typeof option === "string" ? [option, option] : option));
  // A browser would show the first option for a value that is not listed.
  if (props.value && !listed.some(([value]) => value === props.value))
    listed.push([props.value, `${props.value} (not available)`]);
  return (
    <select
      className={cn("control h-9", className)}
      onChange={(event) => onValue?.(event.target.value as Value)}
      onKeyDown={acts ? openOnKey : undefined}
      {...props}
      disabled={useIsDisabled(props)}
    >
      {listed.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Checkbox({
  label,
  checked,
  onChecked,
  disabled,
}: {
  label: ReactNode;
  checked: boolean;
  onChecked: (checked: boolean) => void;
  disabled?: boolean;
}): ReactNode {
  return (
    <label className="flex w-fit items-center gap-2">
      <input
        type="checkbox"
        checked={checked}
        disabled={useIsDisabled({ value: checked, disabled })}
        onChange={(event) => onChecked(event.target.checked)}
      />
      {label}
    </label>
  );
}

/** For a value that must not change letter by letter, such as a name. It is taken on Enter or on leaving. */
export function CommitInput({
  value,
  onCommit,
  ...props
}: Omit<ComponentProps<"input">, "value"> & { value: string; onCommit: (value: string) => void }): ReactNode {
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  const isEdited = typed !== undefined && typed.text !== value;
  useUnfinishedInput(isEdited);
  // Back leaves the page with no blur. This stands before the warning, so that it runs first.
  usePageLeft(() => commit());
  const pending = useWarnIfDropped(isEdited ? `Its field went away before "${typed.text}" was entered.` : undefined);
  const askWhose = useLateClash(value, onCommit);
  const commit = (): void => {
    // Taking a new name can be what removes this field.
    pending.current = undefined;
    if (isEdited) (typed.over === value ? onCommit : askWhose)(typed.text.trim());
    setTyped(undefined);
  };
  const onKeyDown: ComponentProps<"input">["onKeyDown"] = (event) => {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    commit();
  };
  return (
    <Input
      value={typed?.text ?? value}
      onChange={(event) => setTyped({ text: event.target.value, over: typed?.over ?? value })}
      onBlur={commit}
      onKeyDown={onKeyDown}
      {...props}
    />
  );
}

interface ParsedTextProps<T> extends Omit<LabelledProps, "children"> {
  value: T;
  print: (value: T) => string;
  /** Throws to say what is wrong. The value is then what it was before that line was typed. */
  parse: (text: string) => T;
  onValue: (value: T) => void;
  onProblem?: (problem: string | undefined) => void;
  /** How the text was read, where that is spelled otherwise. */
  asRead?: (text: string) => string | undefined;
  keptAs?: string;
  isWhole?: MergeRules["isWhole"];
  placeholder?: string;
  code?: boolean;
}

/** Text that stands for a value. What is being typed is kept as typed, until the value changes from elsewhere. */
export function ParsedText<T>({
  value,
  print,
  parse,
  onValue,
  onProblem,
  asRead,
  placeholder,
  code,
  keptAs,
  isWhole,
  ...labelled
}: ParsedTextProps<T>): ReactNode {
  const read = (text: string): { value: T } | { problem: string } => {
    try {
      return { value: parse(text) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  };
  const fieldKey = useFieldKey(labelled.label);
  const { draft, problem, notice, type, resume, finish } = useTyping({
    value,
    print,
    read,
    textOf: String,
    onValue,
    isWhole,
    keptAs: keptAs ?? fieldKey,
  });
  const report = useLatest(onProblem);
  useEffect(() => report.current?.(problem), [report, problem]);
  const reading = problem === undefined && asRead?.(draft);
  return (
    <Labelled
      {...labelled}
      hint={reading ? `Read as ${reading}` : labelled.hint}
      mistake={problem}
      notice={notice}
      onEnter={resume}
      onLeave={finish}
    >
      <Textarea
        value={draft}
        placeholder={placeholder}
        spellCheck={false}
        className={cn(code && "max-h-[32rem] min-h-28 font-mono sm:text-xs")}
        onChange={(event) => type(event.target.value)}
      />
    </Labelled>
  );
}
