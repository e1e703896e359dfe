import { useState, type ReactNode } from "react";

import type { ActionView, Command } from "../../../connection";
import { recall, remember } from "../../controls/links/deviceMemory";
import { Dialog } from "../../controls/page/Dialog";
import { ridingFields, type Smite } from "../../controls/spells/smites";
import { useView } from "../../controls/table/useTable";
import type { HeldCombatant } from "../heldCombatant";
import { attacksOf, d20sFor, damageDiceFor, NO_ATTACK, type Choices } from "./aim";
import { Aiming } from "./Aiming";
import { ChoiceChips } from "./ChoiceChips";
import type { DieToType, Typed } from "./RealDice";
import { SmiteChoice } from "./SmiteChoice";
import { useOwnSituations } from "./useOwnSituations";
import { useRepertoire } from "./useRepertoire";

interface ActionDialogProps extends HeldCombatant {
  action: ActionView;
  onClose: () => void;
}

/** It opens with the option used last and this turn's situations, so only a target is wanting. */
export function ActionDialog({ id, combatant, action, onClose }: ActionDialogProps): ReactNode {
  const { name, aim, options, toHit, save, damage, text } = action;
  const repertoire = useRepertoire(id);
  const own = useOwnSituations(id, action);
  const hasAdvantage = useView((view) => view.ruleset === "5e");
  const optionKey = `option:${id}:${name}`;
  const [choices, setChoices] = useState<Choices>(() => ({
    option: (options.find((each) => each.name === recall(optionKey)) ?? options[0])?.name,
    situations: action.situations.filter((each) => combatant.turnUse?.situations.includes(each)),
    attacks: {},
  }));
  const [smites, setSmites] = useState<Smite[]>([]);
  const places = attacksOf(action, choices, combatant);
  const attacks = places.filter((each) => each !== NO_ATTACK);
  const isRoutine = places.length > 0;
  const isHostile = isRoutine || toHit !== undefined || !!save || damage.length > 0;

  // One figure would stand for every hit, so the server rolls the damage of several.
  function diceFor(targetCount: number): DieToType[] {
    if (isRoutine) return d20sFor(attacks, repertoire);
    const d20s = d20sFor(Array<string>(targetCount).fill(name), repertoire);
    const features = choices.situations.filter((each) => own.includes(each));
    return d20s.length > 1 ? d20s : [...d20s, ...damageDiceFor(action, features)];
  }

  function commandFor(targetIds: string[], typed: Typed): Command {
    const { option, situations, mode } = choices;
    const chosen = { option, mode, attacks: places, ...ridingFields(situations, smites) };
    return { type: "UseAction", combatantId: id, action: name, targetIds, ...chosen, ...typed };
  }

  function finish(): void {
    if (choices.option) remember(optionKey, choices.option);
    onClose();
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <div className="space-y-1.5">
        {text && <p className="pb-1 text-sm wrap-anywhere text-muted">{text}</p>}
        <ChoiceChips
          action={action}
          own={own}
          choices={choices}
          attacks={places}
          hasModes={hasAdvantage && diceFor(1).some(({ kind }) => kind === "d20")}
          onChange={(changes) => setChoices({ ...choices, ...changes })}
        />
        <SmiteChoice casterId={id} names={action.smites} smites={smites} onChange={setSmites} />
        <Aiming
          actorId={id}
          likely={isHostile ? "foes" : "others"}
          mostTargets={aim === "nobody" ? 0 : isRoutine || action.attacks ? 1 : action.mostTargets}
          attacks={attacks}
          diceFor={diceFor}
          commandFor={commandFor}
          onSent={finish}
        />
      </div>
    </Dialog>
  );
}
