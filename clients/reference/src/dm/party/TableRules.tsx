import type { ReactNode } from "react";

import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import { SelectField } from "../forms/SelectField";

export function TableRules(): ReactNode {
  const settings = useView((view) => view.settings);
  const { send, rejection, dismiss } = useCommand();
  if (!settings) return null;
  return (
    <div className="grid grid-cols-2 gap-2">
      <SelectField
        label="Rule set"
        value={settings.ruleset}
        options={{ "5e": "5e", "basic-fantasy": "Basic Fantasy" }}
        onChange={(ruleset) => void send({ type: "SetRules", ruleset })}
      />
      <SelectField
        label="Levels come by"
        value={settings.advancement}
        options={{ xp: "XP", milestone: "Milestones" }}
        onChange={(advancement) => void send({ type: "SetRules", advancement })}
      />
      {settings.ruleset === "5e" && (
        <SelectField
          label="Exhaustion and surprise"
          value={settings.edition ?? "2014"}
          options={{ 2014: "2014 rules", 2024: "2024 rules" }}
          onChange={(edition) => void send({ type: "SetRules", edition })}
        />
      )}
      <SelectField
        label="Players' attacks"
        value={settings.playerActions ?? "approve"}
        options={{ approve: "Wait for me", apply: "Apply at once" }}
        onChange={(playerActions) => void send({ type: "SetRules", playerActions })}
      />
      <SelectField
        label="Players' edits of level and XP"
        value={settings.playerLevels ?? "apply"}
        options={{ approve: "Wait for me", apply: "Apply at once" }}
        onChange={(playerLevels) => void send({ type: "SetRules", playerLevels })}
      />
      <Rejection message={rejection} onDismiss={dismiss} className="col-span-2" />
    </div>
  );
}
