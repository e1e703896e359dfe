import type { ReactNode } from "react";

import type { ActionView, Counter } from "../../../connection";
import { capitalized } from "../../controls/forms/vocabulary";
import { signed } from "../../controls/forms/wholeNumber";
import { Card } from "./Card";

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
  ];
  return <Card name={action.name} figures={figuresOf(action)} notes={cost} onPress={onPress} />;
}
