import { XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./button";
import { Labelled, Select } from "./form";

export function NameList({
  label,
  hint,
  error,
  chosen,
  all,
  disabled,
  onChosen,
}: {
  label: string;
  hint: string;
  error?: string;
  chosen: readonly string[];
  all: readonly string[];
  disabled?: boolean;
  onChosen: (names: string[]) => void;
}): ReactNode {
  return (
    <fieldset disabled={disabled} className="flex min-w-0 flex-col gap-2">
      <Labelled label={label} hint={hint} error={error}>
        <Select
          acts
          value=""
          options={[["", "Add…"], ...all.filter((name) => !chosen.includes(name))]}
          onValue={(name) => onChosen([...chosen, name])}
        />
      </Labelled>
      <ul className="flex flex-wrap gap-1.5 empty:hidden">
        {chosen.map((name) => (
          <li key={name} className="wrap-anywhere flex items-center rounded-md bg-sunken pl-2 font-mono text-xs">
            {name}
            <IconButton
              label={`Remove ${name}`}
              icon={XIcon}
              className="size-6"
              onClick={() => onChosen(chosen.filter((other) => other !== name))}
            />
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
