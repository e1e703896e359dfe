// Plays a recorded conversation again, and requires the same answers and updates, or more.
import { expect } from "vitest";

import { type Exchange, formatNumber, type TableLinks } from "../../../tools/golden/files";
import type { Server } from "../../browser/harness/server";
import { http } from "./fight";
import { FORMATS, rows, scenesOf } from "./golden";
import { transfer } from "./library";
import { Socket } from "./socket";

const ID_KEY = /Ids?$|^id$|^initiativeGroup$/;

/** Ids are random, so each recorded one stands for the id that first appears in its place. */
class IdMap {
  private readonly current = new Map<string, string>();

  learn(recorded: any, got: any, key = ""): void {
    if (typeof recorded === "string" && typeof got === "string" && ID_KEY.test(key)) {
      if (!this.current.has(recorded)) this.current.set(recorded, got);
    } else if (recorded && typeof recorded === "object") {
      for (const [name, part] of Object.entries(recorded))
        this.learn(part, got?.[this.current.get(name) ?? name], Array.isArray(got) ? key : name);
    }
  }

  /** An id that the table had before the conversation stands for itself. */
  keep(ids: string[]): void {
    for (const id of ids) this.current.set(id, id);
  }

  translate<Value>(recorded: Value): Value {
    const swap = (quoted: string, id: string) =>
      this.current.has(id) ? `"${this.current.get(id)}"` : quoted;
    return JSON.parse(JSON.stringify(recorded).replace(/"([\w-]+)"/g, swap));
  }
}

function eventTypesOf(format: string): Set<string> {
  const updates = FORMATS.filter((each) => formatNumber(each) <= formatNumber(format))
    .flatMap((each) => scenesOf(each).flatMap((scene) => rows(each, scene)))
    .flatMap((exchange) => Object.values<any>(exchange.updates));
  return new Set(updates.flatMap((update) => update.events.map((event: any) => event.type)));
}

/** Since format 2 spectators are told whom the table waits for, which old clients ignore. */
function onlyTellsWhoOwes({ events, patch: { combatants = {}, ...others } }: any): boolean {
  const fields = Object.values<any>(combatants).flatMap((each) => Object.keys(each ?? { gone: 1 }));
  const isAlone = events.length === 0 && Object.keys(others).length === 0;
  return isAlone && fields.length > 0 && fields.every((field) => field === "owes");
}

export async function replay(server: Server, links: TableLinks, format: string, file: string) {
  const { tableId, tokens } = links;
  const knownEvents = eventTypesOf(format);
  const updatesTo = (socket: Socket) =>
    socket.all("update").filter((update) => format !== "format-1" || !onlyTellsWhoOwes(update));
  const sockets: Record<string, Socket> = {};
  for (const [who, token] of Object.entries(tokens))
    if (who !== "invite") sockets[who] = await Socket.join(server, tableId, token);
  const heard: Record<string, number> = {};
  const ids = new IdMap();
  ids.keep(sockets.dm!.view.order);

  async function send({ who, sends, picture }: Exchange): Promise<unknown> {
    if (picture) {
      const bytes = Buffer.from(picture, "base64");
      const { body } = await transfer(server, `/api/tables/${tableId}/pictures`, tokens.dm!, bytes);
      ids.learn(sends, body);
    }
    const command = ids.translate(sends);
    if (command.type !== "TakeSeat") return sockets[who]!.answer(sockets[who]!.post(command));
    const request = { name: command.name, combatantId: command.claim, asksFor: command.asksFor };
    const seats = `/api/tables/${tableId}/seats`;
    const { body } = await http(server, "POST", seats, tokens.invite, request);
    sockets.player ??= await Socket.join(server, tableId, body.token);
    return body;
  }

  async function nextUpdate(who: string): Promise<unknown> {
    const place = heard[who] ?? 0;
    heard[who] = place + 1;
    const updates = () => updatesTo(sockets[who]!);
    await expect.poll(() => updates().length, { interval: 2 }).toBeGreaterThan(place);
    const update = updates()[place];
    // A client of that release ignores the events that came after it.
    return { ...update, events: update.events.filter(({ type }: any) => knownEvents.has(type)) };
  }

  for (const [index, exchange] of rows(format, file).entries()) {
    const expectSame = (what: string, recorded: any, got: unknown) => {
      ids.learn(recorded, got);
      const place = `${file}:${index + 1}, ${exchange.sends.type}: ${what}`;
      expect(got, place).toMatchObject(ids.translate(recorded));
    };
    expectSame("the answer", exchange.answer, await send(exchange));
    for (const who of ["dm", "player", "spectator"].filter((each) => each in exchange.updates))
      expectSame(`the update for ${who}`, exchange.updates[who], await nextUpdate(who));
  }
  for (const [who, socket] of Object.entries(sockets))
    expect(updatesTo(socket), who).toHaveLength(heard[who]!);
  return sockets.dm!.view;
}
