import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";

import type { EncounterView } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { DifficultyGauge } from "../prepare/DifficultyGauge";
import { draftOf } from "../prepare/encounterDraft";
import { foeWords } from "../prepare/PreparedEncounter";
import { RehearsalDetails } from "./RehearsalDetails";
import { RehearsalSummary } from "./RehearsalSummary";
import { useRehearsal } from "./useRehearsal";

interface PreparedRehearsalProps {
  encounterId: string;
  encounter: EncounterView;
  onBack: () => void;
}

/** A saved encounter against the party as it is now. */
export function PreparedRehearsal(props: PreparedRehearsalProps): ReactNode {
  const { encounterId, encounter, onBack } = props;
  const rehearsing = useRehearsal(draftOf(encounterId, encounter).groups);
  return (
    <div
      className="grid grid-cols-1 gap-5 max-md:-m-1 max-md:auto-rows-max max-md:overflow-y-auto
        max-md:p-1 md:grid-rows-[auto_minmax(0,1fr)] lg:grid-cols-[11fr_17fr] lg:grid-rows-1"
    >
      <div className="flex min-w-0 flex-col gap-3">
        <div className="flex items-start justify-between gap-3">
          <p className="line-clamp-3 pt-2 wrap-anywhere lg:line-clamp-8">{foeWords(encounter)}</p>
          <Button data-autofocus icon={ArrowLeft} onClick={onBack}>
            All encounters
          </Button>
        </div>
        <DifficultyGauge difficulty={encounter.difficulty} />
        <div className="border-t pt-1">
          <RehearsalSummary rehearsing={rehearsing} />
        </div>
      </div>
      <RehearsalDetails rehearsing={rehearsing} />
    </div>
  );
}
