import { useState, type ReactNode } from "react";

import type { Command } from "../../../connection";
import { Chip } from "../../controls/character/Chip";
import { Button } from "../../controls/forms/Button";
import { ChipRow } from "../../controls/forms/ChipRow";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import { targetsFor, type Likely } from "./likelyTargets";
import { RealDice, type DieToType, type Typed } from "./RealDice";
import { Targets } from "./Targets";
import { useRealDice } from "./useRealDice";

export interface AimingWords {
  use: string;
  split: string;
}

const ACTION_WORDS: AimingWords = { use: "Use it", split: "Split the attacks" };

interface AimingProps {
  actorId: string;
  likely: Likely;
  /** How many may be chosen at once. */
  mostTargets: number;
  /** Attacks that may each have a target of their own. */
  attacks: string[];
  /** An area takes any number, who may be none. */
  isArea?: boolean;
  /** Those who are chosen to begin with. */
  startsWith?: string[];
  words?: AimingWords;
  diceFor: (targetCount: number) => DieToType[];
  commandFor: (targetIds: string[], typed: Typed) => Command;
  onSent?: () => void;
}

/** Whom to. The tap that completes the choice sends it, after any real dice are typed. */
export function Aiming(props: AimingProps): ReactNode {
  const { actorId, likely, mostTargets, attacks, diceFor, commandFor, onSent } = props;
  const { isArea = false, startsWith = [], words = ACTION_WORDS } = props;
  const { send, busy, rejection } = useCommand();
  const combatants = useView((view) => view.combatants);
  const [hasRealDice, toggleRealDice] = useRealDice();
  const [wantsSplit, setSplit] = useState(false);
  const [picked, setPicked] = useState(startsWith);
  const [typingFor, setTypingFor] = useState<string[]>();
  const isSplit = wantsSplit && attacks.length > 1;
  const isSeveral = attacks.length === 0 && (isArea || mostTargets > 1);
  const chosen = picked
    .filter((id) => combatants[id])
    .slice(0, isSplit ? attacks.length - 1 : mostTargets);
  const hasDice = diceFor(1).some(({ kind }) => kind !== "spent");
  const toType = (targetIds: string[]): DieToType[] =>
    diceFor(targetIds.length).filter(({ kind }) => hasRealDice || kind === "spent");
  const likelyIds = targetsFor(combatants, actorId, likely).likely.map(([id]) => id);
  const offersAll = isSeveral && likelyIds.length > 1 && likelyIds.length <= mostTargets;
  const areAllChosen = likelyIds.every((id) => chosen.includes(id));

  async function finish(targetIds: string[], typed: Typed): Promise<void> {
    setTypingFor(undefined);
    if (await send(commandFor(targetIds, typed))) onSent?.();
  }

  function aimAt(targetIds: string[]): void {
    if (toType(targetIds).length > 0) setTypingFor(targetIds);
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

  function toggleAll(): void {
    const unlikely = chosen.filter((id) => !likelyIds.includes(id));
    setPicked(areAllChosen ? unlikely : [...likelyIds, ...unlikely]);
  }

  let question = attacks.length > 1 ? "All at whom?" : "At whom?";
  if (isSplit) question = `${attacks[chosen.length]}, ${chosen.length + 1} of ${attacks.length}`;
  if (isSeveral) {
    const isLimited = mostTargets < Object.keys(combatants).length;
    question = isLimited ? `Choose up to ${mostTargets}` : "Choose everyone it reaches";
  }

  return (
    <>
      {(hasDice || attacks.length > 1 || offersAll) && (
        <ChipRow label="How">
          {attacks.length > 1 && (
            <Chip isOn={isSplit} onPress={toggleSplit}>
              {words.split}
            </Chip>
          )}
          {offersAll && (
            <Chip isOn={areAllChosen} onPress={toggleAll}>
              All {likelyIds.length} {likely}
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
            likely={likely}
            isFull={isSeveral && chosen.length >= mostTargets}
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
          disabled={busy || (isSeveral && !isArea && chosen.length === 0)}
          onClick={() => aimAt(chosen)}
        >
          {isSeveral ? `${words.use} on ${chosen.length || "nobody"}` : words.use}
        </Button>
      )}
      {typingFor && (
        <RealDice
          dice={toType(typingFor)}
          onDone={(typed) => void finish(typingFor, typed)}
          onClose={() => setTypingFor(undefined)}
        />
      )}
    </>
  );
}
