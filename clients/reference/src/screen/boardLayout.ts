const MOST_ROWS = 10;
const MOST_COLUMNS = 3;
const PAGE_SIZE = MOST_ROWS * MOST_COLUMNS;
// Fewer rows than this would grow absurdly tall.
const FEWEST_ROWS = 6;
const MOST_IN_ONE_COLUMN = 8;
const MOST_ROWS_BESIDE_ACTIONS = 8;

export interface BoardLayout {
  columns: number;
  rows: number;
  /** The places in the order that are on show: from `start`, up to but not including `end`. */
  start: number;
  end: number;
}

/** Nobody scrolls a TV, so a long order gains columns, and then pages that follow the turn. */
export function boardLayout(count: number, activeIndex: number): BoardLayout {
  const onPage = Math.min(count, PAGE_SIZE);
  const columns = onPage <= MOST_IN_ONE_COLUMN ? 1 : Math.max(2, Math.ceil(onPage / MOST_ROWS));
  const rows = Math.max(FEWEST_ROWS, Math.ceil(onPage / columns));
  const start = Math.floor(Math.max(activeIndex, 0) / PAGE_SIZE) * PAGE_SIZE;
  return { columns, rows, start, end: Math.min(start + PAGE_SIZE, count) };
}

/** Whether the order leaves no room for a strip of the latest actions. */
export function isCrowded(columns: number, rows: number): boolean {
  return rows > MOST_ROWS_BESIDE_ACTIONS || columns === MOST_COLUMNS;
}
