import { expect, test } from "vitest";

import { parseWholeNumber } from "../../clients/reference/src/controls/forms/wholeNumber";

test.each([
  ["6500", 6500],
  [" 6,500 ", 6500],
  ["6 500", 6500],
  ["6\u202f500", 6500],
  ["1,000,000", 1_000_000],
  ["−1,200", -1200],
])("%j is a whole number", (text, value) => {
  expect(parseWholeNumber(text)).toBe(value);
});

test.each(["6,5", "6.500", "0,500", "65,00", "1234,567", ",500", "6,500,", ""])(
  "%j is refused rather than guessed at",
  (text) => {
    expect(parseWholeNumber(text)).toBeUndefined();
  },
);
