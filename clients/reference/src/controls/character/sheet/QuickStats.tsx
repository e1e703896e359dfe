import { useState, type ReactNode } from "react";

import type { AttackFigures, Sheet } from "../../../../connection";
import { Checkbox } from "../../forms/Checkbox";
import { capitalized } from "../../forms/vocabulary";
import { signed } from "../../forms/wholeNumber";
import { useCombatant } from "../../table/useTable";
import { Chip } from "../Chip";
import type { HeldCharacter } from "../heldCharacter";
import type { Roller } from "../rolls/useSheetRoller";
import { ByHand } from "./ByHand";
import { FigureLine } from "./KeyFigures";

/** All that an attack needs and no more: bonus, damage, hit points, AC and special abilities. */
export function QuickStats(props: HeldCharacter & { roller: Roller }): ReactNode {
  const { combatantId, held, roller } = props;
  const { attacks } = held.sheet;
  const specialAbilities = held.character.specialAbilities ?? [];
  const { currentHp, maxHp, tempHp = 0, ac } = useCombatant(combatantId) ?? {};
  const [chosenName, setChosenName] = useState<string>();
  const attack = attacks.find((each) => each.name === chosenName) ?? attacks[0];

  return (
    <section aria-label="Quick stats" className="space-y-3">
      <div role="group" aria-label="Weapon" className="flex flex-wrap gap-1.5">
        {attacks.map((each) => (
          <Chip key={each.name} isOn={each === attack} onPress={() => setChosenName(each.name)}>
            {each.name}
          </Chip>
        ))}
      </div>
      {attack ? (
        <AttackRolls combatantId={combatantId} sheet={held.sheet} attack={attack} roller={roller} />
      ) : (
        <p className="text-sm text-muted">No weapons yet. Edit the sheet to add one.</p>
      )}
      <FigureLine figures={{ HP: maxHp && `${currentHp}/${maxHp}`, "Temp HP": tempHp, AC: ac }} />
      {specialAbilities.length > 0 && (
        <ul aria-label="Special abilities" className="list-disc space-y-1 pl-4 text-sm">
          {specialAbilities.map((text, index) => (
            <li key={index} className="wrap-anywhere">
              {text}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

interface AttackRollsProps {
  combatantId: string;
  sheet: Sheet;
  attack: AttackFigures;
  roller: Roller;
}

function AttackRolls({ combatantId, sheet, attack, roller }: AttackRollsProps): ReactNode {
  const { name, attackBonus, damage, damageType = "", extraDamage = [], mastery } = attack;
  const more = [
    ...extraDamage.map(({ dice, type = "" }) => `+ ${dice} ${type}`),
    mastery && `Mastery: ${capitalized(mastery)}`,
  ];
  const { last } = roller;
  const strike = { combatantId, attack: name };
  const wasCritical =
    last?.command.type === "RollAttack" && last.command.attack === name && !!last.critical;
  // A paralyzed target or a champion's 19 is critical too, so the player has the last word.
  const [ruling, setRuling] = useState<{ afterRoll?: number; critical: boolean }>();
  const critical = ruling && ruling.afterRoll === last?.count ? ruling.critical : wasCritical;

  return (
    <div className="grid grid-cols-2 gap-x-2">
      <BigRoll
        label="To hit"
        onRoll={() => roller.rollD20(`${name} to hit`, { type: "RollAttack", ...strike })}
      >
        {signed(attackBonus)}
        <ByHand sheet={sheet} figure="attack" of={name} />
      </BigRoll>
      <BigRoll
        label={`Damage${damageType && `, ${damageType}`}`}
        onRoll={() => roller.roll(`${name} damage`, { type: "RollDamage", ...strike, critical })}
      >
        {damage}
        <ByHand sheet={sheet} figure="damage" of={name} />
      </BigRoll>
      <p className="self-center text-sm text-muted">{more.filter(Boolean).join(" · ")}</p>
      <div>
        <Checkbox
          label="Critical hit"
          checked={critical}
          onChange={(isOn) => setRuling({ afterRoll: last?.count, critical: isOn })}
        />
      </div>
      {roller.way === "typed" && (
        <p className="col-span-2 text-sm text-muted">
          Tapping Damage rolls it for you. With real dice, tell the DM the total.
        </p>
      )}
    </div>
  );
}

function BigRoll(props: { label: string; onRoll: () => void; children: ReactNode }): ReactNode {
  return (
    <button
      type="button"
      onClick={props.onRoll}
      className="rounded-xl border border-accent/60 bg-accent-soft px-1 py-2.5 hover:brightness-125"
    >
      <span className="block text-xs text-muted">{props.label} </span>
      <span className="block text-2xl font-bold text-accent">{props.children}</span>
    </button>
  );
}
