import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";

import { EffectTag } from "../../controls/combatant/EffectTags";
import { effectKey, endingWords } from "../../controls/combatant/effectWords";
import { Button, IconButton } from "../../controls/forms/Button";
import { Tally } from "../../controls/forms/Tally";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useExpected } from "../../controls/table/useExpected";
import { useOpenFightDialog } from "../fightDialogs";
import { SharedInitiative } from "../initiative/SharedInitiative";
import { DeathSaveRow } from "../saves/DeathSaveRow";
import { LastingSpells } from "../spells/LastingSpells";
import { Counters, type StatusProps } from "./Counters";
import { DefensesEditor } from "./DefensesEditor";

const EXHAUSTION_LEVELS = 6;
const DEATH_SAVES = 3;

/** All that a fight does to one combatant, with a way to overrule each part. */
export function CombatantStatus(props: StatusProps): ReactNode {
  const { deathSaves, isLair, side, lastingSpells = [] } = props.combatant;
  return (
    <div className="space-y-5">
      {deathSaves && <Dying {...props} />}
      <Effects {...props} />
      {lastingSpells.length > 0 && (
        <div className="flex flex-wrap gap-1">
          <h3 className="eyebrow w-full">Lasting spells</h3>
          <LastingSpells combatantId={props.combatantId} />
        </div>
      )}
      {!isLair && (
        <>
          <Counters {...props} offersLair={side !== "party"} />
          <DefensesEditor {...props} />
          <SharedInitiative {...props} />
        </>
      )}
    </div>
  );
}

function Dying({ combatantId, combatant }: StatusProps): ReactNode {
  const [{ successes, failures }, expect] = useExpected(combatant.deathSaves!);
  const { outcome } = combatant.deathSaves!;
  const { send, rejection, dismiss } = useCommand();

  function set(changed: { successes: number } | { failures: number }): void {
    const was = { successes, failures };
    const tally = { ...was, ...changed };
    expect(tally, send({ type: "SetDeathSaves", combatantId, ...tally, was }));
  }

  return (
    <div className="space-y-1">
      <h3 className="eyebrow">Death saves{outcome && `: ${outcome}`}</h3>
      {!outcome && <DeathSaveRow combatantId={combatantId} combatant={combatant} />}
      <Tally
        label="Successes"
        value={successes}
        max={DEATH_SAVES}
        onChange={(value) => set({ successes: value })}
      />
      <Tally
        label="Failures"
        value={failures}
        max={DEATH_SAVES}
        onChange={(value) => set({ failures: value })}
      />
      <Rejection message={rejection} onDismiss={dismiss} />
    </div>
  );
}

function Effects({ combatantId, combatant }: StatusProps): ReactNode {
  const { effects, conditions } = combatant;
  const { send, rejection, dismiss } = useCommand();
  const openDialog = useOpenFightDialog();
  const stated = effects.find((effect) => effect.level)?.level;
  const [was, expect] = useExpected(stated ?? Number(conditions.includes("exhaustion")));

  return (
    <div className="space-y-1">
      <h3 className="eyebrow">Effects</h3>
      {/* Above the list, which its first step makes longer. */}
      <Tally
        label="Exhaustion"
        value={was}
        max={EXHAUSTION_LEVELS}
        onChange={(level) =>
          expect(level, send({ type: "SetExhaustion", combatantId, level, was }))
        }
      />
      {effects.map((effect, place) => (
        <div
          key={effectKey(effect, place)}
          className="flex items-center justify-between gap-2 text-sm"
        >
          <EffectTag effect={effect} />
          {effect.isHeld && (
            <Button
              size="small"
              className="ml-auto pointer-coarse:min-h-10"
              onClick={() => send({ type: "ReadyEffect", combatantId, name: effect.name })}
            >
              Use on the next roll
            </Button>
          )}
          <IconButton
            label={endingWords(effect, effects)}
            icon={X}
            size="small"
            className="pointer-coarse:size-10"
            onClick={() => send({ type: "RemoveEffect", combatantId, name: effect.name })}
          />
        </div>
      ))}
      <Button
        variant="ghost"
        size="small"
        icon={Plus}
        className="-ml-2.5 pointer-coarse:min-h-10"
        onClick={() => openDialog({ kind: "effect", combatantId })}
      >
        New effect
      </Button>
      <Rejection message={rejection} onDismiss={dismiss} />
    </div>
  );
}
