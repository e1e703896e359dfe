import { Plus } from "lucide-react";
import { useState, type FormEvent, type ReactNode } from "react";

import { hasCode, type Creature, type CreatureRequest } from "../../../../connection";
import { Button } from "../../../controls/forms/Button";
import { Rejection } from "../../../controls/rejections/Rejection";
import { Discard } from "../../forms/Discard";
import { useLibrary } from "../useLibrary";
import { toRequest, type CreatureDraft } from "./creatureDraft";
import { DefenseFields } from "./DefenseFields";
import { Box, BoxGroup, BoxRow, DraftScopeContext, type DraftScope } from "./DraftBoxes";
import { locateFault, type Fault } from "./faults";
import { newFeature, type FeatureDraft } from "./featureDraft";
import { FeatureFields } from "./FeatureFields";
import { FigureFields } from "./FigureFields";

const COLUMN = "relative min-w-0 space-y-5 p-1 lg:overflow-y-auto lg:pr-3";

interface CreatureEditorProps {
  draft: CreatureDraft;
  onChange: (change: (draft: CreatureDraft) => CreatureDraft) => void;
  /** With no creature, the draft was discarded. */
  onDone: (saved?: Creature) => void;
}

export function CreatureEditor({ draft, onChange, onDone }: CreatureEditorProps): ReactNode {
  const library = useLibrary();
  const [fault, setFault] = useState<Fault>();
  const [isSaving, setSaving] = useState(false);
  const change = (changes: Partial<CreatureDraft>): void =>
    onChange((now) => ({ ...now, ...changes }));
  const scope: DraftScope = {
    prefix: "",
    texts: draft.texts,
    type: (typed) => onChange((now) => ({ ...now, texts: { ...now.texts, ...typed } })),
    fault,
  };

  async function store(request: CreatureRequest): Promise<Creature> {
    try {
      if (draft.isOwn) return await library.replace(request);
    } catch (error) {
      // One that was deleted on another device meanwhile is saved as a new one.
      if (!hasCode(error, "not_found")) throw error;
    }
    return library.create(request);
  }

  async function save(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    setFault(undefined);
    setSaving(true);
    try {
      onDone(await store(toRequest(draft)));
    } catch (error) {
      setFault(locateFault(error, form));
    } finally {
      setSaving(false);
    }
  }

  function changeFeatures(features: FeatureDraft[]): void {
    // A fault is tied to a place in the list, which may now be another feature's.
    if (features.length < draft.features.length) setFault(undefined);
    change({ features });
  }

  return (
    <form className="flex min-h-0 flex-col gap-3" onSubmit={(event) => void save(event)}>
      <DraftScopeContext value={scope}>
        <div
          className="-m-1 grid min-h-0 flex-1 grid-cols-1 gap-4 max-lg:auto-rows-max
            max-lg:overflow-y-auto lg:grid-cols-2 lg:grid-rows-1"
        >
          <div className={COLUMN}>
            <FigureFields hovers={draft.hovers} onHoversChange={(hovers) => change({ hovers })} />
            <DefenseFields draft={draft} onChange={change} />
          </div>
          <div className={COLUMN}>
            <FeatureList features={draft.features} onChange={changeFeatures} />
            <BoxGroup title="Legendary uses">
              <BoxRow>
                <Box path="legendaryActions.uses" label="Actions" size="word" />
                <Box path="legendaryActions.inLair" label="Actions in lair" size="word" />
                <Box path="legendaryResistance.uses" label="Resistances" size="word" />
                <Box path="legendaryResistance.inLair" label="Resistances in lair" size="word" />
              </BoxRow>
            </BoxGroup>
            <BoxRow>
              <Box path="note" label="Note" size="paragraph" />
            </BoxRow>
          </div>
        </div>
      </DraftScopeContext>
      {!fault?.path && <Rejection message={fault?.message} />}
      <div className="flex items-center justify-between gap-3 border-t pt-3">
        <Discard hasWork={draft.isChanged} onDiscard={() => onDone()} />
        {draft.isOwn && (
          <p className="flex-1 text-right text-sm text-muted max-sm:hidden">
            Those already in the fight stay as they are.
          </p>
        )}
        <Button type="submit" variant="primary" disabled={isSaving}>
          Save creature
        </Button>
      </div>
    </form>
  );
}

interface FeatureListProps {
  features: FeatureDraft[];
  onChange: (features: FeatureDraft[]) => void;
}

function FeatureList({ features, onChange }: FeatureListProps): ReactNode {
  return (
    <BoxGroup title="Traits and actions">
      {features.map((feature, place) => (
        <FeatureFields
          key={feature.key}
          feature={feature}
          place={place}
          onChange={(changed) => onChange(features.map((it) => (it === feature ? changed : it)))}
          onRemove={() => onChange(features.filter((it) => it !== feature))}
        />
      ))}
      <div className="flex items-center gap-3">
        <Button icon={Plus} onClick={() => onChange([...features, newFeature()])}>
          Add a feature
        </Button>
        <p className="text-xs text-muted">
          Figures that you leave blank are read from the feature's text when you save.
        </p>
      </div>
    </BoxGroup>
  );
}
