import type { LucideIcon } from "lucide-react";
import { XIcon } from "lucide-react";
import { Dialog, DropdownMenu, Popover } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";
import { useCallback, useRef, useState } from "react";
import { useAskBeforeLeaving, useInsteadOfGoingBack } from "@/lib/hooks";
import { Button, IconButton } from "./button";
import { cn } from "./cn";
import { Notice } from "./display";
import type { Unsaved } from "./guarded-form";
import { UnsavedContext } from "./guarded-form";
import { useTellIfDropped } from "./use-tell-if-dropped";

/** Where the focus goes back to. A menu's item is gone by then, so its button stands in. */
function openerOf(focused: Element | null): HTMLElement | null {
  const menu = focused?.closest("[role=menu]");
  return menu ? document.getElementById(menu.getAttribute("aria-labelledby") ?? "") : (focused as HTMLElement | null);
}

/** It is open for as long as it is rendered, and asks before it drops what was typed in it. */
export function Modal({
  title,
  lead,
  wide,
  isUnsaved,
  isSending,
  onClose,
  children,
}: {
  title: string;
  lead?: string;
  wide?: boolean;
  /** For what is entered outside a form. */
  isUnsaved?: boolean;
  isSending?: boolean;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const [opener] = useState(() => (typeof document === "undefined" ? null : openerOf(document.activeElement)));
  const [inForm, setUnsaved] = useState<Unsaved>();
  const unsaved = inForm ?? (isSending ? "sending" : isUnsaved ? "typed" : undefined);
  useAskBeforeLeaving(Boolean(isUnsaved) && !inForm);
  // From when its input is sent or discarded, until there is more.
  const isLetGo = useRef(false);
  useTellIfDropped(title, () => unsaved === "typed" && !isLetGo.current);
  const hearForm = useCallback((state: Unsaved) => {
    isLetGo.current ||= state === "sending";
    setUnsaved(state);
  }, []);
  const noteInput = (): void => {
    isLetGo.current = false;
  };
  const discard = (): void => {
    isLetGo.current = true;
    onClose();
  };
  const content = useRef<HTMLDivElement>(null);
  const [isAsking, setAsking] = useState(false);
  useInsteadOfGoingBack(unsaved ? () => setAsking(true) : undefined);
  const giveFocusBack = (event: Event): void => {
    event.preventDefault();
    if (document.activeElement === document.body)
      (opener?.isConnected ? opener : document.querySelector("main"))?.focus();
  };
  return (
    <Dialog.Root open onOpenChange={() => (unsaved ? setAsking(!isAsking) : onClose())}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-black/45" />
        <Dialog.Content
          ref={content}
          onInput={noteInput}
          onCloseAutoFocus={giveFocusBack}
          onInteractOutside={(event) => content.current?.querySelector("[data-shown-once]") && event.preventDefault()}
          {...(lead ? {} : { "aria-describedby": undefined })}
          className={cn(
            "floating fixed top-[7vh] left-1/2 flex max-h-[86vh] w-[calc(100vw-2rem)] -translate-x-1/2 flex-col gap-4 overflow-y-auto p-6 outline-none *:shrink-0",
            wide ? "max-w-3xl" : "max-w-lg",
          )}
        >
          <div className="pr-8">
            <Dialog.Title className="wrap-anywhere font-semibold text-lg">{title}</Dialog.Title>
            {lead && <Dialog.Description className="mt-1 text-muted">{lead}</Dialog.Description>}
          </div>
          {isAsking && unsaved === "sending" && <Notice tone="warn">It is being sent. Wait for the reply.</Notice>}
          {isAsking && unsaved === "typed" && (
            <Notice tone="warn">
              What you entered is not saved.
              <div className="mt-2 flex gap-2">
                <Button small autoFocus onClick={() => setAsking(false)}>
                  Keep editing
                </Button>
                <Button small variant="danger" onClick={discard}>
                  Discard it
                </Button>
              </div>
            </Notice>
          )}
          <UnsavedContext value={hearForm}>{children}</UnsavedContext>
          <Dialog.Close asChild>
            <IconButton label="Close" icon={XIcon} className="absolute top-4 right-4" />
          </Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  onSelect: () => void;
}

/** `false` leaves an item out, and `"-"` draws a line. */
export function Menu({ items, children }: { items: (MenuItem | false | "-")[]; children: ReactNode }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          onCloseAutoFocus={(event) => document.activeElement !== document.body && event.preventDefault()}
          sideOffset={6}
          collisionPadding={8}
          className="floating max-h-[70vh] min-w-48 overflow-y-auto p-1"
        >
          {[...items.entries()].map(([position, item]) =>
            item === "-" ? (
              <DropdownMenu.Separator key={position} className="my-1 border-t" />
            ) : (
              item && (
                <DropdownMenu.Item key={position} onSelect={item.onSelect} className="menu-row">
                  {item.icon ? <item.icon className="text-muted" /> : <span className="w-4" />}
                  {item.label}
                </DropdownMenu.Item>
              )
            ),
          )}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function PopoverBody({
  label,
  className,
  ...props
}: ComponentProps<typeof Popover.Content> & { label: string }): ReactNode {
  return (
    <Popover.Portal>
      <Popover.Content
        aria-label={label}
        sideOffset={6}
        collisionPadding={12}
        className={cn(
          "floating max-h-(--radix-popover-content-available-height) w-88 max-w-[calc(100vw-1.5rem)] overflow-y-auto p-4 outline-none",
          className,
        )}
        {...props}
      />
    </Popover.Portal>
  );
}

export function Popup({
  label,
  trigger,
  children,
}: {
  label: string;
  trigger: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Popover.Root>
      <Popover.Trigger asChild>{trigger}</Popover.Trigger>
      <PopoverBody label={label}>{children}</PopoverBody>
    </Popover.Root>
  );
}
