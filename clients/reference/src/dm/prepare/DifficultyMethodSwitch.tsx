import type { ReactNode } from "react";

import type { DifficultyMethod } from "../../../connection";
import { Switcher } from "../../controls/forms/Switcher";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";

const METHODS: Record<DifficultyMethod, string> = {
  budget_2024: "2024 budget",
  thresholds_2014: "2014 thresholds",
};

export function DifficultyMethodSwitch(): ReactNode {
  const method = useView((view) => view.settings?.difficultyMethod);
  const { send, rejection, dismiss } = useCommand();
  if (!method) return null;
  return (
    <div className="space-y-2">
      <Switcher
        label="Rate difficulty by"
        value={method}
        options={METHODS}
        onChange={(difficultyMethod) => send({ type: "SetRules", difficultyMethod })}
      />
      <Rejection message={rejection} onDismiss={dismiss} />
    </div>
  );
}
