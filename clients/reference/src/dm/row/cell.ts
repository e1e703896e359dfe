import type { CombatantView } from "../../../connection";
import type { RefusableSender } from "../../controls/table/useRefusableCommand";

/** What each part of a row is given. They share a sender, whose rejection the row shows. */
export interface CellProps {
  combatantId: string;
  combatant: CombatantView;
  sender: RefusableSender;
}

/** A small square control, larger under a finger. */
export const ROW_BUTTON = `flex size-7 shrink-0 items-center justify-center rounded-md
  hover:bg-line pointer-coarse:h-10 pointer-coarse:w-8`;
