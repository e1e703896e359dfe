import { Check, Crown, Trash2, X } from "lucide-react";
import type { ReactNode } from "react";

import type { Command, PromptView, RollMode } from "../../../connection";
import { Button, IconButton } from "../../controls/forms/Button";
import { Tooltip } from "../../controls/page/Tooltip";
import { spellNamed } from "../../controls/spells/casting";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { useCombatant, useView } from "../../controls/table/useTable";
import { offerWords, SpellOffer } from "../spells/SpellOffer";
import type { StatusProps } from "../status/Counters";
import { RollAnswerForm, type Typed } from "./RollAnswerForm";
import { WaitingRow } from "./WaitingRow";

type Answer = Partial<Extract<Command, { type: "AnswerPrompt" }>>;

interface PromptRowProps extends StatusProps {
  prompt: PromptView;
  /** Without it, the server works it out from the effects. */
  mode?: RollMode;
  typed: Typed;
}

function questionWords(prompt: PromptView, isCast: boolean, other?: string): string {
  const { kind, label, ability, dc, failedWith, trigger } = prompt;
  if (trigger) return offerWords(label, trigger, other, isCast);
  if (kind === "defense") return label;
  if (kind === "reaction") return `could use ${label} against this hit`;
  const purpose = {
    save: `against ${label}`,
    concentration: "to keep concentrating",
    effect: `to end ${label}`,
  }[kind];
  const save = `DC ${dc} ${ability} save ${purpose}`;
  return failedWith === undefined ? save : `${save}: failed with ${failedWith}`;
}

export function PromptRow(props: PromptRowProps): ReactNode {
  const { combatantId, combatant, prompt, mode, typed } = props;
  const sender = useRefusableCommand();
  const other = useCombatant(prompt.otherId);
  const isCast = useView((view) => !spellNamed(view, combatantId, prompt.label)?.isPower);
  const subject = { combatantId, promptId: prompt.id };
  const answer = (fields: Answer): Command => ({ type: "AnswerPrompt", ...subject, ...fields });
  const sends = (command: Command) => ({
    size: "small" as const,
    onClick: () => sender.send(command),
  });
  const succeed = sends(answer({ success: true }));
  const fail = sends(answer({ success: false }));

  function waysToAnswer(): ReactNode {
    if (prompt.kind === "defense") {
      return (
        <>
          <Button {...succeed}>It applies</Button>
          <Button {...fail}>It doesn't</Button>
        </>
      );
    }
    if (prompt.trigger === "missed") {
      return (
        <>
          <RollAnswerForm
            typed="die"
            toCommand={(roll) => answer({ use: true, roll })}
            sender={sender}
          />
          <Button {...sends(answer({ use: false }))}>Pass</Button>
        </>
      );
    }
    if (prompt.trigger) return <SpellOffer {...{ combatantId, prompt, sender }} />;
    if (prompt.kind === "reaction") {
      return (
        <>
          <Button variant="primary" {...sends(answer({ use: true }))}>
            Use {prompt.label}
          </Button>
          <Button {...sends(answer({ use: false }))}>Let it hit</Button>
        </>
      );
    }
    if (prompt.retries?.length) {
      return (
        <>
          {prompt.retries.map((retryWith) => (
            <span
              key={retryWith}
              role="group"
              aria-label={retryWith}
              className="flex items-center gap-1 text-sm"
            >
              {retryWith}
              <RollAnswerForm
                typed="die"
                toCommand={(roll) => answer({ retryWith, roll, offersRetry: true })}
                sender={sender}
              />
            </span>
          ))}
          <Button {...sends(answer({}))}>Let it fail</Button>
        </>
      );
    }
    if (prompt.failedWith !== undefined) {
      const uses = combatant.secrets?.counters.find(({ kind }) => kind === "legendary_resistance");
      return (
        <>
          <Button variant="primary" icon={Crown} {...sends(answer({ legendaryResistance: true }))}>
            Legendary resistance{uses && ` (${uses.left})`}
          </Button>
          <Button {...fail}>Let it fail</Button>
        </>
      );
    }
    return (
      <>
        <RollAnswerForm
          typed={typed}
          toCommand={(value) =>
            answer({ mode, offersRetry: true, [typed === "d20" ? "roll" : "total"]: value })
          }
          sender={sender}
        />
        <Tooltip text="Rule it a success">
          <IconButton label="Succeeds" icon={Check} className="text-healthy!" {...succeed} />
        </Tooltip>
        <Tooltip text="Rule it a failure">
          <IconButton label="Fails" icon={X} className="text-danger!" {...fail} />
        </Tooltip>
      </>
    );
  }

  return (
    <WaitingRow
      combatant={combatant}
      about={prompt.label}
      question={questionWords(prompt, isCast, other?.name)}
      sender={sender}
    >
      {waysToAnswer()}
      <Tooltip text={prompt.kind === "reaction" ? "Wave it on" : "Dismiss it: nothing happens"}>
        <IconButton
          label="Dismiss it"
          icon={Trash2}
          {...sends({ type: "DismissPrompt", ...subject })}
        />
      </Tooltip>
    </WaitingRow>
  );
}
