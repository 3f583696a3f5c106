import type { LucideIcon } from "lucide-react";
import { XIcon } from "lucide-react";
import { Dialog, DropdownMenu, Popover } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";
import { useState } from "react";
import { Button, IconButton } from "./button";
import { cn } from "./cn";

/** It is open for as long as it is rendered. */
export function Modal({
  title,
  lead,
  wide,
  onClose,
  children,
}: {
  title: string;
  lead?: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-black/45" />
        <Dialog.Content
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
          {children}
          <Dialog.Close asChild>
            <IconButton label="Close" icon={XIcon} className="absolute top-4 right-4" />
          </Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** For what cannot be undone. */
export function ConfirmButton({
  label,
  title,
  lead,
  onConfirm,
}: {
  label: string;
  title: string;
  lead: string;
  onConfirm: () => void;
}): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button small variant="ghost" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Modal title={title} lead={lead} onClose={() => setAsking(false)}>
          <div className="flex justify-end gap-2">
            <Button onClick={() => setAsking(false)}>Keep it</Button>
            <Button
              variant="danger"
              onClick={() => {
                setAsking(false);
                onConfirm();
              }}
            >
              {label}
            </Button>
          </div>
        </Modal>
      )}
    </>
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
