// Generated from schemas/protocol.schema.json by `npm run generate`.
export type Role = "dm" | "player" | "spectator";
export type Side = "party" | "foe";
export type HpStatus = "healthy" | "bloodied" | "unconscious";
export type HpDisclosure = "exact" | "band" | "nothing";
export type Code =
  | "invalid_argument"
  | "not_found"
  | "forbidden"
  | "conflict"
  | "limit_exceeded"
  | "rate_limited"
  | "unavailable"
  | "unauthorized";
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
  secrets?: any;
}
export interface View {
  name: string;
  round: number;
  activeId?: string;
  nextId?: string;
  order: string[];
  combatants: { [k: string]: CombatantView };
  seats: { [k: string]: { name: string } };
  statBlocks?: { [k: string]: Creature };
  settings?: any;
  undoLabel?: string;
  redoLabel?: string;
}
export interface LogLine {
  at: number;
  round: number;
  text: string;
}
export type Creature = { id: string; name: string; [k: string]: any };
export type Command = { type: string; [k: string]: unknown };
export type SeenEvent = { type: string; [k: string]: any };
export type ClientMessage =
  | { type: "hello"; protocol: number; token: string }
  | { type: "command"; id: string; command: Command }
  | { type: "ping" };
export type ServerMessage =
  | { type: "welcome"; role: Role; seatId?: string; view: View; log: LogLine[] }
  | { type: "update"; events: SeenEvent[]; patch: unknown; log?: LogLine[] }
  | { type: "ack"; id: string; result?: { combatantIds?: string[] } }
  | { type: "reject"; id?: string; code: Code; message: string }
  | { type: "pong" }
  | { type: "presence"; dms: number; spectators: number; seatIds: string[] }
  | { type: "storage"; saving: boolean };
export interface ServerInfo {
  version: string;
  open: boolean;
  baseUrl: string;
}
export interface TableKeys {
  tableId: string;
  dmToken: string;
  spectatorToken: string;
  inviteToken: string;
  links: { dm: string; spectator: string; invite: string };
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
export interface Invitation {
  name: string;
  freeMembers: { id: string; name: string }[];
}
export interface SeatRequest {
  name: string;
  combatantId?: string;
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
