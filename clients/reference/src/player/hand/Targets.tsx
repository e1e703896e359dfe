import { Check } from "lucide-react";
import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { AllyTag } from "../../controls/combatant/AllyTag";
import { CombatantName } from "../../controls/combatant/CombatantName";
import { Health } from "../../controls/combatant/Health";
import { StatusIcons } from "../../controls/combatant/StatusIcons";
import { useView } from "../../controls/table/useTable";

interface TargetsProps {
  actorId: string;
  /** Whether the other side is the likely choice. The rest are then folded away. */
  isHostile: boolean;
  /** Absent where one tap is the whole choice. */
  chosenIds?: string[];
  disabled: boolean;
  onPress: (id: string) => void;
}

const isFoe = (combatant?: CombatantView): boolean => combatant?.side === "foe";

/** Everyone in sight, by name, so that a change of initiative moves nobody. */
export function Targets(props: TargetsProps): ReactNode {
  const { actorId, isHostile, chosenIds, disabled, onPress } = props;
  const combatants = useView((view) => view.combatants);
  const all = Object.entries(combatants)
    .filter(([, { isLair }]) => !isLair)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const isLikely = ([id, each]: (typeof all)[number]): boolean =>
    isHostile
      ? isFoe(each) !== isFoe(combatants[actorId]) && each.hpStatus !== "unconscious"
      : id !== actorId;
  const likely = all.filter(isLikely);
  const others = all.filter((each) => !isLikely(each));

  const grid = (entries: typeof all): ReactNode => (
    <div className="grid grid-cols-2 gap-2">
      {entries.map(([id, combatant]) => (
        <button
          key={id}
          type="button"
          aria-pressed={chosenIds?.includes(id)}
          disabled={disabled}
          onClick={() => onPress(id)}
          className="relative min-h-15 min-w-0 rounded-xl border border-line-strong bg-raised px-3
            py-1.5 text-left aria-pressed:border-accent aria-pressed:bg-accent-soft"
        >
          <CombatantName name={combatant.name} className="text-sm font-semibold" />
          <span className="relative flex h-5 items-center gap-2 overflow-hidden text-xs">
            <AllyTag side={combatant.side} />
            <Health combatant={combatant} />
            <StatusIcons combatant={combatant} />
          </span>
          {chosenIds?.includes(id) && (
            <Check aria-hidden className="absolute right-2 bottom-2 size-4 text-accent" />
          )}
        </button>
      ))}
    </div>
  );

  return (
    <div role="group" aria-label="Targets">
      {grid(likely.length > 0 ? likely : others)}
      {likely.length > 0 && others.length > 0 && (
        <details>
          <summary className="py-3 text-sm text-muted">Someone else</summary>
          {grid(others)}
        </details>
      )}
    </div>
  );
}
