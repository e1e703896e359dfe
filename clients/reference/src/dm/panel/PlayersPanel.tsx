import type { ReactNode } from "react";

import type { Side } from "../../../connection";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useView } from "../../controls/table/useTable";
import { SelectField } from "../forms/SelectField";
import { AC_WORDS, acChoice, HP_WORDS } from "./disclosureWords";
import { PanelBody, PanelFrame } from "./PanelFrame";
import { PlayersPreview } from "./PlayersPreview";

export function PlayersPanel({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <PanelFrame title="What players see" onClose={onClose}>
      <PanelBody label="Settings and preview" takesFocus>
        <div className="grid grid-cols-2 gap-3 md:max-lg:grid-cols-4">
          <SideDisclosure side="foe" whose="Foes'" />
          <SideDisclosure side="party" whose="The party's" />
        </div>
        <p className="mt-3 text-xs leading-5 text-muted">
          A band is healthy, bloodied or down. Players always see their own figures, and a
          combatant's details can set an exception.
        </p>
        <h3 className="eyebrow mt-4 mb-2">Live preview</h3>
        <PlayersPreview />
      </PanelBody>
    </PanelFrame>
  );
}

function SideDisclosure({
  side,
  whose,
}: {
  side: Exclude<Side, "ally">;
  whose: string;
}): ReactNode {
  const disclosure = useView((view) => view.settings?.[`${side}Disclosure`]);
  const { send, rejection, dismiss } = useCommand();
  if (!disclosure) return null;
  return (
    <>
      <SelectField
        label={`${whose} HP`}
        value={disclosure.hp}
        options={HP_WORDS}
        onChange={(hp) => send({ type: "SetTableDisclosure", side, hp })}
      />
      <SelectField
        label={`${whose} AC`}
        value={acChoice(disclosure.ac)}
        options={AC_WORDS}
        onChange={(choice) => send({ type: "SetTableDisclosure", side, ac: choice === "shown" })}
      />
      <Rejection message={rejection} onDismiss={dismiss} className="col-span-full" />
    </>
  );
}
