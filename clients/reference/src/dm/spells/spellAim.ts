import type { ActionView, View } from "../../../connection";
import {
  chosenUse,
  figuresAt,
  reachedBy,
  usualCasting,
  type Castable,
  type Casting,
} from "../../controls/spells/casting";
import { meansOf } from "../../controls/spells/prices";
import { aimOf, type Aim } from "../actions/aim";

/** A spell is aimed as an action is, with the figures of its level and option. */
function actionOf(spell: Castable, casting: Casting): ActionView {
  const use = chosenUse(spell, casting);
  const { mostTargets, damage } = figuresAt(use, casting.level);
  return {
    name: spell.name,
    kind: spell.kind,
    aim: use.aim === "self" ? "nobody" : "targets",
    mostTargets,
    toHit: use.toHit,
    save: use.save,
    damage: damage.map((harm) => ({ ...harm, average: 0 })),
    routine: [],
    options: [],
    situations: [],
    smites: [],
    isStandard: false,
  };
}

export function spellAim(view: View, actorId: string, spell: Castable): Aim {
  const casting = usualCasting(spell, meansOf(view, actorId));
  const use = chosenUse(spell, casting);
  const targetIds = use.moves && use.aim === "area" ? reachedBy(view, actorId, spell) : [];
  const aim = aimOf(view, actorId, actionOf(spell, casting));
  return { ...aim, targetIds, cast: { spell, casting, use } };
}

/** Targets that the new level or option has no room for are dropped. */
export function recast({ targetIds }: Aim, spell: Castable, casting: Casting): Partial<Aim> {
  const action = actionOf(spell, casting);
  const cast = { spell, casting, use: chosenUse(spell, casting) };
  return { action, cast, targetIds: targetIds.slice(0, action.mostTargets) };
}

/** Whether there is anything to say about it besides its targets. */
export function hasChoices({ prices, ritual, uses, weapons, situations }: Castable): boolean {
  const hasSeveral = [prices, uses, weapons].some(({ length }) => length > 1);
  const hasMore = uses.some(({ creatures, boon }) => creatures || boon);
  return hasSeveral || hasMore || !!ritual || situations.length > 0;
}
