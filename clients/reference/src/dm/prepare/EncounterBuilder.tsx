import { useId, type FormEvent, type ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { useAttempt } from "../../controls/rejections/useAttempt";
import { useConnection } from "../../controls/table/useTable";
import { Discard } from "../forms/Discard";
import { TextField } from "../forms/TextField";
import { BestiaryBrowser } from "./BestiaryBrowser";
import { DifficultyMethodSwitch } from "./DifficultyMethodSwitch";
import { DraftDifficulty } from "./DraftDifficulty";
import {
  groupLabels,
  nameOf,
  toFoeGroup,
  withCreature,
  type EncounterDraft,
  type GroupDraft,
} from "./encounterDraft";
import { FoeList } from "./FoeList";

interface EncounterBuilderProps {
  draft: EncounterDraft;
  onChange: (change: (draft: EncounterDraft) => EncounterDraft) => void;
  /** It has been saved or discarded. */
  onDone: () => void;
}

export function EncounterBuilder({ draft, onChange, onDone }: EncounterBuilderProps): ReactNode {
  const { name, groups } = draft;
  const formId = useId();
  const connection = useConnection();
  const { attempt, busy, rejection } = useAttempt(groupLabels(groups));
  const usualName = groups[0] ? nameOf(groups[0]) : "";

  const changeGroups = (change: (groups: GroupDraft[]) => GroupDraft[]): void =>
    onChange((now) => ({ ...now, groups: change(now.groups) }));

  function save(event: FormEvent): void {
    event.preventDefault();
    // One that was deleted on another device meanwhile is saved as a new one.
    const isKept = draft.encounterId && connection.state.view?.encounters?.[draft.encounterId];
    void attempt(async () => {
      await connection.send({
        type: "SaveEncounter",
        encounterId: isKept ? draft.encounterId : undefined,
        name: name.trim() || usualName,
        groups: groups.map(toFoeGroup),
      });
      onDone();
    });
  }

  return (
    <div
      className="grid grid-cols-1 gap-5 max-md:-m-1 max-md:auto-rows-max max-md:overflow-y-auto
        max-md:p-1 md:grid-cols-2 md:grid-rows-[4fr_3fr] lg:grid-cols-[11fr_8fr_9fr] lg:grid-rows-1"
    >
      <div className="flex min-h-0 min-w-0 flex-col gap-2 md:max-lg:row-span-2">
        <form id={formId} onSubmit={save}>
          <TextField
            data-autofocus
            label="Encounter's name"
            placeholder={usualName}
            value={name}
            onChange={(typed) => onChange((now) => ({ ...now, name: typed }))}
          />
        </form>
        <FoeList groups={groups} onChange={changeGroups} />
        <DraftDifficulty groups={groups} />
        <DifficultyMethodSwitch />
        <Rejection message={rejection} />
        <div className="flex items-center justify-between gap-2">
          <Discard hasWork={groups.length > 0} onDiscard={onDone} />
          <Button type="submit" form={formId} variant="primary" disabled={busy || !groups.length}>
            Save encounter
          </Button>
        </div>
      </div>
      <BestiaryBrowser
        onAdd={(creature, count) => changeGroups((all) => withCreature(all, creature, count))}
      />
    </div>
  );
}
