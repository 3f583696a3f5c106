import { filterKeys, own, withoutUndefined } from "@slotwork/core/common";
import type { ProviderKind } from "@slotwork/core/connection";
import type { Price } from "@slotwork/core/usage";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { NumberEditor } from "@/features/values/value-editor";
import { api } from "@/lib/api";
import type { ErrorAt } from "@/lib/errors";
import { useDebounced } from "@/lib/hooks";
import { Button } from "@/ui/button";
import { Block } from "@/ui/display";
import { Input } from "@/ui/form";
import type { ConnectionDraft } from "./model-fields";

const PARTS: Record<keyof Price, string> = {
  input: "Input",
  output: "Output",
  cached: "Cached input",
  cacheWritten: "Cache writes",
  call: "Plus, for each call",
};

type PriceDraft = Partial<Price>;

interface PriceRowProps {
  model: string;
  /** Null if the library has none, and missing while that is not known. */
  listed: Price | null | undefined;
  price: PriceDraft | undefined;
  errorAt: ErrorAt;
  onPrice: (price: PriceDraft | undefined) => void;
}

function PriceRow({ model, listed, price, errorAt, onPrice }: PriceRowProps): ReactNode {
  const usual = listed ? `Listed: $${listed.input} in, $${listed.output} out` : listed === null && "Unknown";
  return (
    <fieldset aria-label={`Price of ${model}`} className="flex min-w-0 flex-col gap-2 px-3 py-2">
      <div className="flex flex-wrap items-center gap-2">
        <span className="wrap-anywhere font-mono text-xs">{model}</span>
        <span className="ml-auto text-muted text-xs">{(listed || !price) && usual}</span>
        <Button small variant="ghost" onClick={() => onPrice(price ? undefined : (listed ?? {}))}>
          {!price ? "Set a price" : listed ? "Use the listed one" : "Remove"}
        </Button>
      </div>
      {price && (
        <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">
          {(Object.entries(PARTS) as [keyof Price, string][]).map(([part, label]) => (
            <NumberEditor
              key={part}
              label={label}
              bounds={{ minimum: 0 }}
              error={errorAt("prices", model, part)}
              value={price[part]}
              onValue={(value) => onPrice(withoutUndefined({ ...price, [part]: value }))}
            />
          ))}
        </div>
      )}
    </fieldset>
  );
}

export function PriceFields({
  draft,
  kind,
  errorAt,
  onPatch,
}: {
  draft: ConnectionDraft;
  kind: ProviderKind;
  errorAt: ErrorAt;
  onPatch: (fields: Partial<ConnectionDraft>) => void;
}): ReactNode {
  const { url, prices, defaultModel, imageModel, speechModel } = draft;
  const [other, setOther] = useState("");
  const names = [defaultModel, imageModel, speechModel, ...Object.keys(prices), other].map((name) =>
    name.trim().slice(0, 200),
  );
  const models = [...new Set(names)].filter(Boolean);
  const asked = useDebounced(JSON.stringify({ kind, url, models }));
  const listed = useQuery(
    api.connections.listedPrices.queryOptions(JSON.parse(asked), { placeholderData: keepPreviousData }),
  ).data;
  return (
    <Block title="Prices">
      <p className="text-muted text-xs">In US dollars for a million tokens. Past calls keep the price that they had.</p>
      <div className="divide-y rounded-lg border">
        {models.map((model) => (
          <PriceRow
            key={model}
            model={model}
            listed={listed?.find((entry) => entry.model === model)?.price}
            price={own(prices, model)}
            errorAt={errorAt}
            onPrice={(price) =>
              onPatch({ prices: price ? { ...prices, [model]: price } : filterKeys(prices, (name) => name !== model) })
            }
          />
        ))}
        <div className="p-2">
          <Input
            type="search"
            aria-label="Look up a price"
            placeholder="Another model…"
            list="listed-models"
            value={other}
            onChange={({ target }) => setOther(target.value)}
          />
        </div>
      </div>
    </Block>
  );
}
