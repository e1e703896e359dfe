/** With no replacement, the item goes. */
export function replaced<Item>(items: Item[], place: number, ...replacement: Item[]): Item[] {
  return items.flatMap((item, at) => (at === place ? replacement : [item]));
}
