import type { ReactNode } from "react";

import type { FeatureKind } from "../../../connection";
import { legendaryUsesWords } from "./creatureWords";
import { FeatureEntry } from "./FeatureEntry";
import type { RollingProps } from "./useStatBlockRoller";

const TITLES: Record<FeatureKind, string> = {
  trait: "Traits",
  action: "Actions",
  bonus_action: "Bonus actions",
  reaction: "Reactions",
  legendary_action: "Legendary actions",
  lair_action: "Lair actions",
};

export interface FeatureGroupsProps extends RollingProps {
  /** Repeated beside the actions, since the counters have scrolled out of sight by then. */
  legendaryUsesLeft?: number;
}

export function FeatureGroups({
  creature,
  roller,
  legendaryUsesLeft,
}: FeatureGroupsProps): ReactNode {
  return Object.entries(TITLES).map(([kind, title]) => {
    const features = creature.features.filter((feature) => feature.kind === kind);
    if (features.length === 0) return null;
    return (
      <div key={kind} className="space-y-2.5 border-t pt-3">
        <h3 className="eyebrow">{title}</h3>
        {kind === "legendary_action" && creature.legendaryActions && (
          <p className="text-muted">
            Uses: {legendaryUsesWords(creature.legendaryActions)}.
            {legendaryUsesLeft !== undefined && (
              <strong className="text-ink"> {legendaryUsesLeft} left.</strong>
            )}
          </p>
        )}
        {features.map((feature, place) => (
          <FeatureEntry key={place} feature={feature} roller={roller} />
        ))}
      </div>
    );
  });
}
