import { BookOpen } from "lucide-react";
import { useState, type ReactNode } from "react";

import { useDraft } from "../../controls/drafts/useDraft";
import { Dialog } from "../../controls/page/Dialog";
import { useView } from "../../controls/table/useTable";
import { HeaderButton } from "../header/HeaderButton";
import { PreparedRehearsal } from "../rehearsal/PreparedRehearsal";
import { EncounterBuilder } from "./EncounterBuilder";
import type { EncounterDraft } from "./encounterDraft";
import { EncounterList } from "./EncounterList";

/** The draft is kept here, so that closing the dialog to tend the fight loses nothing. */
export function EncountersButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [draft, setDraft, keeper] = useDraft<EncounterDraft | undefined>("encounter", undefined);
  const [rehearsedId, setRehearsedId] = useState("");
  const rehearsed = useView((view) => view.encounters?.[rehearsedId]);

  function close(): void {
    setOpen(false);
    setRehearsedId("");
  }

  return (
    <>
      <HeaderButton action="encounters" icon={BookOpen} onClick={() => setOpen(true)}>
        Encounters
      </HeaderButton>
      {isOpen && !draft && !rehearsed && (
        <Dialog title="Encounters" wide onClose={close}>
          <EncounterList onBuild={setDraft} onRehearse={setRehearsedId} onDeployed={close} />
        </Dialog>
      )}
      {isOpen && !draft && rehearsed && (
        <Dialog title={rehearsed.name} full onClose={close}>
          <PreparedRehearsal
            encounterId={rehearsedId}
            encounter={rehearsed}
            onBack={() => setRehearsedId("")}
          />
        </Dialog>
      )}
      {isOpen && draft && (
        <Dialog title={draft.encounterId ? "Edit encounter" : "New encounter"} full onClose={close}>
          <EncounterBuilder
            draft={draft}
            onChange={(change) => setDraft((now) => now && change(now))}
            keeper={keeper}
          />
        </Dialog>
      )}
    </>
  );
}
