import type { ComponentProps, ReactNode, SyntheticEvent } from "react";
import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { errorText, issuesOfError } from "@/lib/api";
import { useAskBeforeLeaving, useIsHydrated } from "@/lib/hooks";
import { earlierOutcome } from "@/lib/send-once";
import { Button } from "./button";
import { cn } from "./cn";
import { Notice } from "./display";
import { CONTROLS, focusHold } from "./holds";
import { useHasMistakes } from "./use-typing";

export type Unsaved = "typed" | "sending" | undefined;

/** A dialog gives this, to learn whether closing it would lose something. */
export const UnsavedContext = createContext<(unsaved: Unsaved) => void>(() => {});

interface GuardedFormProps {
  action: string;
  /** Without it the form is only shown. What it throws is shown, unless a field shows it. */
  onSubmit?: () => Promise<unknown>;
  /** For a form that knows it. Otherwise it is unsaved from the first input until it is sent. */
  isUnsaved?: boolean;
  /** It leads to another page, and stays busy until that has come. */
  leaves?: boolean;
  disabled?: boolean;
  isDangerous?: boolean;
  /** With these, even if they are `null`, the buttons stand in a row. */
  buttons?: ReactNode;
  /** The buttons stay in view while a long form scrolls. */
  sticky?: boolean;
  children?: ReactNode;
}

/** Every form. It is sent once, and not while a field shows a mistake, a file uploads or a clash is open. */
export function GuardedForm({
  action,
  onSubmit,
  isUnsaved,
  leaves,
  disabled,
  isDangerous,
  buttons,
  sticky,
  children,
}: GuardedFormProps): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const isUnderWay = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [wasTouched, setTouched] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const [message, setMessage] = useState<string>();
  // Text that cannot be read has changed no value, so the form may not know of it.
  const hasMistake = useHasMistakes() && wasTouched;
  const wouldLose = ((isUnsaved ?? wasTouched) || hasMistake) && Boolean(onSubmit);
  const isHydrated = useIsHydrated();
  const tellDialog = useContext(UnsavedContext);
  useAskBeforeLeaving(wouldLose && !isBusy);
  // At once, since the very next key can be Escape.
  useLayoutEffect(() => {
    tellDialog(isBusy ? "sending" : wouldLose ? "typed" : undefined);
    return () => tellDialog(undefined);
  }, [tellDialog, wouldLose, isBusy]);
  // Its fields are disabled while it is sent, which takes the focus from them.
  const focused = useRef<Element>(null);
  useEffect(() => {
    if (!isBusy && focused.current instanceof HTMLElement && !document.activeElement?.matches(CONTROLS))
      focused.current.focus({ preventScroll: true });
  }, [isBusy]);
  useEffect(() => {
    if (!failure) return;
    // A field learns of the error in a render of its own, which may come just after this one.
    const timer = setTimeout(() => {
      const marked = element.current?.querySelector<HTMLElement>("[aria-invalid=true]");
      marked?.focus();
      if (!marked || earlierOutcome(issuesOfError(failure.error))) setMessage(errorText(failure.error));
    }, 20);
    return () => clearTimeout(timer);
  }, [failure]);

  const submit = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    // A dialog's events reach the form that it was opened from.
    event.stopPropagation();
    if (!onSubmit || disabled || isUnderWay.current) return;
    const hold = focusHold(element.current);
    setMessage(hold);
    if (hold) return;
    isUnderWay.current = true;
    focused.current = document.activeElement;
    setBusy(true);
    // Its action can close the dialog before another render.
    tellDialog("sending");
    try {
      await onSubmit();
      setTouched(false);
      if (leaves) return;
    } catch (error) {
      // Its form can be gone by now, as when someone else has answered first.
      if (!element.current) toast.error(errorText(error));
      setFailure({ error });
    }
    isUnderWay.current = false;
    setBusy(false);
  };
  const submitOnKey: ComponentProps<"form">["onKeyDown"] = (event) => {
    if (event.key === "Enter" && (event.metaKey || event.ctrlKey) && !event.defaultPrevented) void submit(event);
  };
  const noteInput = (): void => {
    setTouched(true);
    setMessage(undefined);
  };
  return (
    <form ref={element} method="post" noValidate onSubmit={submit} onKeyDown={submitOnKey} onChange={noteInput}>
      <fieldset disabled={!onSubmit || isBusy} className="flex min-w-0 flex-col gap-4">
        {children}
        <div className={cn("flex flex-col gap-3 empty:hidden", sticky && "sticky bottom-0 -my-3 bg-surface py-3")}>
          {message && <Notice tone="bad">{message}</Notice>}
          {onSubmit && (
            <div className={cn("flex gap-2", buttons === undefined ? "flex-col" : "flex-wrap items-center")}>
              <Button
                type="submit"
                variant={isDangerous ? "danger" : "primary"}
                title="Ctrl/⌘ Enter"
                busy={isBusy || !isHydrated}
                disabled={disabled}
              >
                {action}
              </Button>
              {buttons}
            </div>
          )}
        </div>
      </fieldset>
    </form>
  );
}
