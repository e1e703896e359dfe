import type { ReactNode } from "react";

import type { View } from "../../../connection";
import { useView } from "../../controls/table/useTable";
import { Toggle } from "../forms/Toggle";
import { kindOf } from "../mobs/mobs";
import { isWorthAimingAt, opponentsOf } from "../sides";
import { mostTargets, type Aim } from "./aim";
import { useAiming } from "./aiming";

type Group = [words: string, ids: string[]];

/** Both sides, and each kind of monster that is only part of one. */
function groupsOf(view: View, actorId: string): Group[] {
  const others = (ids: string[]): string[] => ids.filter((id) => id !== actorId);
  const sides: Group[] = [
    ["The party", others(opponentsOf("foe", view))],
    ["The foes", others(opponentsOf("party", view))],
  ];
  const kinds = new Map<string, Group>();
  for (const id of others(view.order)) {
    const combatant = view.combatants[id]!;
    const kind = kindOf(combatant);
    if (!kind || !isWorthAimingAt(combatant)) continue;
    const name = view.statBlocks?.[combatant.statBlockId!]?.name ?? combatant.name;
    if (!kinds.has(kind)) kinds.set(kind, [`Every ${name}`, []]);
    kinds.get(kind)![1].push(id);
  }
  const isASide = ([, ids]: Group): boolean => sides.some(([, all]) => `${all}` === `${ids}`);
  return [...sides, ...[...kinds.values()].filter((kind) => !isASide(kind))];
}

/** For an area: one press picks a whole group, and a press on a row then spares one. */
export function TargetGroups({ aim }: { aim: Aim }): ReactNode {
  const view = useView((whole) => whole);
  const { change } = useAiming();
  const { actorId, targetIds } = aim;
  const groups = groupsOf(view, actorId).filter(([, ids]) => ids.length > 1);

  return (
    <div role="group" aria-label="In the area" className="max-h-16 overflow-y-auto empty:hidden">
      {groups.map(([words, ids], place) => {
        const isOn = ids.every((id) => targetIds.includes(id));
        const rest = targetIds.filter((id) => !ids.includes(id));
        if (rest.length + ids.length > mostTargets(aim)) return null;
        return (
          <Toggle
            key={place}
            isOn={isOn}
            onClick={() => change({ targetIds: isOn ? rest : [...rest, ...ids] })}
          >
            {words}
          </Toggle>
        );
      })}
    </div>
  );
}
