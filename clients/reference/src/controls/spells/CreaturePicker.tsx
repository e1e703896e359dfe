import { useCallback, type ReactNode } from "react";

import type { Creature, CreatureChoice, CreatureFilter } from "../../../connection";
import { api } from "../api";
import { CompactSelect } from "../forms/CompactSelect";
import { Rejection } from "../rejections/Rejection";
import { useFetched } from "../table/useFetched";
import type { Casting } from "./casting";

/** Where creatures are looked up. A LibraryApi is one. */
export interface CreatureShelf {
  search(text: string, filter: CreatureFilter): Promise<Creature[]>;
  creature(creatureId: string): Promise<Creature>;
}

const BESTIARY: CreatureShelf = {
  search: (text, filter) => api.searchCreatures(text, filter),
  creature: (creatureId) => api.creature(creatureId),
};

type Chosen = Pick<Casting, "creatureId" | "count">;

interface CreaturePickerProps {
  choice: CreatureChoice;
  mostCr?: string;
  chosen: Chosen;
  shelf?: CreatureShelf;
  onChange: (chosen: Chosen) => void;
}

/** What to summon or turn into. The server says whether it will do, and how many come. */
export function CreaturePicker(props: CreaturePickerProps): ReactNode {
  const { choice, mostCr: maxCr, chosen, shelf = BESTIARY, onChange } = props;
  const { types, usual, shapeLimits, troops = [] } = choice;
  const load = useCallback(async () => {
    const [named, ofTypes] = await Promise.all([
      Promise.all((usual ?? []).map((id) => shelf.creature(id))),
      Promise.all((types ?? []).map((type) => shelf.search("", { type, maxCr }))),
    ]);
    const found = ofTypes.flat().sort((a, b) => b.xp - a.xp);
    // The usual shapes run on to those for higher levels.
    const isAllowed = ({ id }: Creature, place: number): boolean =>
      place === 0 || !shapeLimits?.length || found.some((each) => each.id === id);
    return [...named.filter(isAllowed), ...found];
  }, [shelf, types, usual, shapeLimits, maxCr]);
  const { value: creatures = [], failure } = useFetched(load);
  const most = Math.max(1, ...troops.map(({ count }) => count));
  const counts = Array.from({ length: most }, (_, place) => [`×${place + 1}`, `${place + 1}`]);

  return (
    <div className="flex flex-wrap gap-1.5">
      <CompactSelect<string>
        label="Creature"
        value={chosen.creatureId ?? usual?.[0] ?? ""}
        options={{
          ...(!usual?.length && { "": "Choose a creature" }),
          ...Object.fromEntries(creatures.map(({ id, name, cr }) => [id, `${name}, CR ${cr}`])),
        }}
        className="min-w-40 flex-1"
        onChange={(id) => onChange({ creatureId: id || undefined, count: chosen.count })}
      />
      {most > 1 && (
        <CompactSelect<string>
          label="How many"
          value={chosen.count ? `×${chosen.count}` : ""}
          options={{ "": "As many as allowed", ...Object.fromEntries(counts) }}
          onChange={(count) =>
            onChange({ creatureId: chosen.creatureId, count: Number(count.slice(1)) || undefined })
          }
        />
      )}
      <Rejection message={failure} className="w-full" />
    </div>
  );
}
