import type { LucideIcon } from "lucide-react";
import { LoaderCircleIcon } from "lucide-react";
import { Slot, Tooltip } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";

const VARIANTS = {
  primary: "bg-primary text-white shadow-card hover:brightness-110",
  secondary: "border border-edge/70 bg-surface shadow-card hover:bg-sunken",
  ghost: "text-muted hover:bg-sunken hover:text-ink",
  danger: "border border-edge/70 bg-surface text-bad hover:bg-bad/10",
};

interface ButtonProps extends ComponentProps<"button"> {
  variant?: keyof typeof VARIANTS;
  small?: boolean;
  busy?: boolean;
  /** Styles its one child, such as a link, as the button. */
  asChild?: boolean;
}

export function Button({
  variant = "secondary",
  small,
  busy,
  asChild,
  className,
  children,
  disabled,
  ...props
}: ButtonProps): ReactNode {
  const classes = cn(
    "inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-lg font-medium transition-colors disabled:opacity-50",
    small ? "h-7 px-2 text-xs" : "h-9 px-3",
    VARIANTS[variant],
    className,
  );
  if (asChild)
    return (
      <Slot.Root className={classes} {...props}>
        {children}
      </Slot.Root>
    );
  return (
    <button type="button" className={classes} disabled={disabled || busy} {...props}>
      {busy && <LoaderCircleIcon className="animate-spin" />}
      {children}
    </button>
  );
}

export function Hint({ text, side, children }: { text: string; side?: "right"; children: ReactNode }): ReactNode {
  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild>{children}</Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content
          side={side}
          sideOffset={6}
          className="z-60 max-w-72 rounded-md bg-ink px-2 py-1 text-surface text-xs"
        >
          {text}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}

export function IconButton({
  label,
  icon: Icon,
  className,
  ...props
}: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return (
    <Button variant="ghost" aria-label={label} title={label} className={cn("size-8 px-0", className)} {...props}>
      <Icon />
    </Button>
  );
}
