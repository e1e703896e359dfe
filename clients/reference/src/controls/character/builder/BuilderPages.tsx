import type { ReactNode } from "react";

import { Switcher } from "../../forms/Switcher";
import { useView } from "../../table/useTable";
import { useBuilderPage } from "../builderPage";
import { ImportPage } from "../importing/ImportPage";
import { BuilderForm, type BuilderFormProps } from "./BuilderForm";
import { ProposalNote } from "./ProposalNote";

/** The two ways to a sheet: by hand, or from a file. */
export function BuilderPages({ options, combatantId, onSaved }: BuilderFormProps): ReactNode {
  const held = useView((view) => view.characters[combatantId ?? ""]);
  const [page, setPage, keeper] = useBuilderPage(combatantId);
  const pages = { build: held ? "By hand" : "Build", import: held ? "From a file" : "Import" };

  function finish(): void {
    keeper.discard();
    onSaved();
  }

  return (
    <div className="space-y-5">
      <div className="*:w-full **:min-h-11! **:flex-1">
        <Switcher label="How" value={page} options={pages} onChange={setPage} />
      </div>
      {held && <ProposalNote held={held} />}
      {page === "build" ? (
        <BuilderForm options={options} combatantId={combatantId} onSaved={finish} />
      ) : (
        <ImportPage combatantId={combatantId} onSaved={finish} />
      )}
    </div>
  );
}
