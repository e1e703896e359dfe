import { Plus } from "lucide-react";
import type { ReactNode } from "react";

import type { Creature } from "../../../connection";
import { REPEATS } from "../../controls/presses/controls";
import { Listbox, OPTION } from "../forms/Listbox";
import { CreatureName } from "../library/CreatureName";

interface CreatureListProps {
  id: string;
  creatures: Creature[];
  shown?: Creature;
  onShow: (creature: Creature) => void;
  onAdd?: (creature: Creature) => void;
}

export function optionId(listId: string, creature?: Creature): string | undefined {
  return creature && `${listId}-${creature.id}`;
}

export function CreatureList(props: CreatureListProps): ReactNode {
  const { id, creatures, shown, onShow, onAdd } = props;
  return (
    <Listbox id={id} label="Creatures" shown={shown}>
      {creatures.map((creature) => (
        <li
          key={creature.id}
          id={optionId(id, creature)}
          role="option"
          aria-selected={creature === shown}
          className={OPTION}
          onClick={() => onShow(creature)}
        >
          <CreatureName name={creature.name} source={creature.source} />{" "}
          <span className="shrink-0 text-xs text-muted tabular-nums last:pr-2.5">
            {creature.cr && `CR ${creature.cr}`}
          </span>
          {onAdd && (
            <span
              aria-hidden
              title="Add"
              {...REPEATS}
              className="grid size-10 shrink-0 place-items-center rounded-lg text-accent
                hover:bg-line"
              onClick={() => onAdd(creature)}
            >
              <Plus className="size-4" />
            </span>
          )}
        </li>
      ))}
    </Listbox>
  );
}
