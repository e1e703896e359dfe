import { Download } from "lucide-react";
import { SIDE_WORDS } from "../sides";
import { useCallback, type ReactNode } from "react";

import type { Audience, Fight, Recap } from "../../../connection";
import { api } from "../../controls/api";
import { saveFile } from "../../controls/files/saveFile";
import { Button } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { useAttempt } from "../../controls/rejections/useAttempt";
import { useFetched } from "../../controls/table/useFetched";
import { usePastVersion } from "../amending/usePastVersion";
import { useDmAccess } from "../dmAccess";
import { counted, fateWords, tallyWords } from "./recapWords";

const FIGURE = "px-3 text-right tabular-nums";

/** It says nothing of the foes, whose names may be secrets. */
function fileName({ at }: Fight, copy: Audience): string {
  const start = new Date(at);
  const [month, day, hour, minute] = [
    start.getMonth() + 1,
    start.getDate(),
    start.getHours(),
    start.getMinutes(),
  ].map((part) => `${part}`.padStart(2, "0"));
  return `recap-${start.getFullYear()}-${month}-${day}-${hour}${minute}-${copy}.md`;
}

export function RecapSheet({ fight, audience }: { fight: Fight; audience: Audience }): ReactNode {
  const { tableId, token } = useDmAccess();
  const sumUp = useCallback(
    (copy = audience) => api.recap(token, tableId, fight.first, copy),
    [token, tableId, fight.first, audience],
  );
  const { value, failure } = useFetched(sumUp, `${fight.last} ${usePastVersion()}`);
  const { attempt, rejection, dismiss } = useAttempt();

  const download = (copy: Audience): Promise<boolean> =>
    attempt(async () => {
      const { markdown } = await sumUp(copy);
      saveFile(fileName(fight, copy), markdown, "text/markdown");
    });

  return (
    <>
      <section
        aria-label="Recap"
        tabIndex={0}
        className="min-h-0 flex-1 overflow-auto rounded-xl bg-page p-3"
      >
        {value && <RecapTable recap={value.recap} isRunning={fight.isRunning} />}
        <Rejection message={failure} />
      </section>
      <Rejection message={rejection} onDismiss={dismiss} />
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="min-w-48 flex-1 text-sm text-muted">
          Both download as Markdown. The players' copy holds only what they were told.
        </p>
        <Button icon={Download} onClick={() => download("dm")}>
          DM's copy
        </Button>
        <Button icon={Download} onClick={() => download("players")}>
          Players' copy
        </Button>
      </div>
    </>
  );
}

function RecapTable({ recap, isRunning }: { recap: Recap; isRunning: boolean }): ReactNode {
  return (
    <table className="w-full text-left text-sm leading-9">
      <caption className="px-3 text-left font-display text-lg">
        {counted(recap.rounds, "round")}
        {isRunning && " so far"}
      </caption>
      <thead className="leading-5 text-muted [&_th]:py-2 [&_th]:font-normal">
        <tr>
          <th className="px-3">Combatant</th>
          <th className="px-3 max-sm:hidden">Side</th>
          <th className={FIGURE}>Damage dealt</th>
          <th className={FIGURE}>Damage taken</th>
          <th className="px-3 sm:pl-10">Fell</th>
        </tr>
      </thead>
      <tbody>
        {recap.combatants.map((row, index) => (
          <tr key={index} className="border-t">
            <th scope="row" className="px-3 py-1.5 leading-6 font-medium wrap-anywhere">
              {row.name}
            </th>
            <td className="px-3 text-muted max-sm:hidden">{SIDE_WORDS[row.side]}</td>
            <td className={FIGURE}>{tallyWords(row.dealt)}</td>
            <td className={FIGURE}>{tallyWords(row.taken)}</td>
            <td className="px-3 sm:pl-10">{fateWords(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
