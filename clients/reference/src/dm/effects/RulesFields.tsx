import { Plus } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { Line } from "../forms/Line";
import { replaced } from "../forms/replaced";
import { ModifierFields } from "./ModifierFields";
import { NEW_TRIGGER, type RulesDraft } from "./rulesDraft";
import { TriggerFields } from "./TriggerFields";

interface RulesFieldsProps {
  draft: RulesDraft;
  isZone?: boolean;
  onChange: (draft: RulesDraft) => void;
}

/** What an effect or a zone does: a line for each modifier and each trigger. */
export function RulesFields({ draft, isZone, onChange }: RulesFieldsProps): ReactNode {
  const { modifiers, triggers } = draft;
  const change = (part: Partial<RulesDraft>): void => onChange({ ...draft, ...part });

  return (
    <div className="space-y-1.5">
      {modifiers.map((modifier, place) => (
        <Line
          key={place}
          label={`Modifier ${place + 1}`}
          onRemove={() => change({ modifiers: replaced(modifiers, place) })}
        >
          <ModifierFields
            modifier={modifier}
            onChange={(next) => change({ modifiers: replaced(modifiers, place, next) })}
          />
        </Line>
      ))}
      {triggers.map((trigger, place) => (
        <Line
          key={place}
          label={`Trigger ${place + 1}`}
          onRemove={() => change({ triggers: replaced(triggers, place) })}
        >
          <TriggerFields
            trigger={trigger}
            isZone={isZone}
            onChange={(next) => change({ triggers: replaced(triggers, place, next) })}
          />
        </Line>
      ))}
      <div className="-ml-2.5 flex flex-wrap">
        <Button
          variant="ghost"
          size="small"
          icon={Plus}
          onClick={() => change({ modifiers: [...modifiers, { kind: "bonus" }] })}
        >
          Change rolls or defences
        </Button>
        <Button
          variant="ghost"
          size="small"
          icon={Plus}
          onClick={() => change({ triggers: [...triggers, NEW_TRIGGER] })}
        >
          Recurring damage or healing
        </Button>
      </div>
    </div>
  );
}
