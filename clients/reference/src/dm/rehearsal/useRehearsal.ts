import { useEffect, useMemo, useRef, useState } from "react";

import type { FoeTargeting, Rehearsal, RehearsalRequest } from "../../../connection";
import { api } from "../../controls/api";
import { inWords } from "../../controls/rejections/inWords";
import { useTableState, useView } from "../../controls/table/useTable";
import { useDmAccess } from "../dmAccess";
import {
  encounterLabels,
  namingTheGone,
  toFoeGroup,
  type GroupDraft,
} from "../prepare/encounterDraft";
import { partyFingerprint } from "./partyFingerprint";

const PAUSE_MS = 400;
/** The same dice every time, so that a figure moves only when the fight does. */
const SEED = 1;

export interface PlayStyle {
  targeting: FoeTargeting;
  areaPercent: number;
}

export interface Rehearsing {
  status: "no_foes" | "running" | "stopped" | "refused" | "done";
  /** The latest figures. Unless the status is `done`, they are of an earlier fight. */
  rehearsal?: Rehearsal;
  refusal?: string;
  style: PlayStyle;
  setStyle: (style: PlayStyle) => void;
  stop: () => void;
  runAgain: () => void;
}

interface Outcome {
  /** The question that it answers. */
  of?: unknown;
  status?: "stopped" | "refused" | "done";
  rehearsal?: Rehearsal;
  error?: unknown;
}

/** The foes as text, which an edit that changes nothing leaves equal. */
function readFoes(groups: GroupDraft[]): { foes?: string; typo?: string } {
  try {
    return groups.length > 0 ? { foes: JSON.stringify(groups.map(toFoeGroup)) } : {};
  } catch (error) {
    return { typo: inWords(error) };
  }
}

/** Rehearses a moment after the foes, the style or the party last changed. */
export function useRehearsal(groups: GroupDraft[]): Rehearsing {
  const { tableId, token } = useDmAccess();
  const [style, setStyle] = useState<PlayStyle>({ targeting: "focus", areaPercent: 50 });
  const [outcome, setOutcome] = useState<Outcome>({});
  const party = useView(partyFingerprint);
  const welcomes = useTableState((state) => state.welcomes);
  const { foes, typo } = readFoes(groups);
  const question = useMemo(
    () => ({ foes, style, party, welcomes }),
    [foes, style, party, welcomes],
  );
  const status = (outcome.of === question && outcome.status) || "running";
  const isDue = status === "running";
  const cancelling = useRef<Promise<unknown>>(undefined);

  useEffect(() => {
    if (!isDue || !question.foes) return;
    const request: RehearsalRequest = {
      groups: JSON.parse(question.foes) as RehearsalRequest["groups"],
      ...question.style,
      seed: SEED,
      replaces: true,
    };
    let isWanted = true;
    let isOnServer = false;

    async function ask(): Promise<void> {
      // A cancellation that arrived late would take this rehearsal too.
      await cancelling.current;
      if (!isWanted) return;
      isOnServer = true;
      const answer = await api.rehearse(token, tableId, request).then(
        (rehearsal): Outcome => ({ status: "done", rehearsal }),
        (error: unknown): Outcome => ({ status: "refused", error }),
      );
      isOnServer = false;
      if (isWanted) setOutcome({ of: question, ...answer });
    }

    const pause = setTimeout(() => void ask(), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(pause);
      // If this is lost, the rehearsal still ends at the server's limit on time.
      if (isOnServer) cancelling.current = api.cancelRehearsals(token, tableId).catch(() => {});
    };
  }, [isDue, question, token, tableId]);

  const controls = {
    style,
    setStyle,
    stop: () => setOutcome(({ rehearsal }) => ({ of: question, status: "stopped", rehearsal })),
    runAgain: () => setOutcome(({ rehearsal }) => ({ rehearsal })),
  };
  if (!foes) return { ...controls, status: typo ? "refused" : "no_foes", refusal: typo };
  const refusal =
    status === "refused"
      ? namingTheGone(inWords(outcome.error, encounterLabels(groups)), groups)
      : undefined;
  return { ...controls, status, rehearsal: outcome.rehearsal, refusal };
}
