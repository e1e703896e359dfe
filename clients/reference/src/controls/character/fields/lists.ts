export function toggled<Item>(items: Item[] = [], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

/** With no replacement, the item goes. */
export function replaced<Item>(items: Item[] = [], place: number, ...by: Item[]): Item[] {
  return [...items.slice(0, place), ...by, ...items.slice(place + 1)];
}

export function namesById(entries: { id: string; name: string }[]): Record<string, string> {
  return Object.fromEntries(entries.map(({ id, name }) => [id, name]));
}

/** For a select whose options read as they are written. */
export function asOptions(names: (string | number)[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, `${name}`]));
}

export function countUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
