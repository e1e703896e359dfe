import type { ReactNode } from "react";

import type { Arm, AttackFigures, Harm, WeaponKind } from "../../../../connection";
import { Checkbox } from "../../forms/Checkbox";
import { ABILITY_WORDS, DAMAGE_TYPE_WORDS } from "../../forms/vocabulary";
import { signed } from "../../forms/wholeNumber";
import type { DraftProps } from "../builder/draft";
import { weaponsFor } from "../builder/editionOptions";
import { BoxRow, NumberBox, OptionalBox, TextBox } from "../fields/Boxes";
import { EntryList } from "../fields/EntryList";
import { namesById, replaced } from "../fields/lists";

const KIND_WORDS: Record<WeaponKind, string> = { melee: "Melee", ranged: "Ranged" };

export function attackWords({ attackBonus, damage, extraDamage = [] }: AttackFigures): string {
  const extra = extraDamage.map(({ dice, type = "" }) => ` + ${dice} ${type}`.trimEnd());
  return `${signed(attackBonus)} to hit, ${damage}${extra.join("")}`;
}

/** Magic weapons, and those that the rules lack. */
export function Arms({ draft, options, preview, onChange }: DraftProps): ReactNode {
  const weapons = weaponsFor(draft, options);
  const base = weapons.find(({ id }) => id === draft.weapons?.[0]) ?? weapons[0]!;
  const blanks: Record<string, Arm> = {
    "Magic weapon": { name: `${base.name} +1`, base: base.id, bonus: 1 },
    "Custom weapon": { name: "Custom weapon", damage: "1d6" },
  };

  function digestOf(arm: Arm): string | undefined {
    const attack = preview?.sheet.attacks.find(({ name }) => name === arm.name);
    return attack && attackWords(attack);
  }

  return (
    <EntryList
      label="Magic and custom weapons"
      entries={draft.build?.arms}
      blanks={blanks}
      titleOf={({ name }) => name}
      digestOf={digestOf}
      onChange={(arms) => onChange({ build: { arms } })}
    >
      {(arm, change) => <ArmFields arm={arm} bases={namesById(weapons)} onChange={change} />}
    </EntryList>
  );
}

interface ArmFieldsProps {
  arm: Arm;
  bases: Record<string, string>;
  onChange: (part: Partial<Arm>) => void;
}

function ArmFields({ arm, bases, onChange }: ArmFieldsProps): ReactNode {
  const usual = arm.base ? "As its base" : "As usual";
  const extra = arm.extraDamage?.[0];
  const setExtra = (...harm: Harm[]): void =>
    onChange({ extraDamage: replaced(arm.extraDamage, 0, ...harm) });
  return (
    <>
      <TextBox
        label="Weapon's name"
        value={arm.name}
        onChange={(name = "") => onChange({ name })}
      />
      <BoxRow>
        <OptionalBox
          label="Base weapon"
          none="None"
          value={arm.base}
          options={bases}
          onChange={(base) => onChange({ base })}
        />
        <NumberBox
          label="Magic bonus"
          placeholder="None"
          value={arm.bonus}
          onChange={(bonus) => onChange({ bonus })}
        />
        <TextBox
          label="Damage dice"
          placeholder={arm.base ? usual : "1d8"}
          value={arm.damage}
          onChange={(damage) => onChange({ damage })}
        />
        <OptionalBox
          label="Damage type"
          none={arm.base ? usual : "No type"}
          value={arm.damageType}
          options={DAMAGE_TYPE_WORDS}
          onChange={(damageType) => onChange({ damageType })}
        />
        <OptionalBox
          label="Reach"
          none={usual}
          value={arm.kind}
          options={KIND_WORDS}
          onChange={(kind) => onChange({ kind })}
        />
        <OptionalBox
          label="Ability"
          none={usual}
          value={arm.ability}
          options={ABILITY_WORDS}
          onChange={(ability) => onChange({ ability })}
        />
        <TextBox
          label="Extra damage"
          placeholder="None"
          value={extra?.dice}
          onChange={(dice) => setExtra(...(dice ? [{ ...extra, dice }] : []))}
        />
        {extra && (
          <OptionalBox
            label="Extra damage type"
            none="No type"
            value={extra.type}
            options={DAMAGE_TYPE_WORDS}
            onChange={(type) => setExtra({ ...extra, type })}
          />
        )}
      </BoxRow>
      <Checkbox
        label={arm.base ? "Proficient, whatever my class" : "Proficient"}
        checked={arm.isProficient ?? !arm.base}
        onChange={(isOn) => onChange({ isProficient: isOn === !arm.base ? undefined : isOn })}
      />
    </>
  );
}
