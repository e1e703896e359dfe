import { Plus, Upload } from "lucide-react";
import { useCallback, useId, useState, type KeyboardEvent, type ReactNode } from "react";

import {
  hasCode,
  type CreatureFilter,
  type CreatureList as Matches,
  type LibraryApi,
} from "../../../connection";
import { api } from "../../api";
import { Button } from "../../components/Button";
import { Rejection } from "../../components/Rejection";
import { Switcher } from "../controls/Switcher";
import { BestiaryFilters } from "../prepare/BestiaryFilters";
import { CreatureList, optionId } from "../prepare/CreatureList";
import { useFetched } from "../useFetched";
import { counted } from "./counted";
import { CreatureCard } from "./CreatureCard";
import { Downloads } from "./Downloads";
import { newDraft, type CreatureDraft } from "./editor/creatureDraft";
import { useLibrary } from "./useLibrary";

const SHELVES = { own: "Yours", bundled: "Bundled" };
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** What has just been saved or imported. */
export interface Arrival {
  words: string;
  /** It is shown first. */
  creatureId?: string;
}

interface LibraryBrowserProps {
  arrival?: Arrival;
  onEdit: (draft: CreatureDraft) => void;
  onImport: () => void;
  onDeployed: () => void;
}

export function LibraryBrowser(props: LibraryBrowserProps): ReactNode {
  const { arrival, onEdit, onImport, onDeployed } = props;
  const library = useLibrary();
  const listId = useId();
  const [shelf, setShelf] = useState<keyof typeof SHELVES>("own");
  const [text, setText] = useState("");
  const [filter, setFilter] = useState<CreatureFilter>({});
  const [pickedId, setPickedId] = useState(arrival?.creatureId);
  const [deletions, setDeletions] = useState(0);

  const search = useCallback(async (): Promise<Matches> => {
    if (shelf === "bundled") return { creatures: await api.searchCreatures(text, filter) };
    const found = await library.searchOwn(text, filter);
    const isBrowsing = !text && !Object.values(filter).some(Boolean);
    return isBrowsing ? withArrival(found, library, arrival) : found;
  }, [library, shelf, text, filter, arrival]);
  const { value: matches, failure } = useFetched(search, deletions);
  const creatures = matches?.creatures ?? [];
  const shown = creatures.find(({ id }) => id === pickedId) ?? creatures[0];

  function handleKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || !shown || event.nativeEvent.isComposing) return;
    event.preventDefault();
    setPickedId(creatures.at((creatures.indexOf(shown) + step) % creatures.length)?.id);
  }

  function searchAnew<Value>(set: (value: Value) => void): (value: Value) => void {
    return (value) => {
      set(value);
      setPickedId(undefined);
    };
  }

  return (
    <div
      className="grid grid-cols-1 gap-5 max-md:-m-1 max-md:auto-rows-max max-md:overflow-y-auto
        max-md:p-1 md:grid-cols-2 md:grid-rows-1"
    >
      <section aria-label="Search" className="flex min-h-0 min-w-0 flex-col gap-2">
        <div className="flex flex-wrap items-center gap-2">
          <div className="mr-auto">
            <Switcher
              label="Show"
              value={shelf}
              options={SHELVES}
              onChange={searchAnew(setShelf)}
            />
          </div>
          <Button icon={Plus} onClick={() => onEdit(newDraft())}>
            New creature
          </Button>
          <Button variant="primary" icon={Upload} onClick={onImport}>
            Import
          </Button>
        </div>
        <input
          data-autofocus
          role="combobox"
          aria-label="Search the library"
          aria-expanded={creatures.length > 0}
          aria-controls={creatures.length > 0 ? listId : undefined}
          aria-activedescendant={optionId(listId, shown)}
          autoComplete="off"
          placeholder="Search by name"
          value={text}
          className="field w-full"
          onKeyDown={handleKey}
          onChange={({ target }) => searchAnew(setText)(target.value)}
        />
        <BestiaryFilters filter={filter} onChange={searchAnew(setFilter)} />
        <Rejection message={failure} />
        <p
          role="status"
          className="flex flex-wrap justify-between gap-x-4 px-1 text-sm wrap-anywhere text-muted"
        >
          {matches && tally(matches)}{" "}
          {matches && deletions === 0 && <span className="text-healthy">{arrival?.words}</span>}
        </p>
        {creatures.length > 0 && (
          <CreatureList
            id={listId}
            creatures={creatures}
            shown={shown}
            onShow={({ id }) => setPickedId(id)}
          />
        )}
        <Downloads />
      </section>
      {shown && matches ? (
        <CreatureCard
          key={shown.id}
          creature={shown}
          // By the answer, not the switch, which is ahead of it for a moment.
          isOwn={matches.librarySize !== undefined}
          onEdit={onEdit}
          onDeployed={onDeployed}
          onDeleted={() => searchAnew(setDeletions)(deletions + 1)}
        />
      ) : (
        <p className="grid place-items-center rounded-xl bg-page p-10 text-center text-muted">
          Drop your monster files here, paste a stat block, or make a creature. Only this table's DM
          sees them.
        </p>
      )}
    </div>
  );
}

// A large library lists only its first few hundred, and what has just arrived may come later.
async function withArrival(
  found: Matches,
  library: LibraryApi,
  arrival?: Arrival,
): Promise<Matches> {
  const id = arrival?.creatureId;
  if (!id || found.creatures.some((creature) => creature.id === id)) return found;
  try {
    return { ...found, creatures: [await library.creature(id), ...found.creatures] };
  } catch (error) {
    if (hasCode(error, "not_found")) return found;
    throw error;
  }
}

function tally({ creatures, librarySize }: Matches): string {
  if (librarySize === 0) return "Your library is empty.";
  if (creatures.length === 0) return "No creature matches.";
  const all = counted(librarySize ?? creatures.length, "creature");
  return creatures.length < (librarySize ?? 0) ? `Showing ${creatures.length} of ${all}` : all;
}
