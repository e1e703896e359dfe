import { X } from "lucide-react";
import type { ReactNode } from "react";

import { IconButton } from "../../forms/Button";
import { Checkbox } from "../../forms/Checkbox";
import { BoxRow, OptionalBox } from "../fields/Boxes";
import { namesById, toggled } from "../fields/lists";
import { Arms, attackWords } from "../own/Arms";
import type { DraftProps } from "./draft";
import { weaponsFor } from "./editionOptions";
import { NumberField } from "./NumberField";

export function GearFields(props: DraftProps): ReactNode {
  const { draft, options, onChange } = props;
  const is5e = draft.ruleset === "5e";
  return (
    <>
      <BoxRow>
        {is5e && (
          <OptionalBox
            label="Armor worn"
            none="No armor"
            value={draft.build?.armor}
            options={namesById(options.fifthEdition.armor)}
            onChange={(armor) => onChange({ build: { armor } })}
          />
        )}
        <NumberField {...props} field="armorBonus" whenEmpty="None" />
        {is5e && (
          <Checkbox
            label="Shield"
            checked={!!draft.build?.hasShield}
            onChange={(isOn) => onChange({ build: { hasShield: isOn || undefined } })}
          />
        )}
      </BoxRow>
      <Weapons {...props} />
      {is5e && <Arms {...props} />}
    </>
  );
}

function Weapons({ draft, options, preview, onChange }: DraftProps): ReactNode {
  const carried = draft.weapons ?? [];
  const weapons = weaponsFor(draft, options);
  const toggle = (id: string): void => onChange({ weapons: toggled(carried, id) });

  return (
    <div className="space-y-2">
      <ul>
        {carried.map((id) => {
          const name = weapons.find((weapon) => weapon.id === id)?.name ?? id;
          const attack = preview?.sheet.attacks.find((each) => each.name === name);
          return (
            <li key={id} className="flex items-center gap-2 border-b text-sm">
              <span className="flex-1">{name}</span>
              <span className="text-muted tabular-nums">{attack && attackWords(attack)}</span>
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
        {weapons
          .filter(({ id }) => !carried.includes(id))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </select>
    </div>
  );
}
