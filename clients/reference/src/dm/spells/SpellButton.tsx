import type { ReactNode } from "react";

import type { SpellView } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Tooltip } from "../../controls/page/Tooltip";
import { meansOf, priceWithin, timesLeft, type Means } from "../../controls/spells/prices";
import { isPowerAtHand, spellsOf, usualCasting } from "../../controls/spells/casting";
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
function leftOf(spell: SpellView, means: Means): number | undefined {
  const price = priceWithin(spell, means) ?? spell.prices[0];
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
  const { name, feature, kind, uses, concentration, isManual, isPower, text } = spell;
  const { level, isRitual } = usualCasting(spell, means);
  const left = isRitual ? undefined : leftOf(spell, means);
  const [use] = uses;
  const facts = [
    isRitual ? "ritual" : level > 0 && `L${level}`,
    use && keyFigure(use),
    KIND_WORDS[kind],
    !namesFeature && left !== undefined && `${left} left`,
  ];
  const more = [
    !isPower && levelWords(level),
    use && figureWords(use, level),
    concentration && "concentration",
    isManual && "partly yours to apply",
    feature,
    text,
  ];

  return (
    <Tooltip text={more.filter(Boolean).join(" · ") || name}>
      <Button
        size="small"
        className={`max-w-full px-2! pointer-coarse:min-h-10
          ${left === 0 ? "border-dashed text-muted" : isPower ? "" : "border-purple-400/60!"}`}
        onClick={() => {
          onChosen?.();
          chooseSpell(actorId, spell);
        }}
      >
        <span className="sr-only">{namesFeature || isPower ? "Use" : "Cast"}</span>{" "}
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

/** A character's class features that act, to stand among its actions. */
export function PowerButtons({ actorId }: { actorId: string }): ReactNode {
  const powers = useView((view) => spellsOf(view, actorId)).filter(isPowerAtHand);
  return <SpellButtons actorId={actorId} spells={powers} />;
}
