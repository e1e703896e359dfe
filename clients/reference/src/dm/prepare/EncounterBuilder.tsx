import { useId, useState, type FormEvent, type ReactNode } from "react";

import { BothVersions } from "../../controls/drafts/BothVersions";
import { differences } from "../../controls/drafts/differences";
import type { DraftKeeper } from "../../controls/drafts/useDraft";
import { Button } from "../../controls/forms/Button";
import { Switcher } from "../../controls/forms/Switcher";
import { Rejection } from "../../controls/rejections/Rejection";
import { useAttempt } from "../../controls/rejections/useAttempt";
import { useConnection, useView } from "../../controls/table/useTable";
import { Discard } from "../forms/Discard";
import { TextField } from "../forms/TextField";
import { RehearsalDetails } from "../rehearsal/RehearsalDetails";
import { RehearsalSummary } from "../rehearsal/RehearsalSummary";
import { useRehearsal } from "../rehearsal/useRehearsal";
import { toTreasure } from "../treasure/treasureDraft";
import { BestiaryBrowser } from "./BestiaryBrowser";
import { DraftDifficulty } from "./DraftDifficulty";
import {
  contentsOf,
  draftOf,
  encounterLabels,
  hasWork,
  namingTheGone,
  nameOf,
  savedPartOf,
  toFoeGroup,
  withCreature,
  type EncounterDraft,
  type GroupDraft,
} from "./encounterDraft";
import { FoeList } from "./FoeList";
import { NotesAndTreasure } from "./NotesAndTreasure";

const PAGES = { foes: "Foes", notes: "Notes and treasure" };
const SIDES = { bestiary: "Bestiary", rehearsal: "Details" };

interface EncounterBuilderProps {
  draft: EncounterDraft;
  onChange: (change: (draft: EncounterDraft) => EncounterDraft) => void;
  keeper: DraftKeeper;
}

export function EncounterBuilder({ draft, onChange, keeper }: EncounterBuilderProps): ReactNode {
  const { encounterId = "", name, groups, was } = draft;
  const formId = useId();
  const [page, setPage] = useState<keyof typeof PAGES>("foes");
  const [side, setSide] = useState<keyof typeof SIDES>("bestiary");
  const showsDetails = page === "foes" && side === "rehearsal";
  const rehearsing = useRehearsal(groups);
  const connection = useConnection();
  const { attempt, busy, rejection, dismiss } = useAttempt(encounterLabels(groups));
  const usualName = groups[0] ? nameOf(groups[0]) : "";
  const saved = useView((view) => view.encounters?.[encounterId]);
  const theirs = saved && draftOf(encounterId, saved);
  const isEditedElsewhere = saved && was && differences(savedPartOf(saved), was).length > 0;
  const disputed =
    theirs && isEditedElsewhere ? differences(contentsOf(theirs), contentsOf(draft)) : [];

  const changeGroups = (change: (groups: GroupDraft[]) => GroupDraft[]): void =>
    onChange((now) => ({ ...now, groups: change(now.groups) }));

  function save(): void {
    void attempt(async () => {
      const command = keeper.sendingAs({
        type: "SaveEncounter",
        // One that was deleted on another device meanwhile is saved as a new one.
        encounterId: saved && encounterId,
        name: name.trim() || usualName,
        groups: groups.map(toFoeGroup),
        notes: draft.notes.trim(),
        treasure: toTreasure(draft.treasure),
        was: saved && savedPartOf(saved),
      });
      await connection.send(command);
      keeper.discard();
    });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    save();
  }

  return (
    <div
      className="grid grid-cols-1 gap-5 max-md:-m-1 max-md:auto-rows-max max-md:overflow-y-auto
        max-md:p-1 md:grid-cols-2 md:grid-rows-[4fr_3fr] lg:grid-cols-[11fr_8fr_9fr] lg:grid-rows-1"
    >
      <div className="flex min-h-0 min-w-0 flex-col gap-1.5 md:max-lg:row-span-2">
        <div className="flex flex-wrap items-end gap-2">
          <form id={formId} className="min-w-40 flex-1" onSubmit={submit}>
            <TextField
              data-autofocus
              label="Encounter's name"
              placeholder={usualName}
              value={name}
              onChange={(typed) => onChange((now) => ({ ...now, name: typed }))}
            />
          </form>
          <Switcher label="Part of the encounter" value={page} options={PAGES} onChange={setPage} />
        </div>
        {page === "foes" ? (
          <>
            <FoeList groups={groups} onChange={changeGroups} />
            <DraftDifficulty groups={groups} />
            <div className="border-t pt-2">
              <RehearsalSummary rehearsing={rehearsing}>
                <Switcher
                  label="Beside the encounter"
                  value={side}
                  options={SIDES}
                  onChange={setSide}
                />
              </RehearsalSummary>
            </div>
          </>
        ) : (
          <NotesAndTreasure
            draft={draft}
            onChange={(part) => onChange((now) => ({ ...now, ...part }))}
          />
        )}
        {theirs && disputed.length > 0 && !busy && (
          <BothVersions
            what="this encounter"
            differences={disputed}
            onKeepMine={save}
            onTakeTheirs={() => {
              onChange(() => theirs);
              dismiss();
            }}
          />
        )}
        <Rejection message={namingTheGone(rejection, groups)} />
        <div className="flex items-center justify-between gap-2">
          <Discard hasWork={hasWork(draft)} onDiscard={keeper.discard} />
          <Button
            type="submit"
            form={formId}
            variant="primary"
            disabled={busy || !groups.length || disputed.length > 0}
          >
            Save encounter
          </Button>
        </div>
      </div>
      {showsDetails && (
        <RehearsalDetails rehearsing={rehearsing} className="md:max-lg:row-span-2 lg:col-span-2" />
      )}
      {/* It is only hidden, so that the search outlasts a look at the rehearsal. */}
      <div className={showsDetails ? "hidden" : "contents"}>
        <BestiaryBrowser
          onAdd={(creature, count) => {
            setPage("foes");
            changeGroups((all) => withCreature(all, creature, count));
          }}
        />
      </div>
    </div>
  );
}
