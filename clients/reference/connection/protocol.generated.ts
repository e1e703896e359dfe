// Generated from schemas/protocol.schema.json by `npm run generate`.

export type Protocol =
  | Side
  | DamageType
  | Condition
  | HpDisclosure
  | Link
  | Command
  | ClientMessage
  | Request
  | TableName
  | SeatRequest
  | ScreenCode
  | Role
  | HpStatus
  | DisclosureOverride
  | CombatantSecrets
  | CombatantView
  | SeatView
  | Defenses
  | LegendaryUses
  | FeatureKind
  | AttackKind
  | Attack
  | Ability
  | SavingThrow
  | Damage
  | AreaShape
  | Area
  | Feature
  | Creature
  | Disclosure
  | Settings
  | View
  | LogLine
  | SeenEvent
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
  | CreatureList;
export type Side = "party" | "foe";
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
    }
  | {
      type: "RemoveCombatant";
      combatantId: string;
    }
  | {
      type: "ClearEncounter";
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
      type: "ApplyDamage";
      combatantId: string;
      amount: number;
      damageType?: DamageType;
    }
  | {
      type: "ApplyHealing";
      combatantId: string;
      amount: number;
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
    }
  | {
      type: "ToggleConcentration";
      combatantId: string;
      active?: boolean;
    }
  | {
      type: "SetInitiative";
      combatantId: string;
      value: number | null;
    }
  | {
      type: "RollInitiative";
      combatantId: string;
    }
  | {
      type: "RollAllInitiative";
    }
  | {
      type: "StartCombat";
    }
  | {
      type: "NextTurn";
      from?: string;
    }
  | {
      type: "PreviousTurn";
      from?: string;
    }
  | {
      type: "EndTurn";
      combatantId: string;
    }
  | {
      type: "EndCombat";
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
    }
  | {
      type: "TakeSeat";
      name: string;
      claim?: string;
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
      type: "Undo";
    }
  | {
      type: "Redo";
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
export type Role = "dm" | "player" | "spectator" | "guest";
export type HpStatus = "healthy" | "bloodied" | "unconscious";
export type FeatureKind = "trait" | "action" | "bonus_action" | "reaction" | "legendary_action";
export type AttackKind = "melee" | "ranged" | "melee_or_ranged";
export type Ability = "STR" | "DEX" | "CON" | "INT" | "WIS" | "CHA";
export type AreaShape = "cone" | "cube" | "cylinder" | "emanation" | "line" | "sphere";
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
      type: "DamageApplied";
      combatantId: string;
      amount?: number;
      damageType?: DamageType;
    }
  | {
      type: "HealingApplied";
      combatantId: string;
      amount?: number;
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
      type: "ConcentrationSet";
      combatantId: string;
      active: boolean;
    }
  | {
      type: "InitiativeSet";
      combatantId: string;
      value?: number;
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
      type: "Undone";
    }
  | {
      type: "Redone";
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
    };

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
}
export interface ScreenCode {
  code: string;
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
  isConcentrating: boolean;
  hidden?: boolean;
  creatureId?: string;
  statBlockId?: string;
  secrets?: CombatantSecrets;
}
export interface SeatView {
  name: string;
}
export interface Defenses {
  resistances: DamageType[];
  immunities: DamageType[];
  vulnerabilities: DamageType[];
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
export interface SavingThrow {
  ability: Ability;
  dc: number;
  halfOnSuccess: boolean;
}
export interface Damage {
  average: number;
  dice?: string;
  type: DamageType;
}
export interface Area {
  shape: AreaShape;
  feet: number;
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
  text?: string;
}
export interface Creature {
  id: string;
  name: string;
  source: string;
  size: string;
  type: string;
  alignment: string;
  ac?: number;
  hp?: number;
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
  conditionImmunities: Condition[];
  legendaryActions?: LegendaryUses;
  legendaryResistance?: LegendaryUses;
  features: Feature[];
  note?: string;
}
export interface Disclosure {
  hp: HpDisclosure;
  ac: boolean;
}
export interface Settings {
  partyDisclosure: Disclosure;
  foeDisclosure: Disclosure;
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
  statBlocks?: {
    [k: string]: Creature;
  };
  settings?: Settings;
  undoLabel?: string;
  redoLabel?: string;
}
export interface LogLine {
  at: number;
  round: number;
  text: string;
}
export interface CommandResult {
  combatantIds?: string[];
  seatId?: string;
}
export interface Rejection {
  code: Code;
  message: string;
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
}
export interface FreeMember {
  id: string;
  name: string;
}
export interface Invitation {
  name: string;
  freeMembers: FreeMember[];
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
}
