import { useState } from "react";

import type { Command } from "../../../../connection";
import { useCommand } from "../../table/useCommand";
import type { ShownRoll } from "./RollLine";
import { useExplanations } from "./useExplanations";

export type D20Command = Extract<Command, { type: "RollSave" | "RollCheck" | "RollAttack" }>;
type RollFigure = Extract<Command, { type: "RollFigure" }>;
export type RollWay = "normal" | "advantage" | "disadvantage" | "typed";

export interface Roller {
  way: RollWay;
  setWay(way: RollWay): void;
  /** Rolls in the chosen way. For a real die, it first waits for the face. */
  rollD20(label: string, command: D20Command): void;
  /** Likewise, for a roll that knows no advantage. */
  rollFigure(label: string, command: RollFigure, sides: number): void;
  roll(label: string, command: Command): void;
  awaitingFace?: { label: string; command: D20Command | RollFigure; sides: number };
  stopAwaiting(): void;
  last?: ShownRoll & { command: Command; count: number };
  rejection?: string;
}

/** The rolls of one sheet. Advantage holds for one roll, and real dice until they are put away. */
export function useSheetRoller(): Roller {
  const [way, setWay] = useState<RollWay>("normal");
  const [awaitingFace, setAwaitingFace] = useState<Roller["awaitingFace"]>();
  const [last, setLast] = useState<Roller["last"]>();
  const { ask, rejection } = useCommand();
  const explain = useExplanations();

  function roll(label: string, command: Command): void {
    void ask(command).then((result) => {
      if (!result) return;
      const shown = { ...result, label, command, explanation: explain(result) };
      setLast((before) => ({ ...shown, count: (before?.count ?? 0) + 1 }));
    });
  }

  function rollD20(label: string, command: D20Command): void {
    if (way === "typed") return setAwaitingFace({ label, command, sides: 20 });
    roll(label, { ...command, mode: way });
    setWay("normal");
  }

  function rollFigure(label: string, command: RollFigure, sides: number): void {
    if (way === "typed") setAwaitingFace({ label, command, sides });
    else roll(label, command);
  }

  const stopAwaiting = (): void => setAwaitingFace(undefined);
  return { way, setWay, rollD20, rollFigure, roll, awaitingFace, stopAwaiting, last, rejection };
}
