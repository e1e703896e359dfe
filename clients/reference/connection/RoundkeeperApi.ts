import { newCommandId } from "./commandIds.js";
import { HttpRoutes, queryOf, tablePath } from "./http.js";
import type { MessageOf } from "./messages.js";
import type {
  Character,
  CharacterOptions,
  CharacterPreview,
  Command,
  CommandResult,
  Creature,
  CreatureList,
  Difficulty,
  Edition,
  Fight,
  FightList,
  FightRecap,
  FoeGroup,
  Frame,
  Invitation,
  LevelChoices,
  LevelPreview,
  Pairing,
  PairingStatus,
  PastCommand,
  Preview,
  PreviewRequest,
  Rehearsal,
  RehearsalRequest,
  SeatKeys,
  SeatRequest,
  ServerInfo,
  Spell,
  SpellList,
  SpellSummary,
  TableKeys,
  TableList,
  TableSummary,
  TableView,
} from "./protocol.generated.js";

/** Whose eyes a past fight is seen through. */
export type Audience = "dm" | "players";

export type LinkName = keyof TableKeys["links"];

export type CreatureFilter = Partial<
  Record<"minCr" | "maxCr" | "type" | "size" | "source", string>
>;

export type PreviewWishes = Omit<PreviewRequest, "character">;

/** The server's HTTP routes. Every call rejects with a RoundkeeperError. */
export class RoundkeeperApi extends HttpRoutes {
  serverInfo(): Promise<ServerInfo> {
    return this.call("GET", "/server");
  }

  async listTables(hostKey: string): Promise<TableSummary[]> {
    return (await this.call<TableList>("GET", "/tables", hostKey)).tables;
  }

  /** An open server needs no host key. */
  createTable(hostKey: string | undefined, name: string): Promise<TableKeys> {
    return this.call("POST", "/tables", hostKey, { name });
  }

  async renameTable(hostKey: string, tableId: string, name: string): Promise<void> {
    await this.call("PATCH", tablePath(tableId), hostKey, { name });
  }

  async deleteTable(hostKey: string, tableId: string): Promise<void> {
    await this.call("DELETE", tablePath(tableId), hostKey);
  }

  tableKeys(hostKeyOrDmToken: string, tableId: string): Promise<TableKeys> {
    return this.call("GET", `${tablePath(tableId)}/links`, hostKeyOrDmToken);
  }

  /** The old link stops working, and the sockets that it opened are closed. */
  replaceLink(hostKeyOrDmToken: string, tableId: string, link: LinkName): Promise<TableKeys> {
    return this.call("POST", `${tablePath(tableId)}/links/${link}`, hostKeyOrDmToken);
  }

  tableView(token: string, tableId: string): Promise<TableView> {
    return this.call("GET", tablePath(tableId), token);
  }

  /** Pass the same `id` to retry safely. */
  async sendCommand(
    token: string,
    tableId: string,
    command: Command,
    id: string = newCommandId(),
  ): Promise<CommandResult | undefined> {
    const path = `${tablePath(tableId)}/commands`;
    return (await this.call<MessageOf<"ack">>("POST", path, token, { id, command })).result;
  }

  invitation(inviteToken: string, tableId: string): Promise<Invitation> {
    return this.call("GET", `${tablePath(tableId)}/invitation`, inviteToken);
  }

  /** The invite link, while the DM shows it on the second screen. */
  async shownInvite(dmOrSpectatorToken: string, tableId: string): Promise<string> {
    const path = `${tablePath(tableId)}/shown-invite`;
    return (await this.call<{ link: string }>("GET", path, dmOrSpectatorToken)).link;
  }

  takeSeat(inviteToken: string, tableId: string, request: SeatRequest): Promise<SeatKeys> {
    return this.call("POST", `${tablePath(tableId)}/seats`, inviteToken, request);
  }

  /** The token of a seat that is already taken, to pass to its player's new device. */
  seatKeys(dmToken: string, tableId: string, seatId: string): Promise<SeatKeys> {
    return this.call("GET", `${tablePath(tableId)}/seats/${encodeURIComponent(seatId)}`, dmToken);
  }

  startPairing(): Promise<Pairing> {
    return this.call("POST", "/pairings");
  }

  pairingStatus(pairingToken: string): Promise<PairingStatus> {
    return this.call("GET", "/pairings/current", pairingToken);
  }

  async pairScreen(dmToken: string, tableId: string, code: string): Promise<void> {
    await this.call("POST", `${tablePath(tableId)}/screens`, dmToken, { code });
  }

  weighEncounter(dmToken: string, tableId: string, groups: FoeGroup[]): Promise<Difficulty> {
    return this.call("POST", `${tablePath(tableId)}/difficulty`, dmToken, { groups });
  }

  /** Plays the party against these foes many times. The table doesn't change. */
  rehearse(dmToken: string, tableId: string, request: RehearsalRequest): Promise<Rehearsal> {
    return this.call("POST", `${tablePath(tableId)}/rehearsals`, dmToken, request);
  }

  /** The calls that wait for them reject with `conflict`. */
  async cancelRehearsals(dmToken: string, tableId: string): Promise<void> {
    await this.call("DELETE", `${tablePath(tableId)}/rehearsals`, dmToken);
  }

  /** What an amendment or a return would change. The table doesn't. */
  preview(dmToken: string, tableId: string, command: PastCommand): Promise<Preview> {
    return this.call("POST", `${tablePath(tableId)}/previews`, dmToken, command);
  }

  async listFights(dmToken: string, tableId: string): Promise<Fight[]> {
    return (await this.call<FightList>("GET", `${tablePath(tableId)}/fights`, dmToken)).fights;
  }

  /** The fights, and how many commands the log holds, which is its last position. */
  logOutline(dmToken: string, tableId: string): Promise<FightList> {
    return this.call("GET", `${tablePath(tableId)}/fights`, dmToken);
  }

  /** The table as it stood after the command at this position of its log. */
  frame(dmToken: string, tableId: string, position: number, as: Audience): Promise<Frame> {
    return this.call("GET", `${tablePath(tableId)}/timeline/${position}?as=${as}`, dmToken);
  }

  /** A fight is known by its first position. */
  recap(dmToken: string, tableId: string, first: number, as: Audience): Promise<FightRecap> {
    return this.call("GET", `${tablePath(tableId)}/fights/${first}/recap?as=${as}`, dmToken);
  }

  async searchCreatures(text: string, filter: CreatureFilter = {}): Promise<Creature[]> {
    const query = queryOf({ q: text, ...filter });
    return (await this.call<CreatureList>("GET", `/creatures?${query}`)).creatures;
  }

  creature(creatureId: string): Promise<Creature> {
    return this.call("GET", `/creatures/${encodeURIComponent(creatureId)}`);
  }

  async bundledSpells(edition: Edition): Promise<SpellSummary[]> {
    return (await this.call<SpellList>("GET", `/spells?edition=${edition}`)).spells;
  }

  bundledSpell(name: string, edition: Edition): Promise<Spell> {
    return this.call("GET", `/spells/${encodeURIComponent(name)}?edition=${edition}`);
  }

  characterOptions(): Promise<CharacterOptions> {
    return this.call("GET", "/rules");
  }

  /** With `wishes`, the reply's character has those answers or suggestions in it. */
  previewCharacter(character: Character, wishes?: PreviewWishes): Promise<CharacterPreview> {
    return this.call("POST", "/characters/preview", undefined, { character, ...wishes });
  }

  /** What the next level would change, and what it lets the player choose. */
  previewLevel(character: Character, choices?: LevelChoices): Promise<LevelPreview> {
    return this.call("POST", "/characters/level-up", undefined, { character, choices });
  }

  readCharacter(file: Blob): Promise<CharacterPreview> {
    return this.call("POST", "/characters/read", undefined, file);
  }

  /** With a table's token, large files aren't held to the low rate of `readCharacter`. */
  readCharacterAt(token: string, tableId: string, file: Blob): Promise<CharacterPreview> {
    return this.call("POST", `${tablePath(tableId)}/characters/read`, token, file);
  }

  characterFile(character: Character): Promise<string> {
    return this.callForText("POST", "/characters/file", undefined, { character });
  }
}
