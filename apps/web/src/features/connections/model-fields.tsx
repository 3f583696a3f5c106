import type { ConnectionInput, ConnectionKind, Medium } from "@slotwork/core/connection";
import { MEDIA } from "@slotwork/core/connection";
import type { ReactNode } from "react";
import type { UseFormReturn } from "react-hook-form";
import { FormInput } from "@/ui/schema-form";
import { KINDS } from "./kinds";

/** A list of models does not say what each one makes, so those with a likely name are offered first. */
const MEDIUM_LOOKS: Record<Medium, { label: string; likely: RegExp }> = {
  image: { label: "Image model", likely: /image|dall-e|flux|diffusion/i },
  speech: { label: "Speech model", likely: /tts|speech|voice/i },
};

const NUMBER_OR_NULL = {
  setValueAs: (text: string | number | null) => (text === "" || text === null ? null : Number(text)),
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
  form,
  kind,
  models,
}: {
  form: UseFormReturn<ConnectionInput>;
  kind: ConnectionKind;
  models: string[] | undefined;
}): ReactNode {
  const listed = [...new Set(models)];
  return (
    <>
      <FormInput
        form={form}
        name="defaultModel"
        label="Default model"
        list="listed-models"
        hint={!models && "Once the connection is tested, its models are offered here."}
      />
      <ModelList id="listed-models" models={listed} />
      {KINDS[kind].makesMedia && (
        <div className="grid gap-3 sm:grid-cols-2">
          {MEDIA.map((medium) => {
            const { label, likely } = MEDIUM_LOOKS[medium];
            const rank = (model: string): number => Number(!likely.test(model));
            return (
              <div key={medium}>
                <FormInput
                  form={form}
                  name={`${medium}Model`}
                  label={label}
                  list={`${medium}-models`}
                  placeholder="The default model"
                />
                <ModelList id={`${medium}-models`} models={listed.toSorted((one, other) => rank(one) - rank(other))} />
              </div>
            );
          })}
        </div>
      )}
      {kind === "openai-compatible" && (
        <FormInput
          form={form}
          name="maxTools"
          label="Most tools in a request"
          inputMode="numeric"
          placeholder="128"
          as={NUMBER_OR_NULL}
          hint="OpenAI and Azure take 128. Raise it for a server that takes more."
        />
      )}
    </>
  );
}
