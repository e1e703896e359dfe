import type { ReactNode } from "react";

import { Checkbox } from "../../controls/forms/Checkbox";
import { COMPACT_FIELD, CompactSelect } from "../../controls/forms/CompactSelect";
import { ROLL_MODE_WORDS } from "../../controls/forms/vocabulary";
import { Rejection } from "../../controls/rejections/Rejection";
import type { Roller, RollOptions } from "./useStatBlockRoller";

export function RollOptionsBar({ roller }: { roller: Roller }): ReactNode {
  const { options, rejection, dismiss } = roller;
  const change = (changed: Partial<RollOptions>): void =>
    roller.setOptions({ ...options, ...changed });

  return (
    <div role="group" aria-label="The next roll" className="border-t px-3 py-1.5">
      <Rejection message={rejection} onDismiss={dismiss} className="mb-1.5" />
      <div className="flex max-w-sm items-center justify-between gap-2">
        <CompactSelect
          label="Advantage"
          value={options.mode}
          options={ROLL_MODE_WORDS}
          onChange={(mode) => change({ mode })}
        />
        <input
          autoComplete="off"
          inputMode="numeric"
          aria-label="A d20 rolled at the table"
          placeholder="d20"
          value={options.face}
          className={`${COMPACT_FIELD} w-12 shrink-0 px-1 text-center tabular-nums`}
          onChange={({ target }) => change({ face: target.value })}
        />
        <Checkbox
          label="Critical"
          checked={options.critical}
          onChange={(critical) => change({ critical })}
        />
        <Checkbox
          label="Public"
          checked={options.isOpen}
          onChange={(isOpen) => change({ isOpen })}
        />
      </div>
    </div>
  );
}
