import { useState, type ReactNode } from "react";

import { Dialog } from "../../controls/page/Dialog";
import { meansOf, priceWithin } from "../../controls/spells/prices";
import { SpellDetails } from "../../controls/spells/SpellDetails";
import { useView } from "../../controls/table/useTable";
import { CastForm, type CastFormProps } from "./CastForm";

export function CastDialog(props: CastFormProps): ReactNode {
  const { id, spell, onClose } = props;
  const isPayable = useView((view) => !!priceWithin(spell, meansOf(view, id)) || !!spell.ritual);
  // Casting with the last slot makes it unpayable a moment before the dialog closes.
  const [wasPayable] = useState(isPayable);
  return (
    <Dialog title={spell.name} onClose={onClose}>
      {isPayable || wasPayable ? (
        <CastForm {...props} />
      ) : (
        <>
          <p className="mb-3 font-medium text-bloodied">You have nothing left to cast it with.</p>
          <SpellDetails name={spell.name} edition={spell.edition} />
        </>
      )}
    </Dialog>
  );
}
