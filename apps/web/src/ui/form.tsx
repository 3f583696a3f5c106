import { messageOf } from "@slotwork/core/common";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { cloneElement, useEffect, useId, useState } from "react";
import { useLatest } from "@/lib/hooks";
import { cn } from "./cn";

interface ControlProps {
  id: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string;
}

interface LabelledProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  aside?: ReactNode;
  className?: string;
  /** One control. It is given the id that the label points at. */
  children: ReactElement<Partial<ControlProps>>;
}

export function Labelled({ label, hint, error, aside, className, children }: LabelledProps): ReactNode {
  const id = useId();
  return (
    <div className={cn("flex min-w-0 flex-col gap-1.5", className)}>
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

export function Input({ className, ...props }: ComponentProps<"input">): ReactNode {
  return <input autoComplete="off" className={cn("control", className)} {...props} />;
}

export function Textarea({ className, ...props }: ComponentProps<"textarea">): ReactNode {
  return (
    <textarea rows={1} className={cn("control field-sizing-content max-h-80 resize-none", className)} {...props} />
  );
}

interface SelectProps<Value extends string> extends Omit<ComponentProps<"select">, "value"> {
  value?: Value;
  /** Values that are their own labels, or values with their labels. */
  options: readonly (Value | readonly [Value, string])[];
  onValue?: (value: Value) => void;
}

export function Select<Value extends string>({ options, onValue, className, ...props }: SelectProps<Value>): ReactNode {
  return (
    <select
      className={cn("control h-9", className)}
      onChange={(event) => onValue?.(event.target.value as Value)}
      {...props}
    >
      {options
        .map((option) => (typeof option === "string" ? [option, option] : option))
        .map(([value, label]) => (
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
        disabled={disabled}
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
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    if (typed !== undefined && typed !== value) onCommit(typed.trim());
    setTyped(undefined);
  };
  const onKeyDown: ComponentProps<"input">["onKeyDown"] = (event) => {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    commit();
  };
  return (
    <Input
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={commit}
      onKeyDown={onKeyDown}
      {...props}
    />
  );
}

interface ParsedTextProps<T> extends Omit<LabelledProps, "children"> {
  value: T;
  print: (value: T) => string;
  /** Throws to say what is wrong. The last good value then stays. */
  parse: (text: string) => T;
  onValue: (value: T) => void;
  onProblem?: (problem: string | undefined) => void;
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
  placeholder,
  code,
  error,
  ...labelled
}: ParsedTextProps<T>): ReactNode {
  const [typed, setTyped] = useState<{ text: string; value: T; problem?: string }>();
  const current = typed && print(typed.value) === print(value) ? typed : undefined;
  const report = useLatest(onProblem);
  const shownProblem = current?.problem;
  useEffect(() => report.current?.(shownProblem), [report, shownProblem]);
  const type = (text: string): void => {
    try {
      const parsed = parse(text);
      setTyped({ text, value: parsed });

      onValue(parsed);
    } catch (problem) {
      setTyped({ text, value, problem: messageOf(problem) });
    }
  };
  return (
    <Labelled {...labelled} error={current?.problem ?? error}>
      <Textarea
        value={current?.text ?? print(value)}
        placeholder={placeholder}
        spellCheck={false}
        className={cn(code && "max-h-[32rem] min-h-28 font-mono sm:text-xs")}
        onChange={(event) => type(event.target.value)}
      />
    </Labelled>
  );
}

const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export function LineList(props: Omit<ParsedTextProps<string[]>, "print" | "parse">): ReactNode {
  return <ParsedText hint="One on each line." print={(lines) => lines.join("\n")} parse={linesOf} {...props} />;
}
