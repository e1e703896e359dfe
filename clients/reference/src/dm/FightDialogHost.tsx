import { useState, type ReactNode } from "react";

import { BuilderDialog } from "../controls/character/BuilderDialog";
import { AmendDialog } from "./amending/AmendDialog";
import { EffectDialog } from "./effects/EffectDialog";
import { OpenFightDialogContext, type FightDialog } from "./fightDialogs";
import { ShareInitiativeDialog } from "./initiative/ShareInitiativeDialog";
import { SurpriseDialog } from "./initiative/SurpriseDialog";
import { SaveDialog } from "./saves/SaveDialog";
import { ZoneDialog } from "./zones/ZoneDialog";

export function FightDialogHost({ children }: { children: ReactNode }): ReactNode {
  const [dialog, open] = useState<FightDialog>();
  const close = (): void => open(undefined);
  return (
    <OpenFightDialogContext value={open}>
      {children}
      {dialog?.kind === "save" && <SaveDialog onClose={close} />}
      {dialog?.kind === "zone" && <ZoneDialog onClose={close} />}
      {dialog?.kind === "surprise" && <SurpriseDialog onClose={close} />}
      {dialog?.kind === "character" && <BuilderDialog onClose={close} />}
      {dialog?.kind === "effect" && <EffectDialog {...dialog} onClose={close} />}
      {dialog?.kind === "shareInitiative" && <ShareInitiativeDialog {...dialog} onClose={close} />}
      {dialog?.kind === "amend" && <AmendDialog {...dialog} onClose={close} />}
    </OpenFightDialogContext>
  );
}
