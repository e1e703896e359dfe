import type { ReactNode } from "react";

import { Checkbox } from "../../controls/forms/Checkbox";
import type { AddOptions } from "./choices";

interface AddOptionsBarProps {
  options: AddOptions;
  onChange: (options: AddOptions) => void;
}

export function AddOptionsBar({ options, onChange }: AddOptionsBarProps): ReactNode {
  return (
    <div
      role="group"
      aria-label="How foes are added"
      className="mt-1.5 flex flex-wrap gap-x-5 border-t px-2.5 pt-1.5"
    >
      <Checkbox
        label="Roll HP"
        checked={options.rollHp}
        onChange={(rollHp) => onChange({ ...options, rollHp })}
      />
      <Checkbox
        label="Hidden"
        checked={options.hidden}
        onChange={(hidden) => onChange({ ...options, hidden })}
      />
      <Checkbox
        label="Reveal on its first turn"
        checked={options.hidden && options.revealsOnTurn}
        disabled={!options.hidden}
        onChange={(revealsOnTurn) => onChange({ ...options, revealsOnTurn })}
      />
      <Checkbox
        label="As an ally"
        checked={options.asAlly}
        onChange={(asAlly) => onChange({ ...options, asAlly })}
      />
    </div>
  );
}
