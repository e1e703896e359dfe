import { Plus } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { useView } from "../../controls/table/useTable";
import { DifficultyGauge } from "./DifficultyGauge";
import { DifficultyMethodSwitch } from "./DifficultyMethodSwitch";
import { draftOf, EMPTY_DRAFT, type EncounterDraft } from "./encounterDraft";
import { PreparedEncounter } from "./PreparedEncounter";

const alphabet = new Intl.Collator(undefined, { numeric: true });

interface EncounterListProps {
  onBuild: (draft: EncounterDraft) => void;
  onRehearse: (encounterId: string) => void;
  onDeployed: () => void;
}

export function EncounterList({ onBuild, onRehearse, onDeployed }: EncounterListProps): ReactNode {
  const difficulty = useView((view) => view.difficulty);
  const encounters = Object.entries(useView((view) => view.encounters) ?? {});
  encounters.sort(([, one], [, other]) => alphabet.compare(one.name, other.name));

  return (
    <div className="space-y-3">
      <section aria-label="On the table now" className="space-y-1 border-b pb-4">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h3 className="eyebrow">On the table now</h3>
          <DifficultyMethodSwitch />
        </div>
        {difficulty && <DifficultyGauge difficulty={difficulty} />}
      </section>
      <div className="flex items-center justify-between gap-2">
        <h3 className="eyebrow">Prepared</h3>
        <Button data-autofocus variant="primary" icon={Plus} onClick={() => onBuild(EMPTY_DRAFT)}>
          New encounter
        </Button>
      </div>
      <ul aria-label="Prepared encounters" className="space-y-2">
        {encounters.map(([id, encounter]) => (
          <PreparedEncounter
            key={id}
            encounterId={id}
            encounter={encounter}
            onRehearse={() => onRehearse(id)}
            onEdit={() => onBuild(draftOf(id, encounter))}
            onDeployed={onDeployed}
          />
        ))}
      </ul>
      <p className="text-sm leading-6 text-muted">
        {encounters.length === 0
          ? "Build a fight ahead of time. Players see nothing of it until you start it."
          : "Starting one replaces the foes on the table and asks the party for initiative."}
      </p>
    </div>
  );
}
