import { counted } from "@slotwork/core/common";
import type { Layer } from "@slotwork/core/layer";
import type { PolicyPart, Suggestion } from "@slotwork/core/policy";
import { FEWEST_CALLS, FEWEST_CALLS_IN_ALL, replacedBySuggestion, withSuggestion } from "@slotwork/core/policy";
import { useQuery } from "@tanstack/react-query";
import { LightbulbIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { api } from "@/lib/api";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";

const TITLES: Record<Suggestion["kind"], (parameter?: string) => string> = {
  fix: (parameter) => `Fix ${parameter} in`,
  hide: (parameter) => `Hide ${parameter} in`,
  bind: (parameter) => `Bind ${parameter} to the caller in`,
  "turn off": () => "Turn off",
};

interface SuggestionsProps {
  part: PolicyPart;
  onLayer: (layer: Layer) => void;
}

function SuggestionsDialog({ part, onLayer, onClose }: SuggestionsProps & { onClose: () => void }): ReactNode {
  // Read once, so that the list stays as it is while someone picks from it.
  const [asked] = useState(part);
  const query = useQuery(api.contexts.suggestRules.queryOptions(asked, { staleTime: "static", gcTime: 0 }));
  const [taken, setTaken] = useState<string[]>([]);
  return (
    <Modal
      wide
      title="Rules that the log speaks for"
      lead="One that you add goes into the form. Nothing holds until you save. Old calls that gave a hidden value then try as rejected, though a model would no longer give it."
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ calls, suggestions }) =>
          suggestions.length === 0 ? (
            <Notice>
              Nothing stands out in {counted(calls, "logged call")}. It takes {FEWEST_CALLS} calls of a tool to judge
              its arguments, and {FEWEST_CALLS_IN_ALL} in all to call a listed tool unused.
            </Notice>
          ) : (
            <ul className="divide-y">
              {(suggestions as Suggestion[]).map((suggestion) => {
                const { kind, tool, parameter, evidence, tokensSaved } = suggestion;
                const title = `${TITLES[kind](parameter)} ${tool}`;
                const replaced = replacedBySuggestion(part.layer, suggestion);
                const isTaken = taken.includes(title) && !replaced;
                const take = (): void => {
                  onLayer(withSuggestion(part.layer, suggestion));
                  setTaken([...taken, title]);
                };
                return (
                  <li key={title} aria-label={title} className="flex items-center gap-3 py-3">
                    <div className="wrap-anywhere min-w-0 flex-1">
                      <p className="font-medium">{title}</p>
                      <p className="text-muted text-xs">
                        {evidence} It saves about {counted(tokensSaved, "token")} on each request.
                      </p>
                      {replaced && (
                        <p className="text-warn text-xs">It takes away {replaced}, which the rule has now.</p>
                      )}
                    </div>
                    <Button small className="w-20" disabled={isTaken} onClick={take}>
                      {isTaken ? "Added" : replaced ? "Replace" : "Add"}
                    </Button>
                  </li>
                );
              })}
            </ul>
          )
        }
      </Loaded>
    </Modal>
  );
}

export function SuggestionsButton({ disabled, ...props }: SuggestionsProps & { disabled: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small variant="ghost" disabled={disabled} onClick={() => setOpen(true)}>
        <LightbulbIcon className="size-3.5" />
        Suggest rules from the log
      </Button>
      {isOpen && <SuggestionsDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
