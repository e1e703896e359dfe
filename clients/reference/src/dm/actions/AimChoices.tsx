import type { ReactNode } from "react";

import { COMPACT_FIELD, CompactSelect } from "../../controls/forms/CompactSelect";
import { ROLL_MODE_WORDS } from "../../controls/forms/vocabulary";
import { takesAmount } from "../../controls/spells/casting";
import { BOON_WORDS } from "../../controls/spells/spellWords";
import { useView } from "../../controls/table/useTable";
import { Toggle } from "../forms/Toggle";
import { toggled } from "../forms/toggled";
import { kinOf, shortName } from "../mobs/mobs";
import { Smites } from "../spells/Smites";
import { SpellChoices } from "../spells/SpellChoices";
import { attacksOf, damageTypesOf, isVolley, NO_ATTACK, routineOf, type Aim } from "./aim";
import { useAiming } from "./aiming";
import { makesAttacks } from "./repertoire";
import { TargetGroups } from "./TargetGroups";

const DIE_BOX = `${COMPACT_FIELD} px-1 text-center tabular-nums pointer-fine:text-sm`;

/** All that can be said of an action besides its targets. None of it has to be. */
export function AimChoices({ aim }: { aim: Aim }): ReactNode {
  const { change } = useAiming();
  const { action, option = action.options[0]?.name, situations, leftOverOf, cast } = aim;
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-1 *:flex *:flex-wrap *:gap-1">
      {cast && <SpellChoices aim={aim} cast={cast} />}
      {cast?.use.aim === "area" && <TargetGroups aim={aim} />}
      {!leftOverOf && !cast && makesAttacks(action) && <Attackers aim={aim} />}
      {action.options.length > 0 && (
        <div role="group" aria-label="Options">
          {action.options.map(({ name }) => (
            <Toggle
              key={name}
              isOn={name === option}
              onClick={() => change({ option: name, attacks: undefined })}
            >
              {name}
            </Toggle>
          ))}
        </div>
      )}
      {!leftOverOf && !isVolley(aim) && <Routine aim={aim} />}
      {action.situations.length > 0 && (
        <div role="group" aria-label="Situations">
          {action.situations.map((name) => (
            <Toggle
              key={name}
              isOn={situations.includes(name)}
              onClick={() => change({ situations: toggled(situations, name) })}
            >
              {name}
            </Toggle>
          ))}
        </div>
      )}
      {!isVolley(aim) && <Smites aim={aim} />}
      <Dice aim={aim} />
    </div>
  );
}

function Attackers({ aim }: { aim: Aim }): ReactNode {
  const view = useView((whole) => whole);
  const { change } = useAiming();
  const { actorId, attackerIds } = aim;
  const kin = kinOf(view, actorId);
  if (kin.length < 2) return null;
  const areAll = kin.every((id) => attackerIds.includes(id));
  const choose = (ids: string[]): void => change({ attackerIds: ids.length ? ids : [actorId] });
  return (
    <div role="group" aria-label="Who attacks" className="max-h-16 overflow-y-auto">
      <Toggle isOn={areAll} onClick={() => choose(areAll ? [] : kin)}>
        All {kin.length} attack
      </Toggle>
      {kin.map((id) => (
        <Toggle
          key={id}
          isOn={attackerIds.includes(id)}
          aria-label={`${view.combatants[id]!.name} attacks`}
          onClick={() => choose(toggled(attackerIds, id))}
        >
          {shortName(view.combatants[id]!.name)}
        </Toggle>
      ))}
    </div>
  );
}

function Routine({ aim }: { aim: Aim }): ReactNode {
  const { change } = useAiming();
  const attacks = attacksOf(aim);
  const routine = routineOf(aim);
  if (routine.flat().length < 2) return null;

  // A choice runs on through the like places after it, so two arrows are one choice.
  function choose(place: number, name: string): void {
    const follows = (at: number): boolean =>
      at > place && attacks[at] === attacks[place] && routine[at]!.includes(name);
    change({ attacks: attacks.map((old, at) => (at === place || follows(at) ? name : old)) });
  }

  return (
    <div role="group" aria-label="Attacks">
      {routine.map((choices, place) => (
        <CompactSelect
          key={place}
          label={`Attack ${place + 1}`}
          value={attacks[place]!}
          options={{
            ...Object.fromEntries(choices.map((name) => [name, name])),
            [NO_ATTACK]: "Skip",
          }}
          onChange={(name) => choose(place, name)}
        />
      ))}
    </div>
  );
}

function Dice({ aim }: { aim: Aim }): ReactNode {
  const view = useView((whole) => whole);
  const { change } = useAiming();
  const { action, leftOverOf, damage } = aim;
  const use = aim.cast?.use;
  const isSpent = use && takesAmount(use);
  // What is given back is never rolled.
  const boon = isSpent || (use?.boon !== "slot" && use?.boon !== "uses") ? use?.boon : undefined;
  const rollsD20 = makesAttacks(action) || (action.isStandard && action.aim === "nobody");
  const types = leftOverOf || isVolley(aim) ? [] : damageTypesOf(aim, view);
  const type = (place: number, text: string): void =>
    change({ damage: types.map((_, at) => (at === place ? text : (damage[at] ?? ""))) });

  return (
    <div role="group" aria-label="Dice rolled at the table" className="ml-auto">
      {rollsD20 && !leftOverOf && (
        <CompactSelect
          label="Roll with"
          value={aim.mode ?? ""}
          options={{ "": "By the rules", ...ROLL_MODE_WORDS }}
          onChange={(mode) => change({ mode: mode || undefined })}
        />
      )}
      {rollsD20 && !isVolley(aim) && (
        <input
          autoComplete="off"
          aria-label="The d20 of each attack"
          placeholder={mostD20s(aim) > 1 ? "d20 d20 …" : "d20"}
          value={aim.d20s}
          className={`${DIE_BOX} ${mostD20s(aim) > 1 ? "w-22" : "w-12"}`}
          onChange={({ target }) => change({ d20s: target.value })}
        />
      )}
      {types.map((damageType, place) => (
        <input
          key={place}
          autoComplete="off"
          inputMode="numeric"
          aria-label={damageType ? `Rolled ${damageType} damage` : "Rolled damage of each hit"}
          placeholder={damageType ?? "damage"}
          value={damage[place] ?? ""}
          className={`${DIE_BOX} w-22`}
          onChange={({ target }) => type(place, target.value)}
        />
      ))}
      {boon && (
        <input
          autoComplete="off"
          inputMode="numeric"
          aria-label={isSpent ? "Amount to spend" : `Rolled ${BOON_WORDS[boon]}`}
          placeholder={isSpent ? "how much" : BOON_WORDS[boon]}
          value={aim.boon ?? ""}
          className={`${DIE_BOX} w-28`}
          onChange={({ target }) => change({ boon: target.value })}
        />
      )}
    </div>
  );
}

const mostD20s = (aim: Aim): number => Math.max(routineOf(aim).length, aim.action.mostTargets);
