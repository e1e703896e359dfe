import { expect, test } from "vitest";

import { boardLayout } from "../../clients/reference/src/screen/boardLayout";

test.each([
  [3, 1, 6],
  [8, 1, 8],
  [9, 2, 6],
  [20, 2, 10],
  [21, 3, 7],
  [30, 3, 10],
])("%i combatants take %i columns of %i rows", (count, columns, rows) => {
  expect(boardLayout(count, -1)).toEqual({ columns, rows, start: 0, end: count });
});

test("whoever is acting is on show, and everyone on show has a place", () => {
  for (let count = 1; count <= 100; count++) {
    for (let active = 0; active < count; active++) {
      const { columns, rows, start, end } = boardLayout(count, active);
      expect(start <= active && active < end && end - start <= columns * rows).toBe(true);
    }
  }
});
