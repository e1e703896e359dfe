import { useEffect, useRef, type KeyboardEvent, type ReactNode } from "react";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export const OPTION = `flex h-10 cursor-pointer items-center gap-2 rounded-lg pl-2.5 text-sm
  hover:bg-raised aria-selected:bg-accent-soft aria-selected:inset-ring
  aria-selected:inset-ring-accent/60`;

/** For the search box: the item that an arrow key leads to. */
export function steppedTo<Item>(
  event: KeyboardEvent,
  items: Item[],
  from?: Item,
): Item | undefined {
  const step = STEPS[event.key];
  if (!step || !from || event.nativeEvent.isComposing) return undefined;
  event.preventDefault();
  return items.at((items.indexOf(from) + step) % items.length);
}

interface ListboxProps {
  id: string;
  label: string;
  /** Its option is kept in sight. */
  shown: unknown;
  children: ReactNode;
}

/** A search box works it by keyboard, so hundreds of rows add nothing to the Tab order. */
export function Listbox({ id, label, shown, children }: ListboxProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  // scrollIntoView would also move the whole dialog on a phone.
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
      aria-label={label}
      tabIndex={-1}
      ref={list}
      className="relative min-h-0 flex-1 overflow-y-auto max-md:max-h-64"
    >
      {children}
    </ul>
  );
}
