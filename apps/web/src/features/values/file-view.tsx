import type { FileRef } from "@slotwork/core/parameter";
import { PaperclipIcon } from "lucide-react";
import type { ReactNode } from "react";
import { fileUrl } from "@/lib/files";
import { cn } from "@/ui/cn";

export function FileView({ file, small }: { file: FileRef; small?: boolean }): ReactNode {
  const src = fileUrl(file);
  const [kind] = file.mediaType.split("/");
  return (
    <div className="flex min-w-0 flex-col items-start gap-1.5">
      {kind === "image" && (
        <img
          src={src}
          alt={file.name}
          className={cn(
            "min-h-12 min-w-12 max-w-full rounded-lg border object-contain",
            small ? "max-h-28" : "max-h-96",
          )}
        />
      )}
      {kind === "audio" && <audio controls src={src} className="max-w-full" />}
      {kind === "video" && (
        <video controls src={src} className={cn("max-w-full rounded-lg", small ? "max-h-40" : "max-h-96")} />
      )}
      <a
        href={src}
        download={file.name}
        className="flex max-w-full items-center gap-1 text-muted text-xs hover:text-ink"
      >
        <PaperclipIcon className="size-3" />
        <span className="truncate">{file.name}</span>
      </a>
    </div>
  );
}
