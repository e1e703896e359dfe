import type { ReactNode } from "react";

import type { Ability } from "../../../../connection";
import { ABILITIES } from "../../forms/vocabulary";
import { signed } from "../../forms/wholeNumber";
import { Rejection } from "../../rejections/Rejection";
import { useCommand } from "../../table/useCommand";
import { Chip, ChipGroup } from "../Chip";
import { arrayLike, scoresFrom, withScores } from "./draft";
import type { DraftProps, ScoreMethod, Scores } from "./draft";

const METHODS = {
  "5e": { array: "Standard array", points: "Point buy", rolled: "Roll 4d6", typed: "Type them" },
  "basic-fantasy": { rolled: "Roll 3d6", typed: "Type them" },
};

const HINTS: Record<ScoreMethod, string> = {
  array: "Pick a score, and it trades places with the one that was there.",
  points: "Counting the points…",
  rolled: "The whole table saw this roll. Pick a score to trade places.",
  typed: "Type the scores before any increase.",
};

export function ScoreFields(props: DraftProps): ReactNode {
  const { draft, options, preview, onChange } = props;
  const { ask, busy, rejection } = useCommand();
  const { budget, costs } = options.fifthEdition.pointBuy;
  const spent = draft.method === "points" ? preview?.pointsSpent : undefined;

  async function startingScores(method: ScoreMethod): Promise<Scores | undefined> {
    if (method === "typed") return draft.scores;
    if (method === "array") return arrayLike(draft.scores, options);
    if (method === "points") return scoresFrom(() => costs[0]!.score);
    const rolls = (await ask({ type: "RollAbilityScores" }))?.rolls;
    return rolls && scoresFrom((_, index) => rolls[index]!.total);
  }

  async function choose(method: ScoreMethod): Promise<void> {
    if (busy || (method === draft.method && method !== "rolled")) return;
    const scores = await startingScores(method);
    if (scores) onChange({ method, ...withScores(draft, scores) });
  }

  return (
    <div className="space-y-3">
      <ChipGroup label="Method">
        {Object.entries(METHODS[draft.ruleset]).map(([method, words]) => (
          <Chip
            key={method}
            isOn={method === draft.method}
            onPress={() => void choose(method as ScoreMethod)}
          >
            {words}
          </Chip>
        ))}
      </ChipGroup>
      <Rejection message={rejection} />
      <p role="status" className="text-sm text-muted">
        {spent === undefined ? HINTS[draft.method] : `${spent} of ${budget} points spent`}
      </p>
      <div className="grid grid-cols-3 gap-2 sm:grid-cols-6">
        {ABILITIES.map((ability) => {
          const figures = preview?.sheet.abilities[ability];
          return (
            <div key={ability} className="space-y-1 text-center text-sm">
              <p aria-hidden className="font-semibold">
                {ability}
              </p>
              <ScoreField {...props} ability={ability} />
              <p className="min-h-5 text-muted tabular-nums">
                {figures && `${figures.score} (${signed(figures.modifier)})`}
              </p>
            </div>
          );
        })}
      </div>
    </div>
  );
}

function ScoreField(props: DraftProps & { ability: Ability }): ReactNode {
  const { draft, options, ability, onChange } = props;
  const { method, scores } = draft;

  function set(score: string): void {
    const trades = method === "array" || method === "rolled";
    const holder = trades ? ABILITIES.find((each) => scores[each] === score) : undefined;
    const next = { ...scores, [holder ?? ability]: scores[ability], [ability]: score };
    onChange(withScores(draft, next));
  }

  const field = {
    "aria-label": `${ability} score`,
    value: scores[ability],
    className: "field min-h-11 w-full px-1 text-center",
    onChange: (event: { target: { value: string } }) => set(event.target.value),
  };
  if (method === "typed") {
    return <input inputMode="numeric" onFocus={(event) => event.target.select()} {...field} />;
  }
  const offered =
    method === "points"
      ? options.fifthEdition.pointBuy.costs.map(({ score }) => score)
      : [...new Set(Object.values(scores).map(Number))].sort((a, b) => b - a);
  return (
    <select {...field}>
      {offered.map((score) => (
        <option key={score}>{score}</option>
      ))}
    </select>
  );
}
