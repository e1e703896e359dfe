import type { ReactNode } from "react";

import type { Choice } from "../../../../connection";
import { Fold } from "../fields/Fold";
import { namesOf, stillToChoose } from "./answers";
import { ChoiceField, type ChoiceFieldProps } from "./ChoiceField";

function flagOf(choice: Choice): string | undefined {
  const over = choice.chosen.length - choice.count;
  if (over === 0) return undefined;
  return over > 0 ? `${over} extra` : `${-over} to choose`;
}

interface ChoiceFoldProps extends ChoiceFieldProps {
  startsOpen?: boolean;
  /** It neither flags nor suggests. */
  isQuiet?: boolean;
}

export function ChoiceFold(props: ChoiceFoldProps): ReactNode {
  const { choice, startsOpen, isQuiet } = props;
  const left = stillToChoose(choice);
  const suggested = !isQuiet && left > 0 && namesOf(choice.suggested, choice);
  return (
    <Fold
      title={choice.label}
      digest={namesOf(choice.chosen, choice) || (suggested ? `Suggested: ${suggested}` : "None")}
      flag={isQuiet ? undefined : flagOf(choice)}
      startsOpen={startsOpen}
    >
      <ChoiceField {...props} />
    </Fold>
  );
}
