import { Coins, NotebookText } from "lucide-react";
import type { ReactNode } from "react";

import type { EncounterView } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import { treasureWords } from "../../controls/treasure/treasureWords";
import { ConfirmButton } from "../forms/ConfirmButton";
import { DifficultyWords } from "./DifficultyGauge";
import { draftOf, namingTheGone } from "./encounterDraft";

const TOUCHABLE = "pointer-coarse:min-h-10";
const MARK = "mt-0.5 size-4 shrink-0 text-muted";

interface PreparedEncounterProps {
  encounterId: string;
  encounter: EncounterView;
  onRehearse: () => void;
  onEdit: () => void;
  onDeployed: () => void;
}

export function foeWords({ groups = [], groupNames }: EncounterView): string {
  const words = groups.map(({ count, hidden }, index) => {
    const times = count > 1 ? `${count} × ` : "";
    return `${times}${groupNames[index]}${hidden ? " (hidden)" : ""}`;
  });
  return words.join(", ");
}

export function PreparedEncounter(props: PreparedEncounterProps): ReactNode {
  const { encounterId, encounter, onRehearse, onEdit, onDeployed } = props;
  const isInCombat = useView((view) => view.round > 0);
  const afterStepId = useView((view) => view.undoStepId);
  const { send, busy, rejection, dismiss } = useCommand();

  async function deploy(type: "StartEncounter" | "SendReinforcements"): Promise<void> {
    if (!busy && (await send({ type, encounterId, afterStepId }))) onDeployed();
  }

  const look = (isLikeliest: boolean): Parameters<typeof Button>[0] => ({
    variant: isLikeliest ? "outline" : "ghost",
    size: "small",
    className: TOUCHABLE,
  });

  return (
    <li aria-label={encounter.name} className="space-y-1 rounded-xl bg-raised/60 p-3">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4 text-sm">
        <h4 className="min-w-0 font-display text-lg wrap-anywhere">{encounter.name}</h4>
        <DifficultyWords difficulty={encounter.difficulty} />
      </div>
      <p className="text-sm wrap-anywhere text-muted">{foeWords(encounter)}</p>
      {encounter.notes && (
        <p className="flex gap-2 text-sm">
          <NotebookText role="img" aria-label="Notes" className={MARK} />
          <span className="line-clamp-2 wrap-anywhere">{encounter.notes}</span>
        </p>
      )}
      {encounter.treasure && (
        <p className="flex gap-2 text-sm">
          <Coins role="img" aria-label="Treasure" className={MARK} />
          <span className="line-clamp-2 wrap-anywhere">{treasureWords(encounter.treasure)}</span>
        </p>
      )}
      <div className="flex flex-wrap gap-1 pt-1">
        {isInCombat ? (
          <ConfirmButton
            confirmation="End this fight and start?"
            onConfirm={() => deploy("StartEncounter")}
          >
            Start
          </ConfirmButton>
        ) : (
          <Button {...look(true)} onClick={() => deploy("StartEncounter")}>
            Start
          </Button>
        )}
        <Button {...look(isInCombat)} onClick={() => deploy("SendReinforcements")}>
          Send as reinforcements
        </Button>
        <span className="flex-1" />
        <Button {...look(false)} onClick={onRehearse}>
          Rehearse
        </Button>
        <Button {...look(false)} onClick={onEdit}>
          Edit
        </Button>
        <ConfirmButton
          confirmation="Delete it?"
          onConfirm={() => send({ type: "DeleteEncounter", encounterId })}
        >
          Delete
        </ConfirmButton>
      </div>
      <Rejection
        message={namingTheGone(rejection, draftOf(encounterId, encounter).groups)}
        onDismiss={dismiss}
      />
    </li>
  );
}
