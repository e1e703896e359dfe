import type { Condition } from "../../../connection";
import { CONDITION_LOOKS, CONDITIONS } from "../../controls/combatant/conditions";

export const CONDITION_WORDS = Object.fromEntries(
  CONDITIONS.map((condition) => [condition, CONDITION_LOOKS[condition].label]),
) as Record<Condition, string>;
