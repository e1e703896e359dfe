import { Check, Lock, X } from "lucide-react";
import type { ReactNode } from "react";

import type { Roll } from "../../../connection";
import { Button, IconButton } from "../../controls/forms/Button";
import { withMinus } from "../../controls/forms/wholeNumber";
import { useCombatant } from "../../controls/table/useTable";
import { Consequences, Note } from "./Consequences";
import { DamageDealer } from "./DamageDealer";
import type { DiceRolled, SaveResolved, TrayCard } from "./trayCards";

const MOST_FACES = 20;

interface RollCardProps {
  card: TrayCard;
  onHoldDamage: (holds: boolean) => void;
  onDismiss: () => void;
}

export function RollCard({ card, onHoldDamage, onDismiss }: RollCardProps): ReactNode {
  const { rollerId, rolls, saves, consequences, notes, isSettled, holdsDamage } = card;
  const isSave = ({ combatantId, damage = [] }: DiceRolled): boolean =>
    damage.length === 0 && saves.some((save) => save.combatantId === combatantId);
  const others = rolls.filter((rolled) => !isSave(rolled));
  const last = rolls.at(-1);
  const couldBeDamage = last && !isSettled && (Boolean(last.damage?.length) || !last.label);

  return (
    <div className="animate-appear space-y-1.5 border-t py-2 pr-1.5 pl-3">
      <div className="flex items-start gap-2">
        <div className="flex min-h-8 min-w-0 flex-1 flex-wrap items-center gap-x-5 gap-y-1 text-sm">
          {others.map((rolled, place) => (
            <Result
              key={place}
              rolled={rolled}
              isNamed={place === 0 || rolled.combatantId !== others[place - 1]!.combatantId}
            />
          ))}
          {saves.map((save, place) => (
            <SaveOutcome
              key={place}
              save={save}
              total={rolls.find((each) => isSave(each) && each.combatantId === save.combatantId)}
            />
          ))}
          <Consequences events={consequences} />
          {notes.map((note, place) => (
            <Note key={place} note={note} />
          ))}
        </div>
        {couldBeDamage && !holdsDamage && (
          <Button variant="ghost" size="small" onClick={() => onHoldDamage(true)}>
            Deal as damage
          </Button>
        )}
        <IconButton label="Dismiss the roll" icon={X} size="small" onClick={onDismiss} />
      </div>
      {last && holdsDamage && (
        <DamageDealer rolled={last} sourceId={rollerId} onDealt={() => onHoldDamage(false)} />
      )}
    </div>
  );
}

function facesWords({ expression, dice }: Roll): string {
  if (dice.length === 0 || dice.length > MOST_FACES) return expression;
  const faces = dice.map(({ face, dropped }) => (dropped ? `(${face})` : face));
  return `${expression}: ${faces.join(" ")}`;
}

function Result({ rolled, isNamed }: { rolled: DiceRolled; isNamed: boolean }): ReactNode {
  const { combatantId, label, total, rolls, critical, secret, influences, explanation } = rolled;
  const roller = useCombatant(combatantId)?.name;
  return (
    <p className="min-w-0 wrap-anywhere">
      {isNamed && secret && (
        <Lock role="img" aria-label="Secret" className="mr-1.5 inline size-3.5 text-muted" />
      )}
      {isNamed && roller && <span className="font-semibold">{roller} · </span>}
      {label}{" "}
      <span className="text-lg leading-none font-bold text-accent tabular-nums">
        {withMinus(total)}
      </span>{" "}
      {critical && <span className="font-semibold text-bloodied">critical </span>}
      <span className="text-xs text-muted">{rolls.map(facesWords).join("; ")}</span>
      {influences.length > 0 && <span className="text-xs text-muted"> · {explanation}</span>}
    </p>
  );
}

function SaveOutcome({ save, total }: { save: SaveResolved; total?: DiceRolled }): ReactNode {
  const name = useCombatant(save.combatantId)?.name;
  const Icon = save.success ? Check : X;
  return (
    <p className="flex items-center gap-1">
      <Icon aria-hidden className={`size-4 ${save.success ? "text-healthy" : "text-danger"}`} />
      {name} {save.success ? "saves" : "fails"}
      {total && (
        <span title={total.explanation} className="text-muted tabular-nums">
          ({(total.influences.length > 0 && total.explanation) || withMinus(total.total)})
        </span>
      )}
    </p>
  );
}
