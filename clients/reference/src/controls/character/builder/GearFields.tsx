import { X } from "lucide-react";
import type { ReactNode } from "react";

import type { Sheet } from "../../../../connection";
import { IconButton } from "../../forms/Button";
import { signed } from "../../forms/wholeNumber";
import { toggled } from "./choices";
import { NUMBER_LABELS, type DraftProps, type TypedNumber } from "./draft";

/** Weapons, armor, special abilities, and the figures that a player may state. */
export function GearFields(props: DraftProps & { sheet?: Sheet }): ReactNode {
  const { draft, onChange } = props;
  return (
    <>
      <Weapons {...props} />
      <div className="grid grid-cols-2 gap-3 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
        <NumberField {...props} field="armorBonus" whenEmpty="None" />
        <NumberField {...props} field="speedOverride" whenEmpty="As usual" />
        <NumberField {...props} field="xp" whenEmpty="" />
        {draft.ruleset !== "5e" && <NumberField {...props} field="rolledHp" whenEmpty="Roll it" />}
      </div>
      <label className="flex flex-col gap-2">
        <span className="eyebrow">Special abilities</span>
        <textarea
          rows={3}
          value={draft.specialAbilities}
          placeholder="One on each line"
          className="field py-2"
          onChange={(event) => onChange({ specialAbilities: event.target.value })}
        />
      </label>
    </>
  );
}

function Weapons({ draft, options, sheet, onChange }: DraftProps & { sheet?: Sheet }): ReactNode {
  const carried = draft.weapons ?? [];
  const toggle = (id: string): void => onChange({ weapons: toggled(carried, id) });
  const offered = options.weapons
    .filter(({ id }) => !carried.includes(id))
    .sort((a, b) => a.name.localeCompare(b.name));

  return (
    <div className="space-y-2">
      <h3 className="eyebrow">Weapons</h3>
      <ul>
        {carried.map((id) => {
          const name = options.weapons.find((weapon) => weapon.id === id)?.name ?? id;
          const attack = sheet?.attacks.find(({ weapon }) => weapon === id);
          return (
            <li key={id} className="flex items-center gap-2 border-b text-sm">
              <span className="flex-1">{name}</span>
              <span className="text-muted tabular-nums">
                {attack && `${signed(attack.attackBonus)} to hit, ${attack.damage}`}
              </span>
              <IconButton label={`Remove ${name}`} icon={X} onClick={() => toggle(id)} />
            </li>
          );
        })}
      </ul>
      <select
        aria-label="Add a weapon"
        value=""
        className="field min-h-11 w-full"
        onChange={(event) => toggle(event.target.value)}
      >
        <option value="">Add a weapon…</option>
        {offered.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

function NumberField(props: DraftProps & { field: TypedNumber; whenEmpty: string }): ReactNode {
  const { draft, field, whenEmpty, onChange } = props;
  return (
    <label className="flex min-w-0 flex-col gap-2">
      <span className="eyebrow">{NUMBER_LABELS[field]}</span>
      <input
        inputMode="numeric"
        autoComplete="off"
        value={draft[field]}
        placeholder={whenEmpty}
        className="field min-h-11"
        onChange={(event) => onChange({ [field]: event.target.value })}
      />
    </label>
  );
}
