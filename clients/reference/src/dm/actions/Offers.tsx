import { Crown } from "lucide-react";
import type { ReactNode } from "react";

import type { OfferView, View } from "../../../connection";
import { spellsOf } from "../../controls/spells/casting";
import { useCombatant, useView } from "../../controls/table/useTable";
import { SpellButtons } from "../spells/SpellButton";
import { ActionButtons } from "./ActionButtons";
import { actionsOf } from "./repertoire";

function hasABoss({ activeId, statBlocks = {} }: View): boolean {
  return Boolean(activeId) && Object.values(statBlocks).some((each) => each.legendaryActions);
}

/** Beneath Next. Its line is kept through a boss's fight, so that no row moves as turns pass. */
export function LegendaryOffers(): ReactNode {
  const isKept = useView(hasABoss);
  const offers = useView((view) => view.offers)?.filter(({ kind }) => kind === "legendary_action");
  if (!isKept) return null;
  return (
    <div className="mt-1.5 -mb-1 max-h-28 min-h-8 space-y-1 overflow-y-auto">
      {offers?.map((offer) => (
        <LegendaryOffer key={offer.combatantId} {...offer} />
      ))}
      {!offers?.length && (
        <p className="text-right text-xs leading-8 text-muted">No legendary action this turn</p>
      )}
    </div>
  );
}

function LegendaryOffer({ combatantId, kind }: OfferView): ReactNode {
  const boss = useCombatant(combatantId);
  const actions = useView((view) => actionsOf(view, combatantId));
  const spells = useView((view) => spellsOf(view, combatantId));
  const uses = boss?.secrets?.counters.find((counter) => counter.kind === "legendary_actions");
  return (
    <div
      role="group"
      aria-label={`Legendary actions of ${boss?.name}`}
      className="flex flex-wrap items-center justify-end gap-1 *:-outline-offset-2!"
    >
      <Crown aria-hidden className="size-4 text-bloodied" />
      <span className="mr-1 text-sm text-muted">
        As this turn ends, <span className="font-semibold text-ink">{boss?.name}</span>
        {uses && ` (${uses.left} left)`}
      </span>
      <ActionButtons actorId={combatantId} actions={actions.filter((each) => each.kind === kind)} />
      <SpellButtons
        namesFeature
        actorId={combatantId}
        spells={spells.filter((each) => each.kind === kind)}
      />
    </div>
  );
}

/** The lair's turn belongs to its owner. With no lair actions, its traits say what there is. */
export function LairOffer(): ReactNode {
  const ownerId = useView(
    (view) => view.offers?.find(({ kind }) => kind === "lair_action")?.combatantId ?? "",
  );
  const owner = useCombatant(ownerId);
  const all = useView((view) => actionsOf(view, ownerId));
  const features = useView((view) => view.statBlocks?.[owner?.statBlockId ?? ""]?.features);
  const actions = all.filter(({ kind }) => kind === "lair_action");
  const spells = useView((view) => spellsOf(view, ownerId)).filter(
    ({ kind }) => kind === "lair_action",
  );
  if (!owner) return null;

  return (
    <div role="group" aria-label="Lair actions" className="flex flex-wrap items-center gap-1">
      <span className="px-1 text-sm font-semibold">The lair of {owner.name}</span>
      <ActionButtons actorId={ownerId} actions={actions} hasKeys />
      <SpellButtons namesFeature actorId={ownerId} spells={spells} />
      {actions.length + spells.length === 0 && (
        <div className="w-full px-1 text-sm text-muted">
          <p>Its stat block has no lair actions. F calls for a save of your own.</p>
          {features
            ?.filter(({ kind, text }) => kind === "trait" && text)
            .map(({ name, text }) => (
              <p key={name}>
                <span className="text-ink">{name}.</span> {text}
              </p>
            ))}
        </div>
      )}
    </div>
  );
}
