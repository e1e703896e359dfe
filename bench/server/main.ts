// ./run bench [ROUNDS] [SCENARIO...], or ./run bench soak. See docs/performance.md.
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";

import { percentile } from "../client/figures";
import { barChart } from "./chart";
import { SCENARIOS, US, type Recorder } from "./scenarios";
import { soak } from "./soak";

const CHARTED = ["Saturated, commands/s", "4 in flight, commands/s"];
const CHART_FILE = "build/throughput.svg";

const samples = new Map<string, Map<string, number[]>>();

const record: Recorder = (measure, server, value) => {
  const byServer = samples.get(measure) ?? new Map<string, number[]>();
  samples.set(measure, byServer.set(server, [...(byServer.get(server) ?? []), value]));
};

function report(): void {
  const whole = (value: number) => Math.round(value).toLocaleString("en");
  for (const [measure, byServer] of samples) {
    console.log(measure);
    for (const [server, values] of byServer) {
      const [least, median, most] = [0, 0.5, 1].map((part) => percentile(values, part));
      const ratio = (percentile(byServer.get(US)!, 0.5) / median).toFixed(2);
      const figures = `${whole(median).padStart(9)}  (${whole(least)} to ${whole(most)})`;
      console.log(`  ${server.padEnd(12)}${figures}${server === US ? "" : `  ours is ${ratio}×`}`);
    }
  }
  if (!samples.has(CHARTED[0])) return;
  const medians = (measure: string): [string, number][] =>
    [...samples.get(measure)!].map(([server, values]) => [server, percentile(values, 0.5)]);
  writeFileSync(CHART_FILE, barChart(CHARTED.map((measure) => [measure, medians(measure)])));
  console.log(`The chart is in ${CHART_FILE}`);
}

const words = process.argv.slice(2);
const rounds = /^[1-9]\d?$/.test(words[0]) ? Number(words.shift()) : 3;
const names = (words.length ? words : Object.keys(SCENARIOS)) as (keyof typeof SCENARIOS)[];
console.log(`${cpus().length} × ${cpus()[0].model}, Node.js ${process.versions.node}`);

if (words.join() === "soak") {
  await soak();
} else if (cpus().length < 2 || names.some((name) => !(name in SCENARIOS))) {
  console.error(`It takes two cores, and soak or any of: ${Object.keys(SCENARIOS).join(", ")}`);
  process.exit(2);
} else {
  for (let round = 1; round <= rounds; round++) {
    for (const name of names) {
      console.error(`Round ${round} of ${rounds}: ${name}`);
      await SCENARIOS[name](record);
    }
  }
  report();
}
