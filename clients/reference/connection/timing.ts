export interface Timing {
  /** Silence after which the server is pinged. Default 10 s. */
  pingAfterMs: number;
  /** The same, once something was sent. Default 2 s. */
  pingAfterSendMs: number;
  /** How long the server has to answer a ping or a new connection. Default 8 s. */
  answerWithinMs: number;
  /** The first wait before reconnecting, doubled at each failure. Default 250 ms. */
  firstRetryMs: number;
  /** Default 2 s, which leaves a second for the welcome if a table is to resume within three. */
  longestRetryMs: number;
}

export const defaultTiming: Timing = {
  pingAfterMs: 10_000,
  pingAfterSendMs: 2_000,
  answerWithinMs: 8_000,
  firstRetryMs: 250,
  longestRetryMs: 2_000,
};

/** `jitter`, from 0 to 1, keeps a crowd from coming back in one instant. */
export function retryDelayMs(timing: Timing, failures: number, jitter = Math.random()): number {
  const ceilingMs = Math.min(timing.firstRetryMs * 2 ** failures, timing.longestRetryMs);
  return (ceilingMs * (1 + jitter)) / 2;
}
