import { snakeName } from "@slotwork/core/common";
import { setAsset } from "@slotwork/core/edit";
import type { Asset } from "@slotwork/core/graph";
import { findAsset } from "@slotwork/core/graph";
import type { FileRef } from "@slotwork/core/parameter";
import { isFileRef } from "@slotwork/core/parameter";
import { PlusIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { useGraphEditor, useScope } from "@/features/editor/state/store";
import { FileView } from "@/features/values/file-view";
import { useUpload } from "@/features/values/use-upload";
import { newId } from "@/lib/new-id";
import { Button } from "@/ui/button";
import { Block } from "@/ui/display";
import { FileDrop } from "@/ui/file-drop";
import { CommitInput, Labelled, Textarea } from "@/ui/form";
import { OrganizerRow } from "./organizer-row";

export function AssetSettings({ assetKey }: { assetKey: string }): ReactNode {
  const editor = useGraphEditor();
  const { document, scopeId } = useScope();
  const asset = findAsset(document, scopeId, assetKey);
  if (!asset) return null;
  const patch = (fields: Partial<Asset>): void =>
    editor.edit((current) => setAsset(current, assetKey, { ...asset, ...fields }, scopeId), `asset ${assetKey}`);
  return (
    <>
      <Labelled label="Title">
        <CommitInput value={asset.title ?? assetKey} onCommit={(title) => title && patch({ title })} />
      </Labelled>
      {typeof asset.value === "string" ? (
        <Labelled label="Text">
          <Textarea
            className="min-h-24"
            value={asset.value}
            onChange={(event) => patch({ value: event.target.value })}
          />
        </Labelled>
      ) : (
        isFileRef(asset.value) && <FileView small file={asset.value} />
      )}
    </>
  );
}

export function AssetList(): ReactNode {
  const editor = useGraphEditor();
  const { document, scope } = useScope();
  const [open, setOpen] = useState<string>();
  const add = (title: string, value: Asset["value"]): string => {
    // Two people who each add a text must not get the same one.
    const key = `${snakeName(title, "asset")}_${newId()}`;
    editor.edit((current) => setAsset(current, key, { title, value }));
    return key;
  };
  const addFile = (file: FileRef): void => {
    const key = add(file.name, file);
    // Someone may be typing in the one that is open.
    setOpen((current) => current ?? key);
  };
  const { upload, progress, failure } = useUpload(addFile, { outlastsField: true });
  return (
    <Block
      title="Assets"
      aside={
        <Button small variant="ghost" onClick={() => setOpen(add("Text", ""))}>
          <PlusIcon />
          Add text
        </Button>
      }
    >
      {Object.entries({ ...document.assets, ...scope.assets }).map(([key, { title, value }]) => (
        <OrganizerRow
          key={key}
          chipType="asset"
          title={title ?? key}
          note={typeof value === "string" ? "Text" : value.mediaType}
          isOpen={open === key}
          onToggle={() => setOpen(open === key ? undefined : key)}
        >
          <AssetSettings assetKey={key} />
          <Button
            small
            variant="danger"
            className="self-start"
            onClick={() => editor.edit((current, scopeId) => setAsset(current, key, undefined, scopeId))}
          >
            Delete the asset
          </Button>
        </OrganizerRow>
      ))}
      {progress || (
        <FileDrop aria-label="Add a file asset" onFile={upload}>
          Add a file that prompts can mention
        </FileDrop>
      )}
      {failure}
    </Block>
  );
}
