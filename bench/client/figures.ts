export function percentile(samples: number[], fraction: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))];
}

export function spreadMs(samples: number[]): string {
  const [median, p95] = [0.5, 0.95].map((fraction) => percentile(samples, fraction).toFixed(1));
  return `median ${median} ms, p95 ${p95} ms (${samples.length} samples)`;
}
