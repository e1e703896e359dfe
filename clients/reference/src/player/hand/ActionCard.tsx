import type { ReactNode } from "react";

import type { ActionView, Counter } from "../../../connection";
import { capitalized } from "../../controls/forms/vocabulary";
import { signed } from "../../controls/forms/wholeNumber";

function figuresOf({ toHit, save, damage, routine }: ActionView): string {
  return [
    routine.length > 1 && `${routine.length} attacks`,
    toHit !== undefined && signed(toHit),
    save && `DC ${save.dc} ${save.ability}`,
    damage.map(({ dice, average }) => dice ?? average).join(" + "),
  ]
    .filter(Boolean)
    .join(" · ");
}

interface ActionCardProps {
  action: ActionView;
  counter?: Counter;
  onPress: () => void;
}

export function ActionCard({ action, counter, onPress }: ActionCardProps): ReactNode {
  const cost = [
    action.kind !== "action" && capitalized(action.kind),
    counter && `${counter.left} of ${counter.max} left`,
  ].filter(Boolean);
  return (
    <button
      type="button"
      onClick={onPress}
      className="min-h-16 min-w-0 rounded-xl border border-accent/60 bg-accent-soft px-3 py-2
        text-left hover:brightness-125"
    >
      <span className="block leading-tight font-semibold wrap-anywhere">{action.name} </span>
      <span className="block text-sm text-accent tabular-nums">{figuresOf(action)} </span>
      <span className="block text-xs text-muted">{cost.join(" · ")}</span>
    </button>
  );
}
