import { Plus } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";

import type { Creature } from "../../../connection";
import { REPEATS } from "../../controls/presses/controls";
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

/** The search box works it by keyboard, so hundreds of rows add nothing to the Tab order. */
export function CreatureList(props: CreatureListProps): ReactNode {
  const { id, creatures, shown, onShow, onAdd } = props;
  const list = useRef<HTMLUListElement>(null);
  // scrollIntoView would also move the whole builder on a phone.
  useEffect(() => {
    const option = list.current?.querySelector<HTMLElement>("[aria-selected=true]");
    if (!list.current || !option) return;
    const { scrollTop, clientHeight } = list.current;
    const leastTop = option.offsetTop + option.offsetHeight - clientHeight;
    list.current.scrollTop = Math.min(option.offsetTop, Math.max(leastTop, scrollTop));
  }, [shown]);

  return (
    <ul
      id={id}
      role="listbox"
      aria-label="Creatures"
      tabIndex={-1}
      ref={list}
      className="relative min-h-0 flex-1 overflow-y-auto max-md:max-h-64"
    >
      {creatures.map((creature) => (
        <li
          key={creature.id}
          id={optionId(id, creature)}
          role="option"
          aria-selected={creature === shown}
          className="flex h-10 cursor-pointer items-center gap-2 rounded-lg pl-2.5 text-sm
            hover:bg-raised aria-selected:bg-accent-soft aria-selected:inset-ring
            aria-selected:inset-ring-accent/60"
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
    </ul>
  );
}
