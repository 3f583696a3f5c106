import type { Field } from "@slotwork/core/parameter";
import { isFileRef, optionsOf, printTypedText, spellingAsRead, takesText } from "@slotwork/core/parameter";
import equal from "fast-deep-equal";
import { PaperclipIcon, XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useRef } from "react";
import { toast } from "sonner";
import { IconButton } from "@/ui/button";
import { FileDrop, takeFile } from "@/ui/file-drop";
import { Input, Select, Textarea } from "@/ui/form";
import type { ValueInputProps } from "./draft";
import { draftOf, printValue, readDraft, shownDraft } from "./draft";
import { FileView } from "./file-view";
import { ChoicesInput, FilesInput, optionLabel } from "./list-input";
import { PARAMETER_LOOKS } from "./parameter-looks";
import { useUpload } from "./use-upload";

function defaultLabel(field: Field): string | undefined {
  return field.default === undefined || field.required ? undefined : `Default (${printValue(field, field.default)})`;
}

function FileInput({ field, onDraft, ...control }: Omit<ValueInputProps, "draft">): ReactNode {
  const { upload, progress, failure } = useUpload((value) => onDraft({ value }));
  const { accept, fileName = "a file" } = PARAMETER_LOOKS[field.type];
  if (progress) return progress;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 *:first:min-w-0 *:first:flex-1">
      <FileDrop {...control} accept={accept} onFile={upload}>
        Choose, drop or paste {fileName}
      </FileDrop>
      <p className="text-muted text-xs empty:hidden">{defaultLabel(field)}</p>
      {isFileRef(field.sample) && (
        <div className="max-w-32 opacity-80">
          <p className="eyebrow mb-1">For example</p>
          <FileView small file={field.sample} />
        </div>
      )}
      {failure}
    </div>
  );
}

function TextInput({ field, draft, onDraft, ...control }: ValueInputProps): ReactNode {
  const { upload, progress, failure } = useUpload((value) => onDraft({ value }), { replaces: draft });
  const picker = useRef<HTMLInputElement>(null);
  if (progress) return progress;
  const isEmptyText = draft && "value" in draft && draft.value === "";
  const typed = {
    ...control,
    value: draft && "text" in draft ? draft.text : "",
    placeholder: isEmptyText ? "(empty text)" : (defaultLabel(field) ?? printValue(field, field.sample)),
    onChange: ({ target }: { target: { value: string } }) =>
      onDraft(target.value === "" ? undefined : { text: target.value }),
  };
  const { input } = PARAMETER_LOOKS[field.type];
  if (field.list || input === "number" || input === "date") {
    const asRead = spellingAsRead(field, typed.value, readDraft(field, draft).value);
    const placeholder =
      typed.placeholder || (field.list ? "One on each line" : input === "date" ? "Such as 31 March 2026" : "");
    return (
      <div className="flex flex-col">
        {field.list ? (
          <Textarea className="min-h-16" {...typed} placeholder={placeholder} />
        ) : (
          <Input inputMode={input === "number" ? "decimal" : undefined} {...typed} placeholder={placeholder} />
        )}
        <p aria-live="polite" className="wrap-anywhere mt-1 text-muted text-xs empty:mt-0">
          {asRead && !control["aria-invalid"] && `Read as ${asRead}`}
        </p>
      </div>
    );
  }
  if (input === "code")
    return (
      <Textarea
        className="min-h-20 font-mono"
        {...typed}
        placeholder={typed.placeholder || 'JSON, such as ["a", "b"]'}
      />
    );
  if (input !== "text or file") return <Textarea {...typed} />;
  const uploadIfEmpty = (file: File): void => {
    if (typed.value) toast.error(`${file.name} was not attached. Clear the text first: this takes text or a file.`);
    else upload(file);
  };
  return (
    <div className="flex flex-wrap gap-1 *:first:min-w-0 *:first:flex-1">
      <Textarea
        {...typed}
        // Copied cells come as text and as a picture of it.
        onPaste={(event) =>
          event.clipboardData.getData("text/plain") || takeFile(event.clipboardData.files, event, uploadIfEmpty)
        }
        onDrop={(event) => takeFile(event.dataTransfer.files, event, uploadIfEmpty)}
      />
      <IconButton label="Attach a file instead" icon={PaperclipIcon} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={(event) => takeFile(event.target.files, event, upload)} />
      {failure}
    </div>
  );
}

/** The input that suits a field's type. */
export function ValueInput({ field, draft: given, onDraft, ...control }: ValueInputProps): ReactNode {
  const options = optionsOf(field);
  const takesFile = PARAMETER_LOOKS[field.type].input === "file";
  const draft = shownDraft(field, given, !options && !takesFile);
  const props = { ...control, field, draft, onDraft };
  const value = draft && "value" in draft ? draft.value : undefined;
  if (field.list && !options?.some(Array.isArray)) {
    if (options) return <ChoicesInput {...props} options={options} />;
    return takesFile || [value].flat().some(isFileRef) ? <FilesInput {...props} /> : <TextInput {...props} />;
  }
  if (options) {
    const labels = options.map((option, index) => [String(index), optionLabel(option)] as const);
    const index = options.findIndex((option) => equal(option, value));
    const unlisted =
      index < 0 && value !== undefined
        ? [["unlisted", `${printTypedText({ type: "text" }, value)} (not available)`] as const]
        : [];
    return (
      <Select
        {...control}
        value={unlisted[0]?.[0] ?? String(index)}
        options={[["-1", field.required ? "Choose…" : (defaultLabel(field) ?? "None")], ...labels, ...unlisted]}
        onValue={(chosen) => onDraft(draftOf(field, options[Number(chosen)]))}
      />
    );
  }
  if (value !== undefined && (value !== "" || takesFile))
    return (
      <div className="flex items-start justify-between gap-2 rounded-lg border p-2">
        {isFileRef(value) ? <FileView small file={value} /> : <span>{printValue(field, value)} (not available)</span>}
        <IconButton label={`Remove ${printValue(field, value)}`} icon={XIcon} onClick={() => onDraft(undefined)} />
      </div>
    );
  return takesFile ? <FileInput {...control} field={field} onDraft={onDraft} /> : <TextInput {...props} />;
}

export function EmptyTextButton({ field, draft, onDraft }: ValueInputProps): ReactNode {
  if (!field.list && (optionsOf(field) || !takesText(field.type))) return null;
  const empty = draftOf(field, field.list ? [] : "");
  if (!draft)
    return (
      <button type="button" className="link shrink-0 text-xs" onClick={() => onDraft(empty)}>
        {field.list ? "Use an empty list" : "Use empty text"}
      </button>
    );
  return (
    equal(draft, empty) && (
      <button type="button" className="link shrink-0 text-xs" onClick={() => onDraft(undefined)}>
        Unset
      </button>
    )
  );
}
