import { X } from "lucide-react";
import type { ReactNode } from "react";

import type { DamageType, Defenses } from "../../../connection";
import { Rejection } from "../../components/Rejection";
import { useCommand } from "../../table/useCommand";
import { CompactSelect } from "../controls/CompactSelect";
import { CHIP } from "../controls/TargetName";
import { DAMAGE_TYPE_WORDS } from "../controls/vocabulary";
import type { StatusProps } from "./Counters";

const KINDS: Record<keyof Defenses, string> = {
  immunities: "Immune to",
  resistances: "Resistant to",
  vulnerabilities: "Vulnerable to",
};
const NONE: Defenses = { immunities: [], resistances: [], vulnerabilities: [] };

export function DefensesEditor({ combatantId, combatant }: StatusProps): ReactNode {
  const { defenses = NONE } = combatant;
  const { send, rejection, dismiss } = useCommand();
  const set = (kind: keyof Defenses, types: DamageType[]): void =>
    void send({ type: "SetDefenses", combatantId, ...defenses, [kind]: types });

  return (
    <div className="space-y-2">
      <h3 className="eyebrow">Defenses</h3>
      {(Object.keys(KINDS) as (keyof Defenses)[]).map((kind) => (
        <div key={kind} className="flex items-start gap-2 text-sm">
          <span className="w-24 shrink-0 leading-8">{KINDS[kind]}</span>
          <div className="flex min-w-0 flex-1 flex-wrap gap-1.5">
            {defenses[kind].map((type) => (
              <button
                key={type}
                type="button"
                aria-label={`No longer ${KINDS[kind].toLowerCase()} ${type}`}
                className={CHIP}
                onClick={() =>
                  set(
                    kind,
                    defenses[kind].filter((each) => each !== type),
                  )
                }
              >
                {DAMAGE_TYPE_WORDS[type]}
                <X aria-hidden className="size-3.5 text-muted" />
              </button>
            ))}
          </div>
          <CompactSelect
            label={KINDS[kind]}
            value=""
            options={{ "": "Add", ...DAMAGE_TYPE_WORDS }}
            className="w-16 shrink-0"
            onChange={(type) => type && set(kind, [...new Set([...defenses[kind], type])])}
          />
        </div>
      ))}
      <Rejection message={rejection} onDismiss={dismiss} />
    </div>
  );
}
