// Generated from schemas/protocol.schema.json by `npm run generate`.

export type Protocol =
  | Side
  | DamageType
  | DamagePart
  | DefenseLists
  | DeathSaveTally
  | Condition
  | Edge
  | Until
  | Ability
  | SaveToEnd
  | ModifierKind
  | D20Test
  | Size
  | Requirement
  | Modifier
  | Moment
  | Harm
  | SaveTerms
  | Trigger
  | Worsening
  | EffectRules
  | EffectTerms
  | RollMode
  | FoeGroup
  | Treasure
  | EncounterPlan
  | Ruleset
  | Edition
  | CasterKind
  | ClassCasting
  | ClassLevels
  | Pick
  | WeaponKind
  | Arm
  | Figure
  | Threshold
  | Scaled
  | Wearing
  | FigureChange
  | HalfProficiency
  | Proficiencies
  | WeaponStyle
  | Refill
  | Uses
  | FeatureKind
  | SpellTrigger
  | SpellDuration
  | SpellAim
  | AttackKind
  | SaveAdvantage
  | SpellSave
  | BoonKind
  | Boon
  | Ending
  | ShapeRule
  | Infliction
  | Drain
  | Cure
  | Dispelling
  | Rider
  | SpellStep
  | Moving
  | Again
  | Troop
  | ShapeLimit
  | CreatureChoice
  | SpellForm
  | Spell
  | Power
  | Routine
  | GivenSpell
  | OfferKind
  | Offer
  | Trait
  | Adjustment
  | HitDieRoll
  | Build
  | Character
  | SpentUses
  | Wear
  | Answer
  | LevelChoices
  | Advancement
  | DifficultyMethod
  | PlayerActions
  | HpDisclosure
  | Link
  | Command
  | ClientMessage
  | Request
  | TableName
  | SeatRequest
  | ScreenCode
  | CharacterRequest
  | Suggesting
  | PreviewRequest
  | LevelRequest
  | IncreaseChoice
  | Species
  | SlotTable
  | Spellcasting
  | WeaponCategory
  | CharacterClass
  | Skill
  | ScoreCost
  | PointBuy
  | AttackAbility
  | Weapon
  | EditionOptions
  | ArmorCategory
  | Armor
  | FifthEditionOptions
  | BasicFantasyRace
  | BasicFantasyClass
  | BasicFantasyOptions
  | CharacterOptions
  | AbilityFigures
  | HitDice
  | AttackFigures
  | NamedFigure
  | BasicFantasyFigures
  | PactSlots
  | ClassFigures
  | Defenses
  | CounterKind
  | Counter
  | TraitLine
  | FigureKey
  | FifthEditionFigures
  | Sheet
  | ChoiceOption
  | Choice
  | Term
  | Working
  | ImportNotes
  | CharacterPreview
  | LevelChange
  | LevelSummary
  | LevelPreview
  | Role
  | HpStatus
  | SaveTally
  | EffectView
  | DeathOutcome
  | DeathSaves
  | PromptKind
  | PromptView
  | DisclosureOverride
  | CombatantSecrets
  | TurnStamp
  | UsedInTurn
  | TurnUse
  | SavingThrow
  | SpellFigures
  | SpellUse
  | LastingSpellView
  | CombatantView
  | SeatView
  | CharacterView
  | ConditionalDefense
  | LegendaryUses
  | Attack
  | Damage
  | AreaShape
  | Area
  | Swing
  | Option
  | ReflexAim
  | Reflex
  | Parry
  | StatBlockSpells
  | Automation
  | Feature
  | Creature
  | DifficultyMark
  | Difficulty
  | EncounterView
  | XpOffer
  | Disclosure
  | Settings
  | AbsentView
  | Aim
  | OptionView
  | ActionView
  | ActionStage
  | PartOutcome
  | PartView
  | ProgressView
  | OfferView
  | Wielded
  | Cast
  | Zone
  | SavedEffect
  | SpellPrice
  | SpellView
  | ScreenView
  | EncounterInPlay
  | View
  | HpChange
  | Amendable
  | LogLine
  | RolledDie
  | Roll
  | RollKind
  | Influence
  | SeenEvent
  | TargetOutcome
  | CommandResult
  | Code
  | ServerMessage
  | Rejection
  | ServerInfo
  | Links
  | TableKeys
  | TableSummary
  | TableList
  | TableView
  | FreeMember
  | Invitation
  | SeatKeys
  | Pairing
  | PairingStatus
  | CreatureOrigin
  | CreatureList
  | DifficultyRequest
  | CreatureRequest
  | ImportStatus
  | ImportRow
  | ImportProblem
  | SpellImportRow
  | FeatureCounts
  | ImportReport
  | Fight
  | FightList
  | PastChange
  | Frame
  | DamageTally
  | RecapRow
  | Recap
  | FightRecap
  | PastCommand
  | FoeTargeting
  | RehearsalRequest
  | HitPoints
  | Vitals
  | PreviewedCombatant
  | Preview
  | RoundTally
  | Spending
  | RehearsedMember
  | FightEnd
  | StoryLine
  | RunStory
  | Unmodelled
  | Rehearsal
  | StoredPicture
  | ShownInvite
  | SpellSummary
  | SpellList
  | SpellImportReport
  | DeletionRequest
  | RereadRequest
  | FeatureReadingRequest
  | StatBlockText
  | CreatureSource
  | CreatureSources
  | CreatureUse
  | DeletionReport
  | UnreadWords
  | RereadRow
  | RereadReport
  | FeatureReading
  | FeatureReadings
  | StatBlockReading
  | StarterCreature;
export type Side = "party" | "foe" | "ally";
export type DamageType =
  | "acid"
  | "bludgeoning"
  | "cold"
  | "fire"
  | "force"
  | "lightning"
  | "necrotic"
  | "piercing"
  | "poison"
  | "psychic"
  | "radiant"
  | "slashing"
  | "thunder";
export type Condition =
  | "blinded"
  | "charmed"
  | "deafened"
  | "exhaustion"
  | "frightened"
  | "grappled"
  | "incapacitated"
  | "invisible"
  | "paralyzed"
  | "petrified"
  | "poisoned"
  | "prone"
  | "restrained"
  | "stunned"
  | "unconscious";
export type Edge = "start" | "end";
export type Ability = "STR" | "DEX" | "CON" | "INT" | "WIS" | "CHA";
export type ModifierKind =
  | "bonus"
  | "advantage"
  | "disadvantage"
  | "fails"
  | "critical"
  | "ban"
  | "critical_from"
  | "rerolls_ones"
  | "resistance"
  | "immunity"
  | "vulnerability"
  | "absorption"
  | "damage"
  | "evasion"
  | "fortitude"
  | "marked"
  | "half_damage"
  | "reduction"
  | "shared_damage"
  | "death_ward"
  | "critical_dice"
  | "rerolls_low_damage"
  | "raises_low_damage"
  | "best_damage"
  | "graze"
  | "halves_hit"
  | "healing"
  | "decoys"
  | "lures"
  | "ward"
  | "off_field"
  | "ac"
  | "base_ac"
  | "min_ac"
  | "condition_immunity"
  | "spell_immunity"
  | "max_healing"
  | "no_max_hp_loss"
  | "no_bonus_actions"
  | "no_spells"
  | "no_verbal_spells"
  | "half_max_hp"
  | "no_healing"
  | "no_reactions"
  | "no_actions"
  | "incapacitated";
export type D20Test = "attack" | "attacked" | "save" | "check" | "death_save" | "initiative";
export type Size = "tiny" | "small" | "medium" | "large" | "huge" | "gargantuan";
export type Moment =
  | "turn_start"
  | "turn_end"
  | "source_turn_start"
  | "source_turn_end"
  | "enters"
  | "damaged"
  | "hit_in_melee"
  | "falls"
  | "ends";
export type RollMode = "normal" | "advantage" | "disadvantage";
export type Ruleset = "5e" | "basic-fantasy";
export type Edition = "2014" | "2024";
export type CasterKind = "full" | "half" | "half_rounded_up" | "third" | "pact";
export type WeaponKind = "melee" | "ranged";
export type Figure =
  | "score"
  | "save"
  | "check"
  | "skill"
  | "passive"
  | "initiative"
  | "ac"
  | "unarmored_ac"
  | "speed"
  | "max_hp"
  | "spell_save_dc"
  | "spell_attack"
  | "spell_slots"
  | "attack"
  | "damage"
  | "attacks"
  | "uses";
export type Wearing = "armor" | "no_armor" | "no_armor_or_shield" | "no_heavy_armor";
export type Refill = "turn" | "recharge" | "short_rest" | "long_rest";
export type FeatureKind =
  "trait" | "action" | "bonus_action" | "reaction" | "legendary_action" | "lair_action";
export type SpellTrigger =
  | "hit"
  | "damaged"
  | "sees_spell"
  | "after_melee_hit"
  | "after_weapon_hit"
  | "before_attack"
  | "missed";
export type SpellAim = "self" | "targets" | "projectiles" | "area";
export type AttackKind = "melee" | "ranged" | "melee_or_ranged";
export type SaveAdvantage = "always" | "if_fighting";
export type BoonKind =
  "healing" | "shared_healing" | "temp_hp" | "max_hp" | "hp_pool" | "slot" | "uses";
export type Ending =
  "actor_turn_start" | "actor_turn_end" | "target_turn_start" | "target_turn_end" | "this_turn_end";
export type ShapeRule = "own_hit_points" | "temp_hp" | "same_hit_points";
export type Dispelling = "spells" | "casting" | "casting_outright";
export type Moving = "mark" | "zone" | "zone_onto";
export type OfferKind =
  "skills" | "expertise" | "masteries" | "increases" | "options" | "cantrips" | "spells";
export type Advancement = "xp" | "milestone";
export type DifficultyMethod = "budget_2024" | "thresholds_2014";
export type PlayerActions = "approve" | "apply";
export type HpDisclosure = "exact" | "band" | "nothing";
export type Link = "dm" | "spectator" | "invite";
export type Command =
  | {
      type: "AddCombatant";
      name?: string;
      creatureId?: string;
      count?: number;
      side?: Side;
      maxHp?: number;
      rollHp?: boolean;
      ac?: number;
      initiative?: number;
      hidden?: boolean;
      revealsOnTurn?: boolean;
      sharesInitiative?: boolean;
      inLair?: boolean;
      initiativeModifier?: number;
    }
  | {
      type: "RemoveCombatant";
      combatantId: string;
    }
  | {
      type: "ClearEncounter";
      afterStepId?: string;
    }
  | {
      type: "RenameCombatant";
      combatantId: string;
      name: string;
    }
  | {
      type: "SetCoverName";
      combatantId: string;
      value: string | null;
    }
  | {
      type: "SetMaxHp";
      combatantId: string;
      value: number | null;
    }
  | {
      type: "SetCurrentHp";
      combatantId: string;
      value: number;
    }
  | {
      type: "SetTempHp";
      combatantId: string;
      value: number;
    }
  | {
      type: "ApplyHealing";
      combatantId: string;
      amount: number;
    }
  | {
      type: "ApplyDamage";
      combatantId: string;
      amount: number;
      damageType?: DamageType;
      critical?: boolean;
    }
  | {
      type: "DealDamage";
      /**
       * @maxItems 500
       */
      combatantIds?: string[];
      /**
       * @maxItems 13
       */
      damage?: DamagePart[];
      sourceId?: string;
      critical?: boolean;
    }
  | {
      type: "SetDefenses";
      combatantId: string;
      /**
       * @maxItems 13
       */
      resistances?: DamageType[];
      /**
       * @maxItems 13
       */
      immunities?: DamageType[];
      /**
       * @maxItems 13
       */
      vulnerabilities?: DamageType[];
      was?: DefenseLists;
    }
  | {
      type: "RollDeathSave";
      combatantId: string;
      roll?: number;
      round?: number;
      was?: DeathSaveTally;
    }
  | {
      type: "SetDeathSaves";
      combatantId: string;
      successes: number;
      failures: number;
      was?: DeathSaveTally;
    }
  | {
      type: "SetAc";
      combatantId: string;
      value: number | null;
    }
  | {
      type: "ToggleCondition";
      combatantId: string;
      condition: Condition;
      active?: boolean;
      until?: Until;
    }
  | {
      type: "AddEffect";
      /**
       * @maxItems 500
       */
      combatantIds?: string[];
      effect: EffectTerms;
    }
  | {
      type: "RemoveEffect";
      combatantId: string;
      name: string;
    }
  | {
      type: "SetExhaustion";
      combatantId: string;
      level: number;
      was?: number;
    }
  | {
      type: "ReadyEffect";
      combatantId: string;
      name: string;
    }
  | {
      type: "ToggleConcentration";
      combatantId: string;
      active?: boolean;
    }
  | {
      type: "RollDice";
      expression: string;
      secret?: boolean;
    }
  | {
      type: "RollSave";
      combatantId: string;
      ability: Ability;
      mode?: RollMode;
      roll?: number;
      secret?: boolean;
    }
  | {
      type: "RollCheck";
      combatantId: string;
      ability?: Ability;
      skill?: string;
      mode?: RollMode;
      roll?: number;
      secret?: boolean;
    }
  | {
      type: "RollAttack";
      combatantId: string;
      attack: string;
      mode?: RollMode;
      roll?: number;
      secret?: boolean;
    }
  | {
      type: "RollDamage";
      combatantId: string;
      attack: string;
      critical?: boolean;
      secret?: boolean;
      spends?: boolean;
    }
  | {
      type: "RollFigure";
      combatantId: string;
      figure: string;
      roll?: number;
      secret?: boolean;
    }
  | {
      type: "ForceSave";
      /**
       * @maxItems 500
       */
      combatantIds?: string[];
      sourceId?: string;
      feature?: string;
      label?: string;
      ability?: Ability;
      dc?: number;
      damageDice?: string;
      damageType?: DamageType;
      /**
       * @maxItems 13
       */
      damage?: DamagePart[];
      halfOnSuccess?: boolean;
      effect?: EffectTerms;
      askForMonsters?: boolean;
      magical?: boolean;
    }
  | {
      type: "AnswerPrompt";
      combatantId: string;
      promptId: string;
      mode?: RollMode;
      roll?: number;
      total?: number;
      success?: boolean;
      legendaryResistance?: boolean;
      use?: boolean;
      slotLevel?: number;
      /**
       * @maxItems 13
       */
      damage?: DamagePart[];
      offersRetry?: boolean;
      retryWith?: string;
    }
  | {
      type: "DismissPrompt";
      combatantId: string;
      promptId: string;
    }
  | {
      type: "UseFeature";
      combatantId: string;
      feature: string;
    }
  | {
      type: "SetUses";
      combatantId: string;
      counter: string;
      left: number;
    }
  | {
      type: "SetReaction";
      combatantId: string;
      used: boolean;
    }
  | {
      type: "SetLair";
      combatantId: string;
      active: boolean;
    }
  | {
      type: "ChangeUses";
      combatantId: string;
      counter: string;
      by: number;
    }
  | {
      type: "SaveEncounter";
      encounterId?: string;
      name: string;
      /**
       * @maxItems 40
       */
      groups?: FoeGroup[];
      was?: EncounterPlan;
      notes?: string;
      treasure?: Treasure;
    }
  | {
      type: "DeleteEncounter";
      encounterId: string;
    }
  | {
      type: "StartEncounter";
      encounterId: string;
      afterStepId?: string;
    }
  | {
      type: "SendReinforcements";
      encounterId: string;
      afterStepId?: string;
    }
  | {
      type: "CreateCharacter";
      character: Character;
      wear?: Wear;
    }
  | {
      type: "EditCharacter";
      combatantId: string;
      character: Character;
      was?: Character;
      isImport?: boolean;
    }
  | {
      type: "RollAbilityScores";
    }
  | {
      type: "ResolveCharacter";
      combatantId: string;
      accept: boolean;
      was?: Character;
    }
  | {
      type: "AwardXp";
      amount: number;
      /**
       * @maxItems 500
       */
      combatantIds?: string[];
      split?: boolean;
      afterStepId?: string;
      takesOffer?: boolean;
    }
  | {
      type: "DeclineXp";
      afterStepId?: string;
    }
  | {
      type: "GrantLevel";
      /**
       * @maxItems 500
       */
      combatantIds?: string[];
      afterStepId?: string;
    }
  | {
      type: "LevelUp";
      combatantId: string;
      roll?: number;
      level?: number;
      choices?: LevelChoices;
    }
  | {
      type: "SetSpellSlots";
      combatantId: string;
      level: number;
      left: number;
    }
  | {
      type: "SpendHitDie";
      combatantId: string;
      roll?: number;
      sides?: number;
    }
  | {
      type: "ShortRest";
      afterStepId?: string;
    }
  | {
      type: "LongRest";
      afterStepId?: string;
    }
  | {
      type: "ChangeSpellSlots";
      combatantId: string;
      level: number;
      by: number;
    }
  | {
      type: "SetRules";
      ruleset?: Ruleset;
      advancement?: Advancement;
      difficultyMethod?: DifficultyMethod;
      rerollsInitiative?: boolean;
      edition?: Edition;
      playerActions?: PlayerActions;
      playerLevels?: PlayerActions;
      turnSeconds?: number;
      breaksTiesByDexterity?: boolean;
    }
  | {
      type: "SetInitiative";
      combatantId: string;
      value: number | null;
    }
  | {
      type: "RollInitiative";
      combatantId: string;
      roll?: number;
      ifMissing?: boolean;
    }
  | {
      type: "RollAllInitiative";
    }
  | {
      type: "RequestInitiative";
      again?: boolean;
      afterStepId?: string;
    }
  | {
      type: "ShareInitiative";
      /**
       * @maxItems 500
       */
      combatantIds?: string[];
    }
  | {
      type: "StartCombat";
    }
  | {
      type: "NextTurn";
      from?: string;
      round?: number;
    }
  | {
      type: "PreviousTurn";
      from?: string;
      round?: number;
    }
  | {
      type: "EndTurn";
      combatantId: string;
      round?: number;
    }
  | {
      type: "EndCombat";
      round?: number;
    }
  | {
      type: "RestartRound";
      round?: number;
    }
  | {
      type: "SetHidden";
      combatantId: string;
      hidden: boolean;
      revealsOnTurn?: boolean;
    }
  | {
      type: "SetDisclosure";
      combatantId: string;
      hp?: HpDisclosure;
      ac?: boolean;
    }
  | {
      type: "SetTableDisclosure";
      side: Side;
      hp?: HpDisclosure;
      ac?: boolean;
    }
  | {
      type: "SetNotes";
      combatantId: string;
      text: string;
      was?: string;
    }
  | {
      type: "TakeSeat";
      name: string;
      claim?: string;
      asksFor?: string;
    }
  | {
      type: "ClaimCombatant";
      combatantId: string;
    }
  | {
      type: "AssignSeat";
      combatantId: string;
      seatId: string | null;
    }
  | {
      type: "RevokeSeat";
      seatId: string;
    }
  | {
      type: "RotateLink";
      link: Link;
    }
  | {
      type: "RenameTable";
      name: string;
    }
  | {
      type: "AskForCombatant";
      combatantId: string;
    }
  | {
      type: "AnswerSeatRequest";
      seatId: string;
      accept: boolean;
      combatantId?: string;
    }
  | {
      type: "LockTable";
      locked: boolean;
    }
  | {
      type: "Undo";
      stepId?: string;
    }
  | {
      type: "Redo";
      stepId?: string;
    }
  | {
      type: "SitOut";
      combatantId: string;
    }
  | {
      type: "ReturnToPlay";
      absentId: string;
    }
  | {
      type: "UseAction";
      combatantId: string;
      action: string;
      /**
       * @maxItems 500
       */
      targetIds?: string[];
      option?: string;
      /**
       * @maxItems 12
       */
      with?: string[];
      /**
       * @maxItems 200
       */
      attacks?: string[];
      mode?: RollMode;
      /**
       * @maxItems 200
       */
      rolls?: number[];
      /**
       * @maxItems 13
       */
      damage?: DamagePart[];
      slotLevel?: number;
      feature?: string;
      again?: boolean;
      ritual?: boolean;
      creatureId?: string;
      count?: number;
      amount?: number;
    }
  | {
      type: "Volley";
      /**
       * @maxItems 500
       */
      combatantIds?: string[];
      action: string;
      /**
       * @maxItems 500
       */
      targetIds?: string[];
      option?: string;
      /**
       * @maxItems 12
       */
      with?: string[];
      mode?: RollMode;
    }
  | {
      type: "ResolveAction";
      actionId: string;
      accept: boolean;
    }
  | {
      type: "AimAgain";
      actionId: string;
      /**
       * @maxItems 500
       */
      targetIds?: string[];
      /**
       * @maxItems 200
       */
      rolls?: number[];
    }
  | {
      type: "OverruleAttack";
      actionId: string;
      part: number;
      hit: boolean;
    }
  | {
      type: "CreateZone";
      name: string;
      ownerId?: string;
      /**
       * @maxItems 12
       */
      modifiers?: Modifier[];
      /**
       * @maxItems 12
       */
      triggers?: Trigger[];
      /**
       * @maxItems 500
       */
      combatantIds?: string[];
    }
  | {
      type: "SetInZone";
      combatantId: string;
      zoneId: string;
      inside: boolean;
    }
  | {
      type: "RemoveZone";
      zoneId: string;
    }
  | {
      type: "SetSide";
      combatantId: string;
      side: Side;
    }
  | {
      type: "Surprise";
      /**
       * @maxItems 500
       */
      combatantIds?: string[];
    }
  | {
      type: "SaveEffect";
      name: string;
      condition?: Condition;
      rounds?: number;
      saveToEnd?: SaveToEnd;
      rules?: EffectRules;
    }
  | {
      type: "DeleteSavedEffect";
      name: string;
    }
  | {
      type: "EndSpell";
      combatantId: string;
      spell: string;
    }
  | {
      type: "SaveSpells";
      /**
       * @maxItems 2000
       */
      spells?: Spell[];
      was?: Spell;
    }
  | {
      type: "DeleteSpell";
      name: string;
      edition?: Edition;
    }
  | {
      type: "ReorderTie";
      /**
       * @maxItems 500
       */
      combatantIds?: string[];
    }
  | {
      type: "SetPortrait";
      combatantId: string;
      pictureId: string | null;
    }
  | {
      type: "SetCreaturePortrait";
      creatureId: string;
      pictureId: string | null;
    }
  | {
      type: "ShowOnScreen";
      text?: string;
      pictureId?: string;
    }
  | {
      type: "SetScreen";
      showsParty?: boolean;
      showsInvite?: boolean;
    }
  | {
      type: "HandOverTreasure";
      encounterId: string;
    }
  | {
      type: "DeclineTreasure";
      encounterId: string;
    }
  | {
      type: "SetPartyTreasure";
      treasure: Treasure;
      was?: Treasure;
    }
  | {
      type: "AmendDamage";
      position: number;
      combatantId: string;
      amount: number;
      toId?: string;
      afterStepId?: string;
    }
  | {
      type: "AmendHealing";
      position: number;
      combatantId: string;
      amount: number;
      toId?: string;
      afterStepId?: string;
    }
  | {
      type: "ReturnTo";
      position: number;
      afterStepId?: string;
    };
export type ClientMessage =
  | {
      type: "hello";
      protocol: number;
      token: string;
    }
  | {
      type: "command";
      id: string;
      command: Command;
    }
  | {
      type: "ping";
    };
export type Suggesting = "open" | "all";
export type SlotTable = "full" | "half" | "pact";
export type WeaponCategory = "simple" | "martial";
export type AttackAbility = "STR" | "DEX" | "FINESSE";
export type ArmorCategory = "light" | "medium" | "heavy";
export type CounterKind =
  "feature" | "legendary_actions" | "legendary_resistance" | "spell" | "spell_slots";
export type Role = "dm" | "player" | "spectator" | "guest";
export type HpStatus = "healthy" | "bloodied" | "unconscious";
export type DeathOutcome = "stable" | "dead";
export type PromptKind = "save" | "concentration" | "effect" | "defense" | "reaction";
export type AreaShape = "cone" | "cube" | "cylinder" | "emanation" | "line" | "sphere";
export type ReflexAim = "self" | "attacker" | "zone";
export type Aim = "nobody" | "targets" | "routine";
export type ActionStage = "approval" | "reaction" | "aiming" | "done";
export type PartOutcome = "waiting" | "hit" | "critical" | "miss" | "saved" | "failed" | "applied";
export type HpChange = "damage" | "healing";
export type RollKind =
  | "dice"
  | "attack"
  | "damage"
  | "save"
  | "check"
  | "death_save"
  | "hit_die"
  | "ability_scores"
  | "recharge"
  | "healing";
export type SeenEvent =
  | {
      type: "CombatantAdded";
      combatantId: string;
    }
  | {
      type: "CombatantRemoved";
      combatantId: string;
    }
  | {
      type: "CombatantRenamed";
      combatantId: string;
    }
  | {
      type: "HitPointsSet";
      combatantId: string;
    }
  | {
      type: "HealingApplied";
      combatantId: string;
      amount?: number;
    }
  | {
      type: "DamageApplied";
      combatantId: string;
      amount?: number;
      damageType?: DamageType;
      sourceId?: string;
    }
  | {
      type: "DefensesSet";
      combatantId: string;
    }
  | {
      type: "DeathSavesSet";
      combatantId: string;
      deathSaves: DeathSaves;
    }
  | {
      type: "AcSet";
      combatantId: string;
    }
  | {
      type: "ConditionAdded";
      combatantId: string;
      condition: Condition;
    }
  | {
      type: "ConditionRemoved";
      combatantId: string;
      condition: Condition;
    }
  | {
      type: "EffectAdded";
      combatantId: string;
      name: string;
    }
  | {
      type: "EffectRemoved";
      combatantId: string;
      name: string;
    }
  | {
      type: "ManyEffectsEnded";
      combatantId: string;
    }
  | {
      type: "ConcentrationSet";
      combatantId: string;
      active: boolean;
    }
  | {
      type: "DiceRolled";
      combatantId?: string;
      label: string;
      rolls: Roll[];
      total: number;
      /**
       * @maxItems 13
       */
      damage?: DamagePart[];
      critical: boolean;
      secret: boolean;
      kind: RollKind;
      influences: Influence[];
      mode?: RollMode;
      explanation?: string;
    }
  | {
      type: "SaveForced";
      label: string;
    }
  | {
      type: "SaveRequired";
      combatantId: string;
      promptId: string;
    }
  | {
      type: "ConcentrationSaveRequired";
      combatantId: string;
      dc: number;
    }
  | {
      type: "SaveResolved";
      combatantId: string;
      success: boolean;
      label?: string;
    }
  | {
      type: "PromptDismissed";
      combatantId: string;
    }
  | {
      type: "UsesSet";
      combatantId: string;
      counter: string;
      left: number;
    }
  | {
      type: "ReactionUsed";
      combatantId: string;
    }
  | {
      type: "FeatureUsed";
      combatantId: string;
      feature: string;
    }
  | {
      type: "EncounterChanged";
      encounterId: string;
    }
  | {
      type: "EncounterDeployed";
      encounterId: string;
    }
  | {
      type: "CharacterSaved";
      combatantId: string;
    }
  | {
      type: "CharacterProposed";
      combatantId: string;
      isRefused: boolean;
    }
  | {
      type: "XpAwarded";
      combatantId: string;
      amount: number;
    }
  | {
      type: "LevelGranted";
      combatantId: string;
    }
  | {
      type: "LevelGained";
      combatantId: string;
      level: number;
      summary?: LevelSummary;
    }
  | {
      type: "XpOffered";
      offer?: XpOffer;
    }
  | {
      type: "SpellSlotsSet";
      combatantId: string;
      level: number;
      left: number;
    }
  | {
      type: "Rested";
      isLong: boolean;
    }
  | {
      type: "RulesSet";
    }
  | {
      type: "InitiativeSet";
      combatantId: string;
      value?: number;
    }
  | {
      type: "InitiativeRequested";
      combatantId: string;
    }
  | {
      type: "InitiativeShared";
      combatantId: string;
    }
  | {
      type: "CombatStarted";
    }
  | {
      type: "TurnStarted";
      combatantId: string;
      round: number;
    }
  | {
      type: "CombatEnded";
    }
  | {
      type: "SecretsChanged";
      combatantId?: string;
    }
  | {
      type: "SeatTaken";
      seatId: string;
    }
  | {
      type: "SeatAssigned";
      combatantId: string;
      seatId?: string;
    }
  | {
      type: "SeatRevoked";
      seatId: string;
    }
  | {
      type: "LinkRotated";
      link: Link;
    }
  | {
      type: "TableNamed";
      name: string;
    }
  | {
      type: "SeatRequestSet";
      seatId: string;
      combatantId?: string;
    }
  | {
      type: "LockSet";
      locked: boolean;
    }
  | {
      type: "Undone";
    }
  | {
      type: "Redone";
    }
  | {
      type: "ActionUsed";
      combatantId: string;
      action?: string;
      isSpell?: boolean;
      spellLevel?: number;
    }
  | {
      type: "AttackResolved";
      combatantId: string;
      targetId: string;
      action?: string;
      outcome: PartOutcome;
    }
  | {
      type: "ActionNoted";
      combatantId: string;
      text: string;
    }
  | {
      type: "ActionChanged";
      actionId: string;
      combatantId: string;
    }
  | {
      type: "ZoneChanged";
      zoneId: string;
    }
  | {
      type: "SideSet";
      combatantId: string;
      side: Side;
    }
  | {
      type: "SavedEffectChanged";
      name: string;
    }
  | {
      type: "SpellCountered";
      combatantId: string;
      spell?: string;
    }
  | {
      type: "ShapeSet";
      combatantId: string;
      isItsOwn: boolean;
    }
  | {
      type: "SpellsChanged";
    }
  | {
      type: "TieReordered";
    }
  | {
      type: "PortraitSet";
      combatantId?: string;
    }
  | {
      type: "ScreenChanged";
    }
  | {
      type: "TreasureGained";
      treasure: Treasure;
    }
  | {
      type: "TreasureChanged";
    }
  | {
      type: "Amended";
      combatantId: string;
      position?: number;
    }
  | {
      type: "GameReturned";
      position?: number;
    };
export type Code =
  | "invalid_argument"
  | "not_found"
  | "forbidden"
  | "conflict"
  | "limit_exceeded"
  | "rate_limited"
  | "unavailable"
  | "unauthorized"
  | "unconfirmed";
export type ServerMessage =
  | {
      type: "welcome";
      role: Role;
      seatId?: string;
      view: View;
      log: LogLine[];
      turnElapsedMs?: number;
    }
  | {
      type: "update";
      events: SeenEvent[];
      /**
       * A JSON Merge Patch (RFC 7396) on the View
       */
      patch: {
        [k: string]: unknown;
      };
      log: LogLine[];
    }
  | {
      type: "ack";
      id: string;
      result?: CommandResult;
    }
  | {
      type: "reject";
      id?: string;
      code: Code;
      message: string;
      field?: string;
    }
  | {
      type: "pong";
    }
  | {
      type: "presence";
      dms: number;
      spectators: number;
      seatIds: string[];
    }
  | {
      type: "storage";
      saving: boolean;
      cause?: string;
    }
  | {
      type: "rollback";
    };
export type CreatureOrigin = "bundled" | "own" | "shared";
export type ImportStatus = "added" | "present" | "different";
export type PastCommand =
  | {
      type: "AmendDamage";
      position: number;
      combatantId: string;
      amount: number;
      toId?: string;
      afterStepId?: string;
    }
  | {
      type: "AmendHealing";
      position: number;
      combatantId: string;
      amount: number;
      toId?: string;
      afterStepId?: string;
    }
  | {
      type: "ReturnTo";
      position: number;
      afterStepId?: string;
    };
export type FoeTargeting = "focus" | "spread";
export type FightEnd = "party_wins" | "undecided" | "party_loses";

export interface DamagePart {
  amount: number;
  type?: DamageType;
}
export interface DefenseLists {
  /**
   * @maxItems 13
   */
  resistances?: DamageType[];
  /**
   * @maxItems 13
   */
  immunities?: DamageType[];
  /**
   * @maxItems 13
   */
  vulnerabilities?: DamageType[];
}
export interface DeathSaveTally {
  successes: number;
  failures: number;
}
export interface Until {
  combatantId: string;
  edge: Edge;
}
export interface SaveToEnd {
  ability: Ability;
  dc: number;
}
export interface Requirement {
  situation?: string;
  bloodied?: boolean;
  able?: boolean;
  unlessUnder?: string;
  firstRound?: boolean;
  melee?: boolean;
  advantage?: boolean;
  magical?: boolean;
  otherUpTo?: Size;
  /**
   * @maxItems 12
   */
  otherIs?: string[];
  /**
   * @maxItems 12
   */
  otherIsNot?: string[];
  /**
   * @maxItems 40
   */
  otherHas?: Condition[];
  otherHpAtMost?: number;
  otherIsWounded?: boolean;
  otherIsHeld?: boolean;
  otherIsSource?: boolean;
  otherHpAbove?: number;
  against?: Condition;
  /**
   * @maxItems 12
   */
  attackIs?: string[];
  disadvantage?: boolean;
  sourceAble?: boolean;
  otherIsSelf?: boolean;
}
export interface Modifier {
  kind: ModifierKind;
  /**
   * @maxItems 12
   */
  tests?: D20Test[];
  /**
   * @maxItems 12
   */
  abilities?: Ability[];
  amount?: string;
  /**
   * @maxItems 13
   */
  damageTypes?: DamageType[];
  when?: Requirement;
  once?: boolean;
  /**
   * @maxItems 40
   */
  conditions?: Condition[];
  /**
   * @maxItems 12
   */
  names?: string[];
  oncePerTurn?: boolean;
  held?: boolean;
}
export interface Harm {
  dice: string;
  type?: DamageType;
}
export interface SaveTerms {
  ability: Ability;
  dc: number;
  halfOnSuccess?: boolean;
}
export interface Trigger {
  on: Moment;
  /**
   * @maxItems 12
   */
  damage?: Harm[];
  save?: SaveTerms;
  healing?: string;
  tempHp?: string;
  step?: number;
  atAttacker?: boolean;
  oncePerTurn?: boolean;
}
export interface Worsening {
  /**
   * @maxItems 40
   */
  conditions?: Condition[];
  rounds?: number;
  repeatsSave?: boolean;
  endsOnDamage?: boolean;
}
export interface EffectRules {
  /**
   * @maxItems 40
   */
  conditions?: Condition[];
  /**
   * @maxItems 12
   */
  modifiers?: Modifier[];
  /**
   * @maxItems 12
   */
  triggers?: Trigger[];
  escapeDc?: number;
  endsOnDamage?: boolean;
  endsOnLongRest?: boolean;
  worsens?: Worsening;
  text?: string;
  endsOnHarmBySource?: boolean;
  endsOnAttack?: boolean;
  endsOnLeaving?: boolean;
  escapeSave?: Ability;
  takesThreeSaves?: boolean;
  endsOnCollapse?: boolean;
}
export interface EffectTerms {
  name?: string;
  condition?: Condition;
  rounds?: number;
  until?: Until;
  saveToEnd?: SaveToEnd;
  concentrationOf?: string;
  secret?: boolean;
  rules?: EffectRules;
}
export interface FoeGroup {
  creatureId?: string;
  name?: string;
  count: number;
  maxHp?: number;
  rollHp?: boolean;
  ac?: number;
  hidden?: boolean;
  revealsOnTurn?: boolean;
  sharesInitiative?: boolean;
  inLair?: boolean;
}
export interface Treasure {
  pp?: number;
  gp?: number;
  ep?: number;
  sp?: number;
  cp?: number;
  /**
   * @maxItems 200
   */
  items?: string[];
}
export interface EncounterPlan {
  name: string;
  /**
   * @maxItems 40
   */
  groups?: FoeGroup[];
  notes?: string;
  treasure?: Treasure;
}
export interface ClassCasting {
  ability: Ability;
  kind: CasterKind;
}
export interface ClassLevels {
  class: string;
  level: number;
  subclass?: string;
  hitDie?: number;
  casting?: ClassCasting;
}
export interface Pick {
  group: string;
  name: string;
}
export interface Arm {
  name: string;
  base?: string;
  bonus?: number;
  kind?: WeaponKind;
  ability?: Ability;
  damage?: string;
  damageType?: DamageType;
  versatileDamage?: string;
  /**
   * @maxItems 12
   */
  extraDamage?: Harm[];
  /**
   * @maxItems 12
   */
  properties?: string[];
  isProficient?: boolean;
  isImported?: boolean;
}
export interface Threshold {
  from: number;
  dice: string;
}
export interface Scaled {
  dice?: string;
  type?: DamageType;
  perSlot?: string;
  everyOtherSlot?: boolean;
  /**
   * @maxItems 12
   */
  byLevel?: Threshold[];
  /**
   * @maxItems 12
   */
  bySlot?: Threshold[];
  addsModifier?: boolean;
  perLevel?: number;
  addsProficiency?: boolean;
  atLeast?: number;
}
export interface FigureChange {
  figure: Figure;
  of?: string;
  by?: number;
  amount?: Scaled;
  upTo?: number;
  atLeast?: number;
  set?: number;
  wearing?: Wearing;
}
export interface HalfProficiency {
  /**
   * @maxItems 12
   */
  abilities?: Ability[];
  onlySkills?: boolean;
  roundsUp?: boolean;
}
export interface Proficiencies {
  /**
   * @maxItems 12
   */
  saves?: Ability[];
  /**
   * @maxItems 40
   */
  skills?: string[];
  /**
   * @maxItems 40
   */
  weapons?: string[];
  half?: HalfProficiency;
}
export interface WeaponStyle {
  /**
   * @maxItems 40
   */
  weapons?: string[];
  ability?: Ability;
  die?: Scaled;
  wearing?: Wearing;
  offHandAddsModifier?: boolean;
}
export interface Uses {
  name?: string;
  max: Scaled;
  refill: Refill;
  shortRestGivesOne?: boolean;
}
export interface SpellDuration {
  fromSlot?: number;
  rounds?: number;
  concentration?: boolean;
}
export interface SpellSave {
  ability: Ability;
  halfOnSuccess?: boolean;
  dc?: number;
  sparesTheWilling?: boolean;
  advantage?: SaveAdvantage;
}
export interface Boon {
  kind: BoonKind;
  amount: Scaled;
  counter?: string;
  upToHalf?: boolean;
}
export interface Infliction {
  name?: string;
  condition?: Condition;
  ends?: Ending;
  rounds?: number;
  repeatsSave?: boolean;
  saveToEnd?: SaveTerms;
  rules?: EffectRules;
  onActor?: boolean;
  forSpell?: boolean;
  isEscapable?: boolean;
  shape?: ShapeRule;
}
export interface Drain {
  type?: DamageType;
  lowersMaxHp?: boolean;
  healsActor?: boolean;
  byHalf?: boolean;
}
export interface Cure {
  /**
   * @maxItems 40
   */
  conditions?: Condition[];
  /**
   * @maxItems 12
   */
  effects?: string[];
  onlyOne?: boolean;
  stabilizes?: boolean;
  revives?: boolean;
  restoresAllHp?: boolean;
}
export interface Rider {
  when?: Requirement;
  save?: SaveTerms;
  onSuccess?: boolean;
  /**
   * @maxItems 12
   */
  damage?: Harm[];
  replacesDamage?: boolean;
  healing?: string;
  tempHp?: string;
  effect?: Infliction;
  exhaustion?: number;
  drain?: Drain;
  maxHpLoss?: string;
  dropsToZero?: boolean;
  kills?: boolean;
  breaksConcentration?: boolean;
  sparesOnSuccess?: boolean;
  note?: string;
  cure?: Cure;
  dispels?: Dispelling;
  endsSpell?: boolean;
  givesAction?: boolean;
}
export interface SpellStep {
  isLater?: boolean;
  firstTargetOnly?: boolean;
  requirement?: Requirement;
  attack?: AttackKind;
  withWeapon?: boolean;
  halfOnMiss?: boolean;
  save?: SpellSave;
  /**
   * @maxItems 12
   */
  damage?: Scaled[];
  boon?: Boon;
  /**
   * @maxItems 12
   */
  riders?: Rider[];
  modifierAmount?: Scaled;
  endSave?: Ability;
}
export interface Again {
  kind: FeatureKind;
  aim: SpellAim;
  count?: Scaled;
  /**
   * @maxItems 12
   */
  steps?: number[];
  moves?: Moving;
  byTarget?: boolean;
  picksForm?: boolean;
  endsSpell?: boolean;
}
export interface Troop {
  fromSlot: number;
  cr: string;
  count: number;
}
export interface ShapeLimit {
  from: number;
  cr: string;
}
export interface CreatureChoice {
  /**
   * @maxItems 12
   */
  types?: string[];
  /**
   * @maxItems 12
   */
  usual?: string[];
  /**
   * @maxItems 40
   */
  troops?: Troop[];
  rollsInitiative?: boolean;
  /**
   * @maxItems 12
   */
  shapeLimits?: ShapeLimit[];
}
export interface SpellForm {
  name?: string;
  aim: SpellAim;
  count?: Scaled;
  /**
   * @maxItems 12
   */
  steps?: SpellStep[];
  /**
   * @maxItems 12
   */
  zone?: Trigger[];
  again?: Again;
  creatures?: CreatureChoice;
}
export interface Spell {
  name: string;
  level: number;
  edition?: Edition;
  source?: string;
  school?: string;
  /**
   * @maxItems 40
   */
  classes?: string[];
  kind: FeatureKind;
  castingTime?: string;
  trigger?: SpellTrigger;
  range?: string;
  area?: string;
  components?: string;
  ritual?: boolean;
  /**
   * @maxItems 12
   */
  durations?: SpellDuration[];
  /**
   * @maxItems 40
   */
  forms?: SpellForm[];
  text?: string;
  isManual?: boolean;
  note?: string;
  isSecret?: boolean;
}
export interface Power {
  rules: Spell;
  spends?: string;
  /**
   * @maxItems 12
   */
  costs?: number[];
  when?: Requirement;
  oncePerTurn?: boolean;
  isMagical?: boolean;
}
export interface Routine {
  name: string;
  kind: FeatureKind;
  weapon: string;
  count: number;
  spends?: string;
}
export interface GivenSpell {
  name: string;
  level?: number;
  usesPerDay?: number;
  atWill?: boolean;
  onSelf?: boolean;
}
export interface Offer {
  kind: OfferKind;
  count: number;
  group?: string;
  /**
   * @maxItems 40
   */
  from?: string[];
}
export interface Trait {
  name: string;
  level?: number;
  until?: number;
  text?: string;
  ability?: Ability;
  /**
   * @maxItems 12
   */
  figures?: FigureChange[];
  proficiencies?: Proficiencies;
  style?: WeaponStyle;
  /**
   * @maxItems 12
   */
  modifiers?: Modifier[];
  amount?: Scaled;
  uses?: Uses;
  /**
   * @maxItems 12
   */
  powers?: Power[];
  /**
   * @maxItems 12
   */
  routines?: Routine[];
  /**
   * @maxItems 12
   */
  spells?: GivenSpell[];
  /**
   * @maxItems 12
   */
  offers?: Offer[];
  bearsHeavyArmor?: boolean;
  isImported?: boolean;
  isBuiltIn?: boolean;
}
export interface Adjustment {
  figure: Figure;
  of?: string;
  by?: number;
  set?: number;
  reason?: string;
  isImported?: boolean;
}
export interface HitDieRoll {
  level: number;
  face: number;
  sides: number;
}
export interface Build {
  subspecies?: string;
  background?: string;
  hasOwnSpecies?: boolean;
  hasFinalScores?: boolean;
  /**
   * @maxItems 3
   */
  backgroundIncreases?: Ability[];
  /**
   * @maxItems 40
   */
  increases?: Ability[];
  /**
   * @maxItems 40
   */
  expertise?: string[];
  /**
   * @maxItems 40
   */
  masteries?: string[];
  /**
   * @maxItems 80
   */
  picks?: Pick[];
  armor?: string;
  hasShield?: boolean;
  /**
   * @maxItems 40
   */
  arms?: Arm[];
  /**
   * @maxItems 120
   */
  traits?: Trait[];
  /**
   * @maxItems 120
   */
  adjustments?: Adjustment[];
  /**
   * @maxItems 20
   */
  hitDieRolls?: HitDieRoll[];
  /**
   * @maxItems 400
   */
  otherSpells?: string[];
  importedFrom?: string;
}
export interface Character {
  ruleset: Ruleset;
  name: string;
  species: string;
  class: string;
  level: number;
  xp?: number;
  abilities: {
    STR: number;
    DEX: number;
    CON: number;
    INT: number;
    WIS: number;
    CHA: number;
  };
  /**
   * @maxItems 6
   */
  speciesChoices?: Ability[];
  /**
   * @maxItems 40
   */
  skills?: string[];
  armorBonus?: number;
  speedOverride?: number;
  /**
   * @maxItems 40
   */
  weapons?: string[];
  /**
   * @maxItems 40
   */
  specialAbilities?: string[];
  rolledHp?: number;
  otherFields?: string;
  modifierOverrides?: {
    STR?: number;
    DEX?: number;
    CON?: number;
    INT?: number;
    WIS?: number;
    CHA?: number;
  };
  edition?: Edition;
  /**
   * @maxItems 400
   */
  spells?: string[];
  /**
   * @maxItems 400
   */
  unpreparedSpells?: string[];
  /**
   * @maxItems 13
   */
  classes?: ClassLevels[];
  build?: Build;
}
export interface SpentUses {
  counter: string;
  spent: number;
}
export interface Wear {
  damage?: number;
  tempHp?: number;
  /**
   * @maxItems 9
   */
  slotsSpent?: number[];
  /**
   * @maxItems 120
   */
  usesSpent?: SpentUses[];
}
export interface Answer {
  choice: string;
  /**
   * @maxItems 400
   */
  chosen?: string[];
}
export interface LevelChoices {
  class?: string;
  /**
   * @maxItems 40
   */
  answers?: Answer[];
  rollsHitPoints?: boolean;
  takesSuggestions?: boolean;
}
export interface Request {
  id: string;
  command: Command;
}
export interface TableName {
  name: string;
}
export interface SeatRequest {
  name: string;
  combatantId?: string;
  id?: string;
  asksFor?: string;
}
export interface ScreenCode {
  code: string;
}
export interface CharacterRequest {
  character: Character;
}
export interface PreviewRequest {
  character: Character;
  /**
   * @maxItems 40
   */
  answers?: Answer[];
  suggest?: Suggesting;
}
export interface LevelRequest {
  character: Character;
  choices?: LevelChoices;
}
export interface IncreaseChoice {
  count: number;
  amount: number;
  from: Ability[];
}
export interface Species {
  id: string;
  name: string;
  size: string;
  speed: number;
  increases: {
    [k: string]: number;
  };
  choice?: IncreaseChoice;
}
export interface Spellcasting {
  ability: Ability;
  slots: SlotTable;
  roundsUp?: boolean;
}
export interface CharacterClass {
  id: string;
  name: string;
  hitDie: number;
  primaryAbilities: Ability[];
  saves: Ability[];
  spellcasting?: Spellcasting;
  skillCount: number;
  skills: string[];
  weaponCategories: WeaponCategory[];
  weapons: string[];
}
export interface Skill {
  id: string;
  name: string;
  ability: Ability;
}
export interface ScoreCost {
  score: number;
  points: number;
}
export interface PointBuy {
  budget: number;
  costs: ScoreCost[];
}
export interface Weapon {
  id: string;
  name: string;
  category: WeaponCategory;
  kind: WeaponKind;
  attackAbility: AttackAbility;
  damage?: string;
  damageType?: DamageType;
  versatileDamage?: string;
  rangeFeet?: number;
  longRangeFeet?: number;
  properties: string[];
  mastery?: string;
}
export interface EditionOptions {
  species: Species[];
  classes: CharacterClass[];
  weapons: Weapon[];
}
export interface Armor {
  id: string;
  name: string;
  category: ArmorCategory;
  base: number;
  maxDex?: number;
  strength?: number;
  hindersStealth?: boolean;
}
export interface FifthEditionOptions {
  species: Species[];
  classes: CharacterClass[];
  skills: Skill[];
  standardArray: number[];
  pointBuy: PointBuy;
  minScore: number;
  maxScore: number;
  revised: EditionOptions;
  armor: Armor[];
}
export interface BasicFantasyRace {
  id: string;
  name: string;
  classes: string[];
  minScores: {
    [k: string]: number;
  };
  maxScores: {
    [k: string]: number;
  };
  maxHitDie?: number;
  xpBonusPercent?: number;
  saveBonuses: {
    [k: string]: number;
  };
  rangedAttackBonus?: number;
  initiativeBonus?: number;
}
export interface BasicFantasyClass {
  id: string;
  name: string;
  hitDie: number;
  fixedHpGain: number;
  minScores: {
    [k: string]: number;
  };
  casts: boolean;
}
export interface BasicFantasyOptions {
  races: BasicFantasyRace[];
  classes: BasicFantasyClass[];
  minScore: number;
  maxScore: number;
  weapons: Weapon[];
}
export interface CharacterOptions {
  fifthEdition: FifthEditionOptions;
  basicFantasy: BasicFantasyOptions;
  weapons: Weapon[];
  maxLevel: number;
}
export interface AbilityFigures {
  score: number;
  modifier: number;
  save?: number;
  check?: number;
}
export interface HitDice {
  count: number;
  sides: number;
}
export interface AttackFigures {
  weapon: string;
  name: string;
  attackBonus: number;
  damage: string;
  damageType?: DamageType;
  /**
   * @maxItems 12
   */
  extraDamage?: Harm[];
  mastery?: string;
}
export interface NamedFigure {
  id: string;
  name: string;
  value?: number;
  mark?: string;
}
export interface BasicFantasyFigures {
  attackBonus: number;
  savingThrows: NamedFigure[];
  thiefSkills: NamedFigure[];
  turnUndead: NamedFigure[];
}
export interface PactSlots {
  level: number;
  count: number;
}
export interface ClassFigures {
  id: string;
  name: string;
  level: number;
  subclassName?: string;
  castingAbility?: Ability;
  spellSaveDc?: number;
  spellAttackBonus?: number;
}
export interface Defenses {
  resistances: DamageType[];
  immunities: DamageType[];
  vulnerabilities: DamageType[];
}
export interface Counter {
  name: string;
  max: number;
  left: number;
  refill: Refill;
  rechargeOn?: number;
  kind: CounterKind;
  shortRestGivesOne?: boolean;
}
export interface TraitLine {
  name: string;
  source: string;
  text?: string;
  isManual?: boolean;
}
export interface FigureKey {
  figure: Figure;
  of?: string;
}
export interface FifthEditionFigures {
  classes: ClassFigures[];
  subspeciesName?: string;
  backgroundName?: string;
  hitDice: HitDice[];
  passiveInsight: number;
  passiveInvestigation: number;
  attacksPerAction: number;
  proficientSaves: Ability[];
  proficientSkills: string[];
  expertSkills: string[];
  defenses: Defenses;
  counters: Counter[];
  traits: TraitLine[];
  byHand: FigureKey[];
}
export interface Sheet {
  speciesName: string;
  className: string;
  level: number;
  abilities: {
    STR: AbilityFigures;
    DEX: AbilityFigures;
    CON: AbilityFigures;
    INT: AbilityFigures;
    WIS: AbilityFigures;
    CHA: AbilityFigures;
  };
  proficiencyBonus?: number;
  skills: {
    [k: string]: number;
  };
  passivePerception?: number;
  ac: number;
  initiative: number;
  speed: number;
  maxHp: number;
  hitDice: HitDice;
  spellSaveDc?: number;
  spellAttackBonus?: number;
  spellSlots: number[];
  slotsReturnOnShortRest: boolean;
  attacks: AttackFigures[];
  xpForNextLevel?: number;
  basicFantasy?: BasicFantasyFigures;
  pactSlots?: PactSlots;
  fifthEdition?: FifthEditionFigures;
}
export interface ChoiceOption {
  id: string;
  name: string;
  text?: string;
  most?: number;
}
export interface Choice {
  id: string;
  label: string;
  count: number;
  options: ChoiceOption[];
  chosen: string[];
  suggested: string[];
  takesAnyName?: boolean;
}
export interface Term {
  source: string;
  amount: number;
  isByHand?: boolean;
}
export interface Working {
  figure: Figure;
  of?: string;
  value: number;
  terms: Term[];
}
export interface ImportNotes {
  format: string;
  notUnderstood: string[];
  wear: Wear;
}
export interface CharacterPreview {
  character: Character;
  sheet: Sheet;
  pointsSpent?: number;
  choices?: Choice[];
  working?: Working[];
  imported?: ImportNotes;
}
export interface LevelChange {
  label: string;
  before: string;
  after: string;
}
export interface LevelSummary {
  oldLevel: number;
  newLevel: number;
  hpGained: number;
  newHpTotal: number;
  hitDieFace?: number;
  changes: LevelChange[];
  newTraits?: string[];
}
export interface LevelPreview {
  character: Character;
  summary: LevelSummary;
  classes: ChoiceOption[];
  choices: Choice[];
}
export interface SaveTally {
  successes: number;
  failures: number;
}
export interface EffectView {
  name: string;
  condition?: Condition;
  level?: number;
  roundsLeft?: number;
  until?: Until;
  saveAbility?: Ability;
  concentrationOf?: string;
  saveDc?: number;
  secret?: boolean;
  /**
   * @maxItems 40
   */
  moreConditions?: Condition[];
  escapeDc?: number;
  text?: string;
  rules?: EffectRules;
  tally?: SaveTally;
  isHeld?: boolean;
}
export interface DeathSaves {
  successes: number;
  failures: number;
  outcome?: DeathOutcome;
}
export interface PromptView {
  id: string;
  kind: PromptKind;
  label: string;
  ability?: Ability;
  dc?: number;
  failedWith?: number;
  trigger?: SpellTrigger;
  otherId?: string;
  retries?: string[];
}
export interface DisclosureOverride {
  hp?: HpDisclosure;
  ac?: boolean;
}
export interface CombatantSecrets {
  revealsOnTurn: boolean;
  coverName?: string;
  disclosure: DisclosureOverride;
  notes?: string;
  initiativeGroup?: string;
  inLair: boolean;
  lairOf?: string;
  counters: Counter[];
  portraitId?: string;
}
export interface TurnStamp {
  round: number;
  activeId: string;
}
export interface UsedInTurn {
  name: string;
  turn: TurnStamp;
}
export interface TurnUse {
  action: boolean;
  bonusAction: boolean;
  situations: string[];
  features: string[];
  attacksLeft?: number;
  /**
   * @maxItems 120
   */
  once?: UsedInTurn[];
}
export interface SavingThrow {
  ability: Ability;
  dc: number;
  halfOnSuccess: boolean;
}
export interface SpellFigures {
  level: number;
  mostTargets: number;
  damage: Harm[];
  boonDice?: string;
  mostCr?: string;
}
export interface SpellUse {
  option?: string;
  aim: SpellAim;
  isHarmful: boolean;
  toHit?: number;
  save?: SavingThrow;
  boon?: BoonKind;
  moves?: Moving;
  creatures?: CreatureChoice;
  figures: SpellFigures[];
  cost?: number;
}
export interface LastingSpellView {
  name: string;
  level: number;
  edition: Edition;
  roundsLeft?: number;
  concentration: boolean;
  isOwn: boolean;
  againKind?: FeatureKind;
  again: SpellUse[];
  inside?: string[];
}
export interface CombatantView {
  name: string;
  side: Side;
  seatId?: string;
  initiative?: number;
  initiativeModifier?: number;
  maxHp?: number;
  currentHp?: number;
  tempHp?: number;
  hpStatus?: HpStatus;
  ac?: number;
  conditions: Condition[];
  effects: EffectView[];
  isConcentrating: boolean;
  deathSaves?: DeathSaves;
  isLair?: boolean;
  isAskedForInitiative?: boolean;
  prompts: PromptView[];
  defenses?: Defenses;
  reactionUsed?: boolean;
  hidden?: boolean;
  creatureId?: string;
  statBlockId?: string;
  secrets?: CombatantSecrets;
  turnUse?: TurnUse;
  counters?: Counter[];
  baseAc?: number;
  lastingSpells?: LastingSpellView[];
  shape?: string;
  summonerId?: string;
  kind?: string;
  portraitId?: string;
  owes?: PromptKind;
  awaitsDm?: boolean;
}
export interface SeatView {
  name: string;
  asksFor?: string;
}
export interface CharacterView {
  character: Character;
  sheet: Sheet;
  hitDiceLeft: number;
  spellSlotsLeft: number[];
  canLevelUp: boolean;
  levelsOwed: number;
  hitDiceLeftBySize?: HitDice[];
  proposed?: Character;
}
export interface ConditionalDefense {
  defenses: Defenses;
  when: string;
}
export interface LegendaryUses {
  uses: number;
  inLair?: number;
}
export interface Attack {
  kind: AttackKind;
  toHit: number;
  reachFeet?: number;
  rangeFeet?: number;
  longRangeFeet?: number;
}
export interface Damage {
  average: number;
  dice?: string;
  type?: DamageType;
}
export interface Area {
  shape: AreaShape;
  feet: number;
}
export interface Swing {
  /**
   * @maxItems 12
   */
  choices?: string[];
  count?: number;
}
export interface Option {
  name: string;
  /**
   * @maxItems 12
   */
  riders?: Rider[];
  /**
   * @maxItems 12
   */
  routine?: Swing[];
  isRanged?: boolean;
  /**
   * @maxItems 12
   */
  tags?: string[];
}
export interface Reflex {
  on: Moment;
  aim: ReflexAim;
  /**
   * @maxItems 13
   */
  damageTypes?: DamageType[];
  when?: Requirement;
  evenAtZero?: boolean;
  /**
   * @maxItems 12
   */
  riders?: Rider[];
}
export interface Parry {
  acBonus: number;
  meleeOnly?: boolean;
  riposte?: string;
}
export interface StatBlockSpells {
  ability: Ability;
  dc?: number;
  toHit?: number;
  casterLevel?: number;
  edition?: Edition;
  /**
   * @maxItems 9
   */
  slots?: number[];
  /**
   * @maxItems 100
   */
  spells?: GivenSpell[];
}
export interface Automation {
  /**
   * @maxItems 12
   */
  riders?: Rider[];
  /**
   * @maxItems 12
   */
  options?: Option[];
  /**
   * @maxItems 12
   */
  routine?: Swing[];
  /**
   * @maxItems 12
   */
  modifiers?: Modifier[];
  /**
   * @maxItems 12
   */
  reflexes?: Reflex[];
  parry?: Parry;
  requirement?: Requirement;
  targets?: number;
  onSelf?: boolean;
  oncePerRound?: boolean;
  isMagical?: boolean;
  escapes?: boolean;
  manual?: string;
  casts?: StatBlockSpells;
  /**
   * @maxItems 12
   */
  tags?: string[];
  spends?: string;
}
export interface Feature {
  kind: FeatureKind;
  name: string;
  attack?: Attack;
  save?: SavingThrow;
  damage: Damage[];
  area?: Area;
  rechargeOn?: number;
  usesPerDay?: number;
  usesPerRest?: number;
  cost?: number;
  text?: string;
  automation?: Automation;
}
export interface Creature {
  id: string;
  name: string;
  source: string;
  size: string;
  type: string;
  alignment: string;
  ac?: number;
  acText?: string;
  hp?: number;
  hpText?: string;
  hitDice?: string;
  cr: string;
  xp: number;
  initiative?: number;
  initiativeProficiency?: number;
  abilities: {
    STR: number;
    DEX: number;
    CON: number;
    INT: number;
    WIS: number;
    CHA: number;
  };
  modifiers?: {
    STR: number;
    DEX: number;
    CON: number;
    INT: number;
    WIS: number;
    CHA: number;
  };
  saves: {
    STR: number;
    DEX: number;
    CON: number;
    INT: number;
    WIS: number;
    CHA: number;
  };
  skills: {
    [k: string]: number;
  };
  speedFeet: {
    [k: string]: number;
  };
  hovers: boolean;
  sensesFeet: {
    [k: string]: number;
  };
  passivePerception: number;
  languages?: string;
  defenses: Defenses;
  conditionalDefense?: ConditionalDefense;
  conditionImmunities: Condition[];
  legendaryActions?: LegendaryUses;
  legendaryResistance?: LegendaryUses;
  features: Feature[];
  note?: string;
  xpInLair?: number;
}
export interface DifficultyMark {
  rating: string;
  xp: number;
}
export interface Difficulty {
  xp: number;
  adjustedXp: number;
  rating?: string;
  marks: DifficultyMark[];
}
export interface EncounterView {
  name: string;
  /**
   * @maxItems 40
   */
  groups?: FoeGroup[];
  groupNames: string[];
  difficulty: Difficulty;
  notes?: string;
  treasure?: Treasure;
}
export interface XpOffer {
  defeated: number;
  all: number;
}
export interface Disclosure {
  hp: HpDisclosure;
  ac: boolean;
}
export interface Settings {
  partyDisclosure: Disclosure;
  foeDisclosure: Disclosure;
  ruleset: Ruleset;
  advancement: Advancement;
  difficultyMethod: DifficultyMethod;
  rerollsInitiative: boolean;
  edition?: Edition;
  playerActions?: PlayerActions;
  playerLevels?: PlayerActions;
  turnSeconds?: number;
  breaksTiesByDexterity?: boolean;
}
export interface AbsentView {
  name: string;
  seatId?: string;
}
export interface OptionView {
  name: string;
  routine: string[][];
}
export interface ActionView {
  name: string;
  kind: FeatureKind;
  aim: Aim;
  mostTargets: number;
  toHit?: number;
  save?: SavingThrow;
  damage: Damage[];
  routine: string[][];
  options: OptionView[];
  situations: string[];
  isStandard: boolean;
  text?: string;
  smites: string[];
  counter?: string;
  attacks?: number;
}
export interface PartView {
  actorId: string;
  feature: string;
  targetId?: string;
  outcome: PartOutcome;
  isAttack: boolean;
  isApplied: boolean;
  total?: number;
  mode?: RollMode;
  /**
   * @maxItems 13
   */
  damage?: DamagePart[];
  boon?: number;
}
export interface ProgressView {
  actorId: string;
  name: string;
  stage: ActionStage;
  parts: PartView[];
  spellLevel?: number;
}
export interface OfferView {
  combatantId: string;
  kind: FeatureKind;
}
export interface Wielded {
  kind: AttackKind;
  damage: Harm;
}
export interface Cast {
  spell: string;
  edition: Edition;
  level: number;
  form: number;
  casterLevel: number;
  dc: number;
  toHit: number;
  modifier: number;
  weapon?: Wielded;
  powerOf?: string;
  proficiency?: number;
  isMundane?: boolean;
}
export interface Zone {
  id: string;
  name: string;
  ownerId?: string;
  feature?: string;
  /**
   * @maxItems 12
   */
  modifiers?: Modifier[];
  /**
   * @maxItems 12
   */
  triggers?: Trigger[];
  members: string[];
  cast?: Cast;
  lastReached: {
    [k: string]: TurnStamp;
  };
}
export interface SavedEffect {
  id: string;
  condition?: Condition;
  rounds?: number;
  saveToEnd?: SaveToEnd;
  rules?: EffectRules;
}
export interface SpellPrice {
  level: number;
  counters: string[];
  takesSlot: boolean;
  feature?: string;
}
export interface SpellView {
  name: string;
  level: number;
  edition: Edition;
  kind: FeatureKind;
  feature?: string;
  prices: SpellPrice[];
  ritual?: boolean;
  concentration?: boolean;
  trigger?: SpellTrigger;
  isManual?: boolean;
  uses: SpellUse[];
  situations: string[];
  weapons: string[];
  isPower?: boolean;
  text?: string;
}
export interface ScreenView {
  text?: string;
  pictureId?: string;
  hidesParty?: boolean;
  invite?: number;
  showsInvite?: boolean;
}
export interface EncounterInPlay {
  id: string;
  name: string;
  notes?: string;
  treasure?: Treasure;
  isOver: boolean;
}
export interface View {
  name: string;
  round: number;
  activeId?: string;
  nextId?: string;
  order: string[];
  combatants: {
    [k: string]: CombatantView;
  };
  seats: {
    [k: string]: SeatView;
  };
  ruleset: Ruleset;
  characters: {
    [k: string]: CharacterView;
  };
  statBlocks?: {
    [k: string]: Creature;
  };
  encounters?: {
    [k: string]: EncounterView;
  };
  difficulty?: Difficulty;
  xpOffer?: XpOffer;
  settings?: Settings;
  undoLabel?: string;
  redoLabel?: string;
  undoStepId?: string;
  redoStepId?: string;
  isLocked?: boolean;
  absent: {
    [k: string]: AbsentView;
  };
  actions: {
    [k: string]: ActionView[];
  };
  actionsInProgress: {
    [k: string]: ProgressView;
  };
  offers?: OfferView[];
  zones?: {
    [k: string]: Zone;
  };
  savedEffects?: {
    [k: string]: SavedEffect;
  };
  spells: {
    [k: string]: SpellView[];
  };
  edition?: Edition;
  screen?: ScreenView;
  turnSeconds?: number;
  partyTreasure?: Treasure;
  creaturePortraits?: {
    [k: string]: string;
  };
  encountersInPlay?: {
    [k: string]: EncounterInPlay;
  };
}
export interface Amendable {
  position: number;
  combatantId: string;
  kind: HpChange;
}
export interface LogLine {
  at: number;
  round: number;
  text: string;
  amendable?: Amendable;
}
export interface RolledDie {
  sides: number;
  face: number;
  dropped: boolean;
}
export interface Roll {
  expression: string;
  dice: RolledDie[];
  total: number;
}
export interface Influence {
  source: string;
  amount?: number;
  mode?: RollMode;
  fails: boolean;
  isSecret: boolean;
}
export interface TargetOutcome {
  targetId: string;
  outcome: PartOutcome;
  total?: number;
  mode?: RollMode;
}
export interface CommandResult {
  combatantIds?: string[];
  seatId?: string;
  encounterId?: string;
  total?: number;
  rolls?: Roll[];
  critical?: boolean;
  success?: boolean;
  /**
   * @maxItems 13
   */
  damage?: DamagePart[];
  levelUp?: LevelSummary;
  warning?: string;
  actionId?: string;
  outcomes?: TargetOutcome[];
  zoneId?: string;
}
export interface Rejection {
  code: Code;
  message: string;
  field?: string;
}
export interface ServerInfo {
  version: string;
  open: boolean;
  baseUrl: string;
}
export interface Links {
  dm: string;
  spectator: string;
  invite: string;
}
export interface TableKeys {
  tableId: string;
  dmToken: string;
  spectatorToken: string;
  inviteToken: string;
  links: Links;
}
export interface TableSummary {
  tableId: string;
  name: string;
  at: number;
}
export interface TableList {
  tables: TableSummary[];
}
export interface TableView {
  role: Role;
  view: View;
  log: LogLine[];
}
export interface FreeMember {
  id: string;
  name: string;
}
export interface Invitation {
  name: string;
  freeMembers: FreeMember[];
  heldMembers: FreeMember[];
  isLocked: boolean;
}
export interface SeatKeys {
  seatId: string;
  token: string;
}
export interface Pairing {
  code: string;
  token: string;
  expiresInSeconds: number;
}
export interface PairingStatus {
  tableId?: string;
  token?: string;
}
export interface CreatureList {
  creatures: Creature[];
  librarySize?: number;
  hasMore?: boolean;
  origins?: {
    [k: string]: CreatureOrigin;
  };
  sharedSize?: number;
}
export interface DifficultyRequest {
  /**
   * @maxItems 40
   */
  groups?: FoeGroup[];
}
export interface CreatureRequest {
  creature: Creature;
  /**
   * @maxItems 6
   */
  plainSaves?: Ability[];
  xpFromCr?: boolean;
  verbatim?: boolean;
}
export interface ImportRow {
  name: string;
  status: ImportStatus;
  id?: string;
  source?: string;
  cr?: string;
  hp?: number;
  ac?: number;
  initiativeModifier?: number;
}
export interface ImportProblem {
  file: string;
  creature?: string;
  field?: string;
  cause: string;
  isSkipped: boolean;
}
export interface SpellImportRow {
  name: string;
  level: number;
  edition?: Edition;
  source?: string;
  status: ImportStatus;
  isAutomated: boolean;
}
export interface FeatureCounts {
  all: number;
  partlyRead: number;
}
export interface ImportReport {
  formats: string[];
  creatures: ImportRow[];
  party: ImportRow[];
  encounters: ImportRow[];
  problems: ImportProblem[];
  hasSpreadsheet: boolean;
  spells?: SpellImportRow[];
  features?: FeatureCounts;
}
export interface Fight {
  name: string;
  at: number;
  first: number;
  last: number;
  rounds: number;
  isRunning: boolean;
  isUndone?: boolean;
  resumedFrom?: number;
}
export interface FightList {
  fights: Fight[];
  commits: number;
}
export interface PastChange {
  combatantId: string;
  name: string;
  kind: HpChange;
  amount: number;
  amendedTo?: number;
}
export interface Frame {
  position: number;
  at: number;
  view: View;
  log: LogLine[];
  changes?: PastChange[];
}
export interface DamageTally {
  hits: number;
  knownAmount: number;
  hitsOfUnknownAmount: number;
}
export interface RecapRow {
  name: string;
  side: Side;
  dealt: DamageTally;
  taken: DamageTally;
  fellInRound?: number;
  died: boolean;
}
export interface Recap {
  rounds: number;
  combatants: RecapRow[];
}
export interface FightRecap {
  recap: Recap;
  markdown: string;
}
export interface RehearsalRequest {
  encounterId?: string;
  /**
   * @maxItems 40
   */
  groups?: FoeGroup[];
  runs?: number;
  seed?: number;
  targeting?: FoeTargeting;
  areaPercent?: number;
  replaces?: boolean;
}
export interface HitPoints {
  current: number;
  max: number;
  temporary: number;
}
export interface Vitals {
  hitPoints?: HitPoints;
  deathSaves?: DeathSaves;
}
export interface PreviewedCombatant {
  combatantId: string;
  name: string;
  before?: Vitals;
  after?: Vitals;
}
export interface Preview {
  combatants: PreviewedCombatant[];
  notes: string[];
  afterStepId?: string;
}
export interface RoundTally {
  round: number;
  wins: number;
  losses: number;
}
export interface Spending {
  name: string;
  total: number;
}
export interface RehearsedMember {
  combatantId: string;
  name: string;
  side: Side;
  hp: number;
  maxHp: number;
  falls: number;
  deaths: number;
  totalHpLost: number;
  spent: Spending[];
}
export interface StoryLine {
  round: number;
  text: string;
  startsTurn?: boolean;
}
export interface RunStory {
  end: FightEnd;
  rounds: number;
  fallen: string[];
  dead: string[];
  lines: StoryLine[];
}
export interface Unmodelled {
  name: string;
  feature: string;
  isPartlyPlayed?: boolean;
}
export interface Rehearsal {
  runs: number;
  partyWins: number;
  someoneFalls: number;
  someoneDies: number;
  undecided: number;
  medianRounds: number;
  rounds: RoundTally[];
  members: RehearsedMember[];
  typical: RunStory;
  bad: RunStory;
  assumptions: string[];
  unmodelled: Unmodelled[];
  seed: number;
  isCutShort?: boolean;
}
export interface StoredPicture {
  pictureId: string;
}
export interface ShownInvite {
  link: string;
}
export interface SpellSummary {
  name: string;
  level: number;
  edition?: Edition;
  school?: string;
  classes: string[];
  ritual?: boolean;
  concentration?: boolean;
  isOwn?: boolean;
}
export interface SpellList {
  spells: SpellSummary[];
}
export interface SpellImportReport {
  spells: SpellImportRow[];
  problems: ImportProblem[];
}
export interface DeletionRequest {
  /**
   * @maxItems 500
   */
  ids?: string[];
  source?: string;
  preview?: boolean;
}
export interface RereadRequest {
  /**
   * @maxItems 500
   */
  ids?: string[];
  preview?: boolean;
  overwrites?: boolean;
}
export interface FeatureReadingRequest {
  creature: Creature;
  /**
   * @maxItems 100
   */
  places?: number[];
}
export interface StatBlockText {
  text: string;
}
export interface CreatureSource {
  source: string;
  origin: CreatureOrigin;
  count: number;
}
export interface CreatureSources {
  sources: CreatureSource[];
  tablesSeeShared: boolean;
}
export interface CreatureUse {
  id: string;
  name: string;
  encounters: string[];
}
export interface DeletionReport {
  count: number;
  uses?: CreatureUse[];
}
export interface UnreadWords {
  feature: string;
  words: string;
}
export interface RereadRow {
  id: string;
  name: string;
  source: string;
  changed: string[];
  unread: UnreadWords[];
  problem?: string;
}
export interface RereadReport {
  examined: number;
  changed: number;
  creatures: RereadRow[];
  creature?: Creature;
}
export interface FeatureReading {
  feature: Feature;
  unread: string[];
}
export interface FeatureReadings {
  readings: FeatureReading[];
}
export interface StatBlockReading {
  creature?: Creature;
  problems: ImportProblem[];
}
export interface StarterCreature {
  creature: Creature;
  attackBonus: number;
  damagePerRound: number;
  saveDc: number;
}
