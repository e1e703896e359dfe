import { Minus, Plus, X } from "lucide-react";
import type { ReactNode } from "react";

import { IconButton } from "../../controls/forms/Button";
import { Checkbox } from "../../controls/forms/Checkbox";
import { REPEATS } from "../../controls/presses/controls";
import { nameOf, withMore, type Figure, type FoeOptions, type GroupDraft } from "./encounterDraft";

const TOUCHABLE = "pointer-coarse:size-10";

interface GroupEditorProps {
  group: GroupDraft;
  onChange: (group: GroupDraft) => void;
  onRemove: () => void;
}

export function GroupEditor({ group, onChange, onRemove }: GroupEditorProps): ReactNode {
  const name = nameOf(group);

  const figureField = (figure: Figure, label: string): ReactNode => (
    <input
      aria-label={label}
      autoComplete="off"
      inputMode="numeric"
      value={group[figure]}
      className={`field min-h-8 px-1 text-center text-ink
        ${figure === "count" ? "w-11" : "w-16"}`}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => onChange({ ...group, [figure]: target.value })}
    />
  );

  return (
    <li aria-label={name} className="rounded-xl bg-raised/60 py-0.5 pr-1.5 pl-3">
      <div className="flex items-center gap-0.5">
        {group.creature ? (
          <span className="min-w-0 flex-1 truncate font-medium">{name}</span>
        ) : (
          <input
            // Only a group that was just added has no name.
            autoFocus={group.name === ""}
            aria-label="Foe's name"
            autoComplete="off"
            placeholder="Custom foe"
            value={group.name}
            className="field min-h-8 flex-1 px-2"
            onChange={({ target }) => onChange({ ...group, name: target.value })}
          />
        )}
        <IconButton
          label="One fewer"
          {...REPEATS}
          icon={Minus}
          size="small"
          className={TOUCHABLE}
          onClick={() => onChange(withMore(group, -1))}
        />
        {figureField("count", "Count")}
        <IconButton
          label="One more"
          {...REPEATS}
          icon={Plus}
          size="small"
          className={TOUCHABLE}
          onClick={() => onChange(withMore(group, 1))}
        />
        <IconButton
          label={`Remove ${name}`}
          icon={X}
          size="small"
          className={TOUCHABLE}
          onClick={onRemove}
        />
      </div>
      {!group.creature && (
        <div className="my-1 flex items-center gap-2 text-sm text-muted">
          HP {figureField("maxHp", "HP")} AC {figureField("ac", "AC")}
        </div>
      )}
      <GroupOptions group={group} onChange={(options) => onChange({ ...group, options })} />
    </li>
  );
}

interface GroupOptionsProps {
  group: GroupDraft;
  onChange: (options: FoeOptions) => void;
}

function GroupOptions({ group: { options, creature }, onChange }: GroupOptionsProps): ReactNode {
  function option(name: keyof FoeOptions, label: string): ReactNode {
    const change = (checked: boolean): void => {
      const next = { ...options, [name]: checked || undefined };
      onChange({ ...next, revealsOnTurn: next.hidden && next.revealsOnTurn });
    };
    return <Checkbox label={label} checked={!!options[name]} onChange={change} />;
  }
  return (
    <div className="flex flex-wrap gap-x-3.5 text-muted pointer-fine:*:min-h-6">
      {option("hidden", "Hidden")}
      {option("sharesInitiative", "One initiative")}
      {option("inLair", "In its lair")}
      {creature && option("rollHp", "Roll HP")}
      {options.hidden && option("revealsOnTurn", "Reveal on its first turn")}
    </div>
  );
}
