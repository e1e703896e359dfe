import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import WebSocket from "ws";

import type {
  Command,
  CommandResult,
  FightList,
  MessageOf,
  ServerMessage,
  TableKeys,
  View,
} from "../../clients/reference/connection";
import { HOST_KEY, type Server } from "../../tests/browser/harness/server";
import type { Exchange, TableLinks, Viewer } from "./files";
import { promised, promisedWhateverTheDice } from "./promised";

/** A spectator's update may follow the ack, and nothing tells when there is none. */
const QUIET_MS = 40;

export async function call<Reply>(
  server: Server,
  path: string,
  token?: string,
  body?: unknown,
): Promise<Reply> {
  const response = await fetch(server.loopback + path, {
    method: body === undefined ? "GET" : "POST",
    headers: { Authorization: `Bearer ${token}` },
    body: body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

/** A table that notes each command, with what its viewers were sent. */
export class RecordedTable {
  /** While set, only what is the same for any dice is noted. */
  isLeftToChance = false;
  private exchanges: Exchange[] = [];
  private updates: Partial<Record<Viewer, MessageOf<"update">>> = {};
  private readonly sockets = new Map<Viewer, WebSocket>();
  private readonly pictures = new Map<string, string>();
  private commandCount = 0;

  private constructor(
    private readonly server: Server,
    readonly links: TableLinks,
  ) {}

  static async create(server: Server, name: string): Promise<RecordedTable> {
    const keys = await call<TableKeys>(server, "/api/tables", HOST_KEY, { name });
    const tokens = { dm: keys.dmToken, spectator: keys.spectatorToken, invite: keys.inviteToken };
    const table = new RecordedTable(server, { tableId: keys.tableId, tokens });
    await table.connect();
    return table;
  }

  /** Opens a socket for each viewer who has none. */
  async connect(): Promise<void> {
    for (const who of ["dm", "player", "spectator"] as const) {
      const token = this.links.tokens[who];
      if (!token || this.sockets.get(who)?.readyState === WebSocket.OPEN) continue;
      const socket = new WebSocket(`${this.server.loopback}${this.root}/socket`);
      socket.on("message", (bytes) => {
        const message = JSON.parse(String(bytes)) as ServerMessage;
        if (message.type === "update") this.updates[who] = message;
        socket.emit(message.type === "reject" ? "ack" : message.type, message);
      });
      await once(socket, "open");
      socket.send(JSON.stringify({ type: "hello", protocol: 1, token }));
      await once(socket, "welcome");
      this.sockets.set(who, socket);
    }
  }

  route<Reply>(path: string, who: Viewer | "invite" = "dm", body?: unknown): Promise<Reply> {
    return call<Reply>(this.server, this.root + path, this.links.tokens[who], body);
  }

  async view(): Promise<View> {
    return (await this.route<{ view: View }>("")).view;
  }

  async send(command: Command, who: Viewer = "dm"): Promise<CommandResult> {
    const socket = this.sockets.get(who)!;
    socket.send(JSON.stringify({ type: "command", id: `r${++this.commandCount}`, command }));
    const [answer] = (await once(socket, "ack")) as [MessageOf<"ack" | "reject">];
    if (answer.type === "reject") throw new Error(`${JSON.stringify(command)}: ${answer.message}`);
    await this.note(who, command, { type: answer.type, result: answer.result });
    return answer.result ?? {};
  }

  /** Sends a command that adds combatants, and returns the first. */
  async add(command: Command, who: Viewer = "dm"): Promise<string> {
    return (await this.send(command, who)).combatantIds![0]!;
  }

  /** Sends a command, takes it back and does it again, so that its step is stored both ways. */
  async sendUndoRedo(command: Command): Promise<CommandResult> {
    const result = await this.send(command);
    await this.send({ type: "Undo", stepId: (await this.view()).undoStepId });
    await this.send({ type: "Redo", stepId: (await this.view()).redoStepId });
    return result;
  }

  /** The guard of a command that is meant for the game as it is now. */
  async unchanged(): Promise<{ afterStepId?: string }> {
    return { afterStepId: (await this.view()).undoStepId };
  }

  /** Of the last command, in the log. */
  async position(): Promise<number> {
    return (await this.route<FightList>("/fights")).commits;
  }

  async upload(picture: Buffer): Promise<string> {
    const { pictureId } = await this.route<{ pictureId: string }>("/pictures", "dm", picture);
    this.pictures.set(pictureId, picture.toString("base64"));
    return pictureId;
  }

  async takeSeat(name: string, claim?: string, asksFor?: string): Promise<string> {
    const request = { name, combatantId: claim, asksFor };
    const seat = await this.route<{ seatId: string; token: string }>("/seats", "invite", request);
    await this.note("invite", { type: "TakeSeat", name, claim, asksFor }, { seatId: seat.seatId });
    this.links.tokens.player ??= seat.token;
    await this.connect();
    return seat.seatId;
  }

  /** The combatant's oldest waiting prompt, as a command names it. */
  async prompt(combatantId: string): Promise<{ combatantId: string; promptId: string }> {
    return { combatantId, promptId: (await this.view()).combatants[combatantId]!.prompts[0]!.id };
  }

  /** What was noted since the last call. */
  takeExchanges(): Exchange[] {
    return this.exchanges.splice(0);
  }

  private get root(): string {
    return `/api/tables/${this.links.tableId}`;
  }

  private async note(who: Exchange["who"], sends: Command, answer: unknown): Promise<void> {
    await sleep(QUIET_MS);
    const keep = this.isLeftToChance ? promisedWhateverTheDice : promised;
    const updates = keep(this.updates) as Exchange["updates"];
    const picture = "pictureId" in sends ? this.pictures.get(sends.pictureId ?? "") : undefined;
    this.exchanges.push({ who, sends, picture, answer: keep(answer), updates });
    this.updates = {};
  }
}
