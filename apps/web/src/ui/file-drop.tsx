import { UploadIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { cn } from "./cn";

/** Hands on the file of a choice, a drop or a paste. */
export function takeFile(
  files: FileList | null,
  event: { preventDefault(): void },
  onFile: (...files: [File, ...File[]]) => void,
  multiple = false,
): void {
  if (!files?.[0]) return;
  event.preventDefault();
  if (files.length > 1 && !multiple) toast.error("Nothing was attached. Give one file at a time.");
  else onFile(...([...files] as [File, ...File[]]));
}

/** Takes a file by click, drop or paste. */
export function FileDrop({
  onFile,
  accept,
  children,
  ...input
}: Omit<ComponentProps<"input">, "children"> & {
  onFile: (...files: [File, ...File[]]) => void;
  children: ReactNode;
}): ReactNode {
  const [isOver, setOver] = useState(false);
  const take = (files: FileList | null, event: { preventDefault(): void }): void => {
    setOver(false);
    takeFile(files, event, onFile, input.multiple);
  };
  return (
    <div
      className={cn(
        "relative flex items-center justify-center gap-2 rounded-lg border border-edge border-dashed px-4 py-5 text-center text-muted focus-within:border-accent focus-within:ring-2 focus-within:ring-accent/20 hover:bg-sunken",
        isOver && "border-accent bg-accent/10",
      )}
    >
      <UploadIcon />
      {children}
      <input
        {...input}
        type="file"
        accept={accept}
        className="absolute inset-0 cursor-pointer opacity-0"
        onChange={(event) => {
          take(event.target.files, event);
          event.target.value = "";
        }}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => take(event.dataTransfer.files, event)}
        onPaste={(event) => take(event.clipboardData.files, event)}
      />
    </div>
  );
}
