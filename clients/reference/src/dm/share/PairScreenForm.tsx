import { useState, type FormEvent, type ReactNode } from "react";

import { api } from "../../controls/api";
import { Button } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { useAttempt } from "../../controls/rejections/useAttempt";
import { useDmAccess } from "../dmAccess";

/** `address` is the page on which a TV shows its code. */
export function PairScreenForm({ address }: { address: string }): ReactNode {
  const { tableId, token } = useDmAccess();
  const { attempt, busy, rejection } = useAttempt();
  const [code, setCode] = useState("");
  const [isPaired, setPaired] = useState(false);

  async function pair(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const worked = await attempt(() => api.pairScreen(token, tableId, code.trim()));
    setPaired(worked);
    if (worked) setCode("");
  }

  return (
    <form onSubmit={pair}>
      <h3 className="eyebrow mb-2">Pair a TV</h3>
      <p className="mb-3 text-sm text-muted">
        On the TV, open <span className="wrap-anywhere text-ink">{address}</span> and type the code
        that it shows here.
      </p>
      <div className="flex gap-2">
        <input
          aria-label="Code on the TV"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={code}
          className="field w-0 flex-1 tracking-widest uppercase"
          onChange={(event) => {
            setCode(event.target.value);
            setPaired(false);
          }}
        />
        <Button type="submit" variant="primary" disabled={code.trim() === ""}>
          Pair
        </Button>
      </div>
      <Rejection message={rejection} className="mt-2" />
      <p role="status" className="mt-2 text-sm text-healthy">
        {isPaired && "Paired. The TV now follows this table."}
      </p>
    </form>
  );
}
