import { Copy, Pencil, Swords } from "lucide-react";
import type { ReactNode } from "react";

import type { Creature } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { useAttempt } from "../../controls/rejections/useAttempt";
import { useConnection } from "../../controls/table/useTable";
import { ConfirmButton } from "../forms/ConfirmButton";
import { CreaturePreview } from "../statBlock/CreaturePreview";
import { draftOfCopy, draftOfOwn, type CreatureDraft } from "./editor/creatureDraft";
import { useLibrary } from "./useLibrary";

// Without their icons, the buttons fit one line of a tablet.
const NARROWING = "max-xl:px-2.5 max-xl:*:hidden";

interface CreatureCardProps {
  creature: Creature;
  isOwn: boolean;
  onEdit: (draft: CreatureDraft) => void;
  onDeleted: () => void;
  onDeployed: () => void;
}

export function CreatureCard(props: CreatureCardProps): ReactNode {
  const { creature, isOwn, onEdit, onDeleted, onDeployed } = props;
  const library = useLibrary();
  const connection = useConnection();
  const { attempt, busy, rejection } = useAttempt();

  async function remove(): Promise<void> {
    await library.delete(creature.id);
    onDeleted();
  }

  // The list may be older than the stored creature.
  async function edit(): Promise<void> {
    const stored = await library.versioned(creature.id);
    onEdit(draftOfOwn(stored.creature, stored.version));
  }

  async function deploy(): Promise<void> {
    await connection.send({ type: "AddCombatant", side: "foe", creatureId: creature.id });
    onDeployed();
  }

  return (
    <CreaturePreview creature={creature}>
      <div className="flex flex-wrap items-center justify-end gap-1.5">
        {isOwn && (
          <ConfirmButton confirmation="Delete for good?" onConfirm={() => void attempt(remove)}>
            Delete
          </ConfirmButton>
        )}
        <Button icon={Copy} className={NARROWING} onClick={() => onEdit(draftOfCopy(creature))}>
          Copy
        </Button>
        {isOwn && (
          <Button icon={Pencil} className={NARROWING} onClick={() => void attempt(edit)}>
            Edit
          </Button>
        )}
        <Button
          icon={Swords}
          className={NARROWING}
          disabled={busy}
          onClick={() => void attempt(deploy)}
        >
          Add to fight
        </Button>
      </div>
      <Rejection message={rejection} className="w-full" />
    </CreaturePreview>
  );
}
