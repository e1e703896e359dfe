import { Plus, Upload } from "lucide-react";
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { flushSync } from "react-dom";

import type { Creature, CreatureList as Matches } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Switcher } from "../../controls/forms/Switcher";
import { Rejection } from "../../controls/rejections/Rejection";
import { steppedTo } from "../forms/Listbox";
import { BestiaryFilters } from "../prepare/BestiaryFilters";
import { CreatureList, optionId } from "../prepare/CreatureList";
import { counted } from "./counted";
import { CreatureCard } from "./CreatureCard";
import { Downloads } from "./Downloads";
import { newDraft, type CreatureDraft } from "./editor/creatureDraft";
import { ListAndCard } from "./ListAndCard";
import { useShelf, type Browsing } from "./useShelf";

const SHELVES = { own: "Yours", bundled: "Bundled" };

interface LibraryBrowserProps {
  browsing: Browsing;
  onBrowse: (browsing: Browsing) => void;
  onEdit: (draft: CreatureDraft) => void;
  onImport: () => void;
  onDeployed: () => void;
}

export function LibraryBrowser(props: LibraryBrowserProps): ReactNode {
  const { browsing, onBrowse, onEdit, onImport, onDeployed } = props;
  const { shelf, text, filter, pickedId, arrival } = browsing;
  const listId = useId();
  const searchBox = useRef<HTMLInputElement>(null);
  const columns = useRef<HTMLDivElement>(null);
  const [deletions, setDeletions] = useState(0);
  const { value: matches, failure } = useShelf(browsing, deletions);
  const creatures = matches?.creatures ?? [];
  const shown = creatures.find(({ id }) => id === pickedId) ?? creatures[0];
  const pick = (id?: string): void => onBrowse({ ...browsing, pickedId: id });
  const searchAnew = (changes: Partial<Browsing>): void =>
    onBrowse({ shelf, text, filter, ...changes });

  function handleKey(event: KeyboardEvent): void {
    const next = steppedTo(event, creatures, shown);
    if (next) pick(next.id);
  }

  // On a phone the stat block is below the list, out of sight.
  function showTapped({ id }: Creature): void {
    flushSync(() => pick(id));
    columns.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  function showWithoutDeleted(): void {
    searchAnew({});
    setDeletions(deletions + 1);
    // The button that had the focus is about to go.
    searchBox.current?.focus();
  }

  return (
    <ListAndCard ref={columns}>
      <section aria-label="Search" className="flex min-h-0 min-w-0 flex-col gap-2">
        <div className="flex flex-wrap items-center gap-1.5">
          <div className="mr-auto">
            <Switcher
              label="Show"
              value={shelf}
              options={SHELVES}
              onChange={(chosen) => searchAnew({ shelf: chosen })}
            />
          </div>
          <Button
            icon={Plus}
            className="max-lg:px-2.5 max-lg:[&>svg]:hidden"
            onClick={() => onEdit(newDraft())}
          >
            <span>
              New <span className="max-lg:sr-only">creature</span>
            </span>
          </Button>
          <Button variant="primary" className="max-lg:px-2.5" icon={Upload} onClick={onImport}>
            Import
          </Button>
        </div>
        <input
          ref={searchBox}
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
          onChange={({ target }) => searchAnew({ text: target.value })}
        />
        <BestiaryFilters filter={filter} onChange={(chosen) => searchAnew({ filter: chosen })} />
        <Rejection message={failure} />
        <p
          role="status"
          className="flex flex-wrap justify-between gap-x-4 px-1 text-sm wrap-anywhere text-muted"
        >
          {matches && tally(matches)}{" "}
          {matches && <span className="text-healthy">{arrival?.words}</span>}
        </p>
        {creatures.length > 0 && (
          <CreatureList id={listId} creatures={creatures} shown={shown} onShow={showTapped} />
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
          onDeleted={showWithoutDeleted}
        />
      ) : (
        <p className="grid place-items-center rounded-xl bg-page p-10 text-center text-muted">
          Drop your monster files here, paste a stat block, or make a creature. Only this table's DM
          sees them.
        </p>
      )}
    </ListAndCard>
  );
}

function tally({ creatures, librarySize }: Matches): string {
  if (librarySize === 0) return "Your library is empty.";
  if (creatures.length === 0) return "No creature matches.";
  const all = counted(librarySize ?? creatures.length, "creature");
  return creatures.length < (librarySize ?? 0) ? `Showing ${creatures.length} of ${all}` : all;
}
