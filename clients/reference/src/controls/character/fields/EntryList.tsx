import { Plus, Trash2 } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";

import { Button } from "../../forms/Button";
import { Fold } from "./Fold";
import { replaced } from "./lists";

interface EntryListProps<Entry> {
  label: string;
  entries: Entry[] | undefined;
  /** What each button adds, by its words. */
  blanks: Record<string, Entry>;
  titleOf: (entry: Entry) => string;
  digestOf: (entry: Entry) => string | undefined;
  onChange: (entries: Entry[]) => void;
  children: (entry: Entry, change: (part: Partial<Entry>) => void) => ReactNode;
}

/** Each entry folds out into its form, which changes only the parts that it shows. */
export function EntryList<Entry extends { isImported?: boolean }>(
  props: EntryListProps<Entry>,
): ReactNode {
  const { label, entries = [], blanks, titleOf, digestOf, onChange, children } = props;
  const [addedAt, setAddedAt] = useState<number>();
  // Entries have no ids, so a removal folds them all, and none inherits an open form.
  const [removals, setRemovals] = useState(0);
  const list = useRef<HTMLDivElement>(null);

  function add(blank: Entry): void {
    setAddedAt(entries.length);
    onChange([...entries, blank]);
  }

  function remove(place: number): void {
    setAddedAt(undefined);
    setRemovals(removals + 1);
    onChange(replaced(entries, place));
    list.current!.focus({ preventScroll: true });
  }

  return (
    <div ref={list} role="group" aria-label={label} tabIndex={-1} className="outline-none">
      <div className="mb-3 rounded-xl border bg-raised/40 px-3 *:first:border-t-0 empty:hidden">
        {entries.map((entry, place) => (
          <Fold
            key={`${removals}:${place}`}
            title={titleOf(entry) || "No name"}
            digest={[entry.isImported && "Imported", digestOf(entry)].filter(Boolean).join(" · ")}
            startsOpen={place === addedAt}
          >
            {children(entry, (part) => onChange(replaced(entries, place, { ...entry, ...part })))}
            {entry.isImported && (
              <p className="text-sm text-muted">Importing the character again replaces this.</p>
            )}
            <Button variant="danger" icon={Trash2} onClick={() => remove(place)}>
              Remove
            </Button>
          </Fold>
        ))}
      </div>
      <div className="flex flex-wrap gap-2 *:flex-auto">
        {Object.entries(blanks).map(([words, blank]) => (
          <Button key={words} icon={Plus} className="min-h-11" onClick={() => add(blank)}>
            {words}
          </Button>
        ))}
      </div>
    </div>
  );
}
