import { useQuery } from "@tanstack/react-query";
import { DownloadIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { api, errorText } from "@/lib/api";
import { downloadJson } from "@/lib/files";
import { Button } from "@/ui/button";
import { Bullets, Notice, Segments } from "@/ui/display";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";

export function ExportDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [format, setFormat] = useState<"slotwork" | "breadboard">("slotwork");
  const query = useQuery(api.graphs.export.queryOptions({ id, format }, { gcTime: 0 }));
  const download = async (): Promise<void> => {
    // The draft may have changed since the dialog opened.
    const { data, error } = await query.refetch();
    if (error) toast.error(errorText(error));
    else if (data) downloadJson(`${data.name}${format === "breadboard" ? ".bgl" : ""}.json`, data.document);
  };
  return (
    <Modal title="Export" lead="The draft with its files. No secret is ever part of it." onClose={onClose}>
      <Segments
        label="Format"
        value={format}
        onValue={setFormat}
        options={[
          ["slotwork", "Slotwork document"],
          ["breadboard", "Breadboard board"],
        ]}
      />
      <Loaded query={query}>
        {({ warnings }) => (
          <>
            {warnings.length > 0 ? (
              <Notice tone="warn">
                <Bullets lines={warnings} />
              </Notice>
            ) : (
              <Notice tone="good">The file carries everything.</Notice>
            )}
            <Button variant="primary" busy={query.isFetching} onClick={download}>
              <DownloadIcon />
              Download
            </Button>
          </>
        )}
      </Loaded>
    </Modal>
  );
}
