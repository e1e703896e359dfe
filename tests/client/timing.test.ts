import { expect, test } from "vitest";

import { defaultTiming, retryDelayMs } from "../../clients/reference/connection/timing";

const waits = (jitter) =>
  [0, 1, 2, 3, 4, 5_000].map((failures) => retryDelayMs(defaultTiming, failures, jitter));

test("however long the server has been away, the next try is at most two seconds off", () => {
  expect(waits(1)).toEqual([250, 500, 1_000, 2_000, 2_000, 2_000]);
});

test("a crowd's tries are spread over the second half of each wait", () => {
  expect(waits(0)).toEqual([125, 250, 500, 1_000, 1_000, 1_000]);
});
