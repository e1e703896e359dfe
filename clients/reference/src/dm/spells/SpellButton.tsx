import type { ReactNode } from "react";

import type { SpellView } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Tooltip } from "../../controls/page/Tooltip";
import { meansOf, timesLeft, type Means } from "../../controls/spells/prices";
import { usualCasting } from "../../controls/spells/casting";
import { figureWords, levelWords } from "../../controls/spells/spellWords";
import { useView } from "../../controls/table/useTable";
import { useAiming } from "../actions/aiming";
import { keyFigure } from "../actions/repertoire";

const KIND_WORDS: Partial<Record<SpellView["kind"], string>> = {
  bonus_action: "bonus",
  reaction: "reaction",
};

interface SpellButtonProps {
  actorId: string;
  spell: SpellView;
  /** Where the feature is what the DM looks for, as a legendary action is. */
  namesFeature?: boolean;
  onChosen?: () => void;
}

/** How often it can still be cast at the level that it opens with. Absent where it is free. */
function leftOf({ prices }: SpellView, level: number, means: Means): number | undefined {
  const price = prices.find((each) => each.level === level);
  return price && timesLeft(price, means);
}

export function SpellButton({
  actorId,
  spell,
  namesFeature,
  onChosen,
}: SpellButtonProps): ReactNode {
  const { chooseSpell } = useAiming();
  const means = meansOf(
    useView((view) => view),
    actorId,
  );
  const { name, feature, kind, uses, concentration, isManual } = spell;
  const { level, isRitual } = usualCasting(spell, means);
  const left = isRitual ? undefined : leftOf(spell, level, means);
  const [use] = uses;
  const facts = [
    isRitual ? "ritual" : level > 0 && `L${level}`,
    use && keyFigure(use),
    KIND_WORDS[kind],
    !namesFeature && left !== undefined && `${left} left`,
  ];
  const more = [
    levelWords(level),
    use && figureWords(use, level),
    concentration && "concentration",
    isManual && "partly yours to apply",
    feature,
  ];

  return (
    <Tooltip text={more.filter(Boolean).join(" · ")}>
      <Button
        size="small"
        className={`max-w-full px-2! pointer-coarse:min-h-10
          ${left === 0 ? "border-dashed text-muted" : "border-purple-400/60!"}`}
        onClick={() => {
          onChosen?.();
          chooseSpell(actorId, spell);
        }}
      >
        <span className="sr-only">{namesFeature ? "Use" : "Cast"}</span>{" "}
        <span className="truncate">
          {namesFeature && feature && feature !== name ? `${feature}: ${name}` : name}
        </span>{" "}
        <span
          className="text-xs font-normal whitespace-nowrap text-muted tabular-nums
          empty:hidden"
        >
          {facts.filter(Boolean).join(" · ")}
        </span>
      </Button>
    </Tooltip>
  );
}

interface SpellButtonsProps extends Omit<SpellButtonProps, "spell"> {
  spells: SpellView[];
}

export function SpellButtons({ spells, ...props }: SpellButtonsProps): ReactNode {
  return spells.map((spell, place) => <SpellButton key={place} spell={spell} {...props} />);
}
