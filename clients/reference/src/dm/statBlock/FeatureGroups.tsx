import type { ReactNode } from "react";

import type { Creature, Feature, FeatureKind } from "../../../connection";
import { legendaryUsesWords } from "./creatureWords";
import { figureWords, limitWords } from "./featureWords";

const TITLES: Record<FeatureKind, string> = {
  trait: "Traits",
  action: "Actions",
  bonus_action: "Bonus actions",
  reaction: "Reactions",
  legendary_action: "Legendary actions",
};

export function FeatureGroups({ creature }: { creature: Creature }): ReactNode {
  return Object.entries(TITLES).map(([kind, title]) => {
    const features = creature.features.filter((feature) => feature.kind === kind);
    if (features.length === 0) return null;
    return (
      <div key={kind} className="space-y-2.5 border-t pt-3">
        <h3 className="eyebrow">{title}</h3>
        {kind === "legendary_action" && creature.legendaryActions && (
          <p className="text-muted">Uses: {legendaryUsesWords(creature.legendaryActions)}.</p>
        )}
        {features.map((feature, place) => (
          <FeatureEntry key={place} feature={feature} />
        ))}
      </div>
    );
  });
}

function FeatureEntry({ feature }: { feature: Feature }): ReactNode {
  const limit = limitWords(feature);
  return (
    <p>
      <span className="font-bold">{limit ? `${feature.name} (${limit})` : feature.name}.</span>{" "}
      {figureWords(feature).map((words) => (
        <span key={words}>{words}. </span>
      ))}
      <span className="text-ink/80">{feature.text}</span>
    </p>
  );
}
