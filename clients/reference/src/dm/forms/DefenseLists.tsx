import type { ReactNode } from "react";

import type { Defenses } from "../../../connection";
import { DAMAGE_TYPE_WORDS } from "../../controls/forms/vocabulary";
import { ChipList } from "./ChipList";

const KINDS: Record<keyof Defenses, string> = {
  immunities: "Immune to",
  resistances: "Resistant to",
  vulnerabilities: "Vulnerable to",
};

export const NO_DEFENSES: Defenses = { immunities: [], resistances: [], vulnerabilities: [] };

interface DefenseListsProps {
  defenses: Defenses;
  onChange: (defenses: Defenses) => void;
}

export function DefenseLists({ defenses, onChange }: DefenseListsProps): ReactNode {
  return (Object.keys(KINDS) as (keyof Defenses)[]).map((kind) => (
    <ChipList
      key={kind}
      label={KINDS[kind]}
      removal={`No longer ${KINDS[kind].toLowerCase()}`}
      words={DAMAGE_TYPE_WORDS}
      chosen={defenses[kind]}
      onChange={(types) => onChange({ ...defenses, [kind]: types })}
    />
  ));
}
