import { ChevronRight, Eraser, Plus, Sparkles, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";

import type { AreaShape, AttackKind, FeatureKind } from "../../../../connection";
import { Button } from "../../../controls/forms/Button";
import { Checkbox } from "../../../controls/forms/Checkbox";
import { ABILITY_WORDS, DAMAGE_TYPE_WORDS } from "../../../controls/forms/vocabulary";
import { useTableEdition } from "../useTableEdition";
import { CastingFields } from "./CastingFields";
import { Box, BoxRow, DraftScopeContext, useDraftScope, type DraftScope } from "./DraftBoxes";
import {
  damagePaths,
  hasFigures,
  keptAutomation,
  withCasting,
  withoutFigures,
  type FeatureDraft,
} from "./featureDraft";

const KINDS: Record<FeatureKind, string> = {
  trait: "Trait",
  action: "Action",
  bonus_action: "Bonus action",
  reaction: "Reaction",
  legendary_action: "Legendary",
  lair_action: "Lair action",
};

const ATTACKS: Record<AttackKind | "", string> = {
  "": "None",
  melee: "Melee",
  ranged: "Ranged",
  melee_or_ranged: "Either",
};

const SHAPES: Record<AreaShape | "", string> = {
  "": "None",
  cone: "Cone",
  cube: "Cube",
  cylinder: "Cylinder",
  emanation: "Emanation",
  line: "Line",
  sphere: "Sphere",
};

const SAVES = { "": "None", ...ABILITY_WORDS };
const DAMAGE_TYPES = { "": "No type", ...DAMAGE_TYPE_WORDS };

interface FeatureFieldsProps {
  feature: FeatureDraft;
  place: number;
  onChange: (feature: FeatureDraft) => void;
  onRemove: () => void;
}

/** One trait or action, folded to its name until it is opened. */
export function FeatureFields(props: FeatureFieldsProps): ReactNode {
  const { feature, place, onChange, onRemove } = props;
  const { texts, casting } = feature;
  const edition = useTableEdition();
  const [isNew] = useState(!texts.name || casting?.spells.length === 0);
  const name = texts.name?.trim() || "New feature";
  const scope: DraftScope = {
    prefix: `features[${place}].`,
    texts,
    type: (typed) => onChange({ ...feature, texts: { ...texts, ...typed } }),
    fault: useDraftScope().fault,
  };

  return (
    <details open={isNew} aria-label={name} className="group rounded-xl bg-raised/60">
      <summary className="flex min-h-10 list-none items-center gap-2 rounded-xl px-3 text-sm">
        <ChevronRight aria-hidden className="size-4 shrink-0 text-muted group-open:rotate-90" />
        <span className="min-w-0 flex-1 truncate font-medium">{name}</span>{" "}
        <span className="text-xs text-muted">{KINDS[texts.kind as FeatureKind]}</span>
      </summary>
      <DraftScopeContext value={scope}>
        <div className="space-y-2 px-3 pb-3">
          <BoxRow>
            <Box path="name" label="Name" size="phrase" autoFocus={isNew} />
            <Box path="kind" label="Kind" size="word" options={KINDS} />
            <Box path="text" label="Text" size="paragraph" />
          </BoxRow>
          {casting && (
            <CastingFields
              casting={casting}
              onChange={(changed) => onChange({ ...feature, casting: changed })}
            />
          )}
          <Mechanics feature={feature} onChange={onChange} />
          {feature.automation && <AutomationNotice feature={feature} onChange={onChange} />}
          <div className="flex flex-wrap justify-between gap-2">
            <Button
              variant="ghost"
              size="small"
              icon={Plus}
              onClick={() => onChange({ ...feature, damageLines: feature.damageLines + 1 })}
            >
              Add damage
            </Button>
            <Button
              variant="ghost"
              size="small"
              icon={Sparkles}
              onClick={() =>
                onChange(
                  casting ? { ...feature, casting: undefined } : withCasting(feature, edition),
                )
              }
            >
              {casting ? "Cast no spells" : "Cast spells"}
            </Button>
            {hasFigures(feature) && (
              <Button
                variant="ghost"
                size="small"
                icon={Eraser}
                onClick={() => onChange(withoutFigures(feature))}
              >
                Clear the figures
              </Button>
            )}
            <Button variant="ghost" size="small" icon={Trash2} onClick={onRemove}>
              Remove feature
            </Button>
          </div>
        </div>
      </DraftScopeContext>
    </details>
  );
}

function AutomationNotice(props: Pick<FeatureFieldsProps, "feature" | "onChange">): ReactNode {
  const { feature, onChange } = props;
  if (!keptAutomation(feature)) {
    return (
      <p role="status" className="text-sm text-bloodied">
        Without its attack or save, saving drops its automation. Its text is shown in its place.
      </p>
    );
  }
  return (
    <div className="flex items-center justify-between gap-2 text-sm text-muted">
      <p>Automated: its effects apply by themselves, and don't follow changes to the text.</p>
      <Button
        variant="ghost"
        size="small"
        onClick={() => onChange({ ...feature, automation: undefined })}
      >
        Drop the automation
      </Button>
    </div>
  );
}

function Mechanics(props: Pick<FeatureFieldsProps, "feature" | "onChange">): ReactNode {
  const { feature, onChange } = props;
  const { texts } = feature;
  return (
    <>
      <BoxRow>
        <Box path="attack.kind" label="Attack" size="word" options={ATTACKS} />
        {texts["attack.kind"] && (
          <>
            <Box path="attack.toHit" label="To hit" />
            <Box path="attack.reachFeet" label="Reach" />
            <Box path="attack.rangeFeet" label="Range" />
            <Box path="attack.longRangeFeet" label="Long range" />
          </>
        )}
      </BoxRow>
      <BoxRow>
        <Box path="save.ability" label="Save" size="word" options={SAVES} />
        {texts["save.ability"] && (
          <>
            <Box path="save.dc" label="DC" />
            <div className="pb-1">
              <Checkbox
                label="Half damage on a success"
                checked={feature.halfOnSuccess}
                onChange={(halfOnSuccess) => onChange({ ...feature, halfOnSuccess })}
              />
            </div>
          </>
        )}
      </BoxRow>
      <BoxRow>
        <Box path="area.shape" label="Area" size="word" options={SHAPES} />
        {texts["area.shape"] && <Box path="area.feet" label="Feet" />}
        <Box path="rechargeOn" label="Recharge" placeholder="d6 face" />
        <Box path="usesPerDay" label="Per day" />
        <Box path="usesPerRest" label="Per rest" />
        {texts.kind === "legendary_action" && <Box path="cost" label="Cost" placeholder="Auto" />}
      </BoxRow>
      {damagePaths(feature).map((path) => (
        <BoxRow key={path}>
          <Box path={`${path}.dice`} label="Damage dice" size="word" clears={`${path}.average`} />
          <Box path={`${path}.average`} label="Average" placeholder="Auto" />
          <Box path={`${path}.type`} label="Damage type" size="word" options={DAMAGE_TYPES} />
        </BoxRow>
      ))}
    </>
  );
}
