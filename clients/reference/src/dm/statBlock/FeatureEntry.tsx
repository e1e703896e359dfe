import type { MouseEvent, ReactNode } from "react";

import type { Feature } from "../../../connection";
import { costWords, figuresOf, limitWords, repeatsFigures, type Figure } from "./featureWords";
import { Rollable } from "./Rollable";
import type { Roller } from "./useStatBlockRoller";

interface FeatureEntryProps {
  feature: Feature;
  roller?: Roller;
}

export function FeatureEntry({ feature, roller }: FeatureEntryProps): ReactNode {
  const { name, kind, attack, save, text } = feature;
  const limit = limitWords(feature);
  const terms = [limit, costWords(feature)].filter(Boolean).join(", ");
  const isCounted = Boolean(limit) || kind === "legendary_action" || kind === "reaction";
  const presses: Record<Figure["kind"], [string, ((press: MouseEvent) => void)?]> = {
    attack: [`Attack with ${name}`, roller && ((press) => roller.attack(feature, press))],
    area: [name],
    save: [`Call for saves against ${name}`, roller && (() => roller.callForSaves(feature))],
    damage: [`Roll damage for ${name}`, roller && (() => roller.damage(feature))],
  };

  return (
    <p>
      <span className="font-bold">{terms ? `${name} (${terms})` : name}.</span>{" "}
      {figuresOf(feature).map(({ kind: figure, words, rest = "" }) => (
        <span key={figure}>
          <Rollable does={presses[figure][0]} onPress={presses[figure][1]}>
            {words}
          </Rollable>
          {rest}.{" "}
        </span>
      ))}
      <span
        className={`whitespace-pre-line ${repeatsFigures(feature) ? "block leading-5 text-muted" : "text-ink/80"}`}
      >
        {text}
      </span>{" "}
      {/* An attack or a save spends its use by itself. */}
      {roller && isCounted && !attack && !save && (
        <Rollable does={name} onPress={() => roller.spend(feature)}>
          Use
        </Rollable>
      )}
    </p>
  );
}
