import type { ConnectionKind, Medium, OAuthSettings } from "@slotwork/core/connection";
import { MEDIA } from "@slotwork/core/connection";
import type { Price } from "@slotwork/core/usage";
import type { ReactNode } from "react";
import { NumberEditor } from "@/features/values/value-editor";
import type { ErrorAt } from "@/lib/errors";
import { Input, Labelled } from "@/ui/form";
import { KINDS } from "./kinds";

/** A list of models does not say what each one makes, so those with a likely name are offered first. */
const MEDIUM_LOOKS: Record<Medium, { label: string; likely: RegExp }> = {
  image: { label: "Image model", likely: /image|dall-e|flux|diffusion/i },
  speech: { label: "Speech model", likely: /tts|speech|voice/i },
};

/** A connection's settings as its form holds them, without its secrets. */
export type ConnectionDraft = Record<"name" | "url" | "specUrl" | "defaultModel" | `${Medium}Model`, string> & {
  maxTools: number | null;
  prices: Record<string, Partial<Price>>;
  strict: boolean;
  auth: OAuthSettings | null;
};

function ModelList({ id, models }: { id: string; models: string[] }): ReactNode {
  return (
    <datalist id={id}>
      {models.map((model) => (
        <option key={model} value={model} />
      ))}
    </datalist>
  );
}

/** `models` are those that the provider listed when it was last tested. */
export function ModelFields({
  draft,
  kind,
  models,
  errorAt,
  onPatch,
}: {
  draft: ConnectionDraft;
  errorAt: ErrorAt;
  onPatch: (fields: Partial<ConnectionDraft>) => void;
  kind: ConnectionKind;
  models: string[] | undefined;
}): ReactNode {
  const listed = [...new Set(models)];
  return (
    <>
      <Labelled
        label="Default model"
        error={errorAt("defaultModel")}
        hint={!models && "Once the connection is tested, its models are offered here."}
      >
        <Input
          list="listed-models"
          value={draft.defaultModel}
          onChange={({ target }) => onPatch({ defaultModel: target.value })}
        />
      </Labelled>
      <ModelList id="listed-models" models={listed} />
      {KINDS[kind].makesMedia && (
        <div className="grid gap-3 sm:grid-cols-2">
          {MEDIA.map((medium) => {
            const { label, likely } = MEDIUM_LOOKS[medium];
            const rank = (model: string): number => Number(!likely.test(model));
            return (
              <div key={medium}>
                <Labelled label={label} error={errorAt(`${medium}Model`)}>
                  <Input
                    list={`${medium}-models`}
                    placeholder="The default model"
                    value={draft[`${medium}Model`]}
                    onChange={({ target }) => onPatch({ [`${medium}Model`]: target.value })}
                  />
                </Labelled>
                <ModelList id={`${medium}-models`} models={listed.toSorted((one, other) => rank(one) - rank(other))} />
              </div>
            );
          })}
        </div>
      )}
      {kind === "openai-compatible" && (
        <NumberEditor
          label="Most tools in a request"
          bounds={{ integer: true }}
          hint="OpenAI and Azure take 128, which holds unless you give another number."
          error={errorAt("maxTools")}
          value={draft.maxTools ?? undefined}
          onValue={(maxTools) => onPatch({ maxTools: maxTools ?? null })}
        />
      )}
    </>
  );
}
