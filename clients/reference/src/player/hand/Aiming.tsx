import { useState, type ReactNode } from "react";

import type { Command } from "../../../connection";
import { Chip } from "../../controls/character/Chip";
import { Button } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import { ChipRow } from "./ChoiceChips";
import { RealDice, type DieToType, type Typed } from "./RealDice";
import { Targets } from "./Targets";
import { useRealDice } from "./useRealDice";

interface AimingProps {
  actorId: string;
  isHostile: boolean;
  /** How many may be chosen at once. */
  mostTargets: number;
  /** Attacks that may each have a target of their own. */
  attacks: string[];
  diceFor: (targetCount: number) => DieToType[];
  commandFor: (targetIds: string[], typed: Typed) => Command;
  onSent?: () => void;
}

/** Whom to. The tap that completes the choice sends it, after any real dice are typed. */
export function Aiming(props: AimingProps): ReactNode {
  const { actorId, isHostile, mostTargets, attacks, diceFor, commandFor, onSent } = props;
  const { send, busy, rejection } = useCommand();
  const combatants = useView((view) => view.combatants);
  const [hasRealDice, toggleRealDice] = useRealDice();
  const [wantsSplit, setSplit] = useState(false);
  const [picked, setPicked] = useState<string[]>([]);
  const [typingFor, setTypingFor] = useState<string[]>();
  const isSplit = wantsSplit && attacks.length > 1;
  const isSeveral = attacks.length === 0 && mostTargets > 1;
  const chosen = picked
    .filter((id) => combatants[id])
    .slice(0, isSplit ? attacks.length - 1 : mostTargets);
  const hasDice = diceFor(1).length > 0;

  async function finish(targetIds: string[], typed: Typed): Promise<void> {
    setTypingFor(undefined);
    if (await send(commandFor(targetIds, typed))) onSent?.();
  }

  function aimAt(targetIds: string[]): void {
    if (hasRealDice && hasDice) setTypingFor(targetIds);
    else void finish(targetIds, {});
  }

  function press(id: string): void {
    if (isSeveral) {
      setPicked(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
    } else if (!isSplit) aimAt([id]);
    else if (chosen.length + 1 < attacks.length) setPicked([...chosen, id]);
    else aimAt([...chosen, id]);
  }

  function toggleSplit(): void {
    setSplit(!isSplit);
    setPicked([]);
  }

  let question = attacks.length > 1 ? "All at whom?" : "At whom?";
  if (isSplit) question = `${attacks[chosen.length]}, ${chosen.length + 1} of ${attacks.length}`;
  if (isSeveral) question = "Choose everyone it reaches";

  return (
    <>
      {(hasDice || attacks.length > 1) && (
        <ChipRow label="How">
          {attacks.length > 1 && (
            <Chip isOn={isSplit} onPress={toggleSplit}>
              Split the attacks
            </Chip>
          )}
          {hasDice && (
            <Chip isOn={hasRealDice} onPress={toggleRealDice}>
              Real dice
            </Chip>
          )}
        </ChipRow>
      )}
      <Rejection message={rejection} />
      {mostTargets > 0 && (
        <>
          <p role="status" className="eyebrow truncate pt-2">
            {question}
          </p>
          <Targets
            actorId={actorId}
            isHostile={isHostile}
            chosenIds={isSeveral || isSplit ? chosen : undefined}
            disabled={busy}
            onPress={press}
          />
        </>
      )}
      {(isSeveral || mostTargets === 0) && (
        <Button
          variant="primary"
          size="large"
          className="sticky bottom-2 w-full"
          disabled={busy || (isSeveral && chosen.length === 0)}
          onClick={() => aimAt(chosen)}
        >
          {isSeveral ? `Use it on ${chosen.length}` : "Use it"}
        </Button>
      )}
      {typingFor && (
        <RealDice
          dice={diceFor(typingFor.length)}
          onDone={(typed) => void finish(typingFor, typed)}
          onClose={() => setTypingFor(undefined)}
        />
      )}
    </>
  );
}
