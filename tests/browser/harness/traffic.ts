import { readFileSync } from "node:fs";

import Ajv from "ajv/dist/2020";
import type { Page, Response } from "playwright-core";

const ajv = new Ajv({ strict: false });
ajv.addSchema(JSON.parse(readFileSync("schemas/protocol.schema.json", "utf8")), "protocol");

const REPLY_TYPES: [request: RegExp, type: string][] = [
  [/^GET \/api\/server$/, "ServerInfo"],
  [/^GET \/api\/tables$/, "TableList"],
  [/^POST \/api\/tables$|^GET .*\/links$|^POST .*\/links\/\w+$/, "TableKeys"],
  [/^GET \/api\/tables\/[^/]+$/, "TableView"],
  [/^GET .*\/invitation$/, "Invitation"],
  [/^POST .*\/seats$/, "SeatKeys"],
  [/^POST .*\/commands$/, "ServerMessage"],
  [/^POST \/api\/pairings$/, "Pairing"],
  [/^GET \/api\/pairings\/current$/, "PairingStatus"],
  [/^GET .*\/creatures$/, "CreatureList"],
  [/^POST .*\/creatures$|^PUT .*\/creatures\/[^/]+$/, "Creature"],
  [/^POST .*\/imports$/, "ImportReport"],
  [/^POST \/api\/restorations$/, "TableKeys"],
  [/^GET \/api\/rules$/, "CharacterOptions"],
  [/^POST \/api\/characters\/(preview|read)$/, "CharacterPreview"],
  [/^POST .*\/difficulty$/, "Difficulty"],
  [/^GET .*\/fights$/, "FightList"],
  [/^GET .*\/recap$/, "FightRecap"],
  [/^GET .*\/timeline\/\d+$/, "Frame"],
];

/** Holds everything that pages send and receive against the published schema. */
export class Traffic {
  readonly violations: string[] = [];
  private readonly frames = new Map<Page, string[]>();

  watch(page: Page): void {
    const received: string[] = [];
    this.frames.set(page, received);
    page.on("response", (response) => void this.checkReply(response));
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => this.check("ClientMessage", String(payload)));
      socket.on("framereceived", ({ payload }) => {
        received.push(String(payload));
        this.check("ServerMessage", String(payload));
      });
    });
  }

  framesReceivedBy(page: Page): string[] {
    return this.frames.get(page) ?? [];
  }

  private async checkReply(response: Response): Promise<void> {
    const request = `${response.request().method()} ${new URL(response.url()).pathname}`;
    const type = REPLY_TYPES.find(([pattern]) => pattern.test(request))?.[1];
    if (!type || !response.ok()) return;
    // The body is gone if the page has moved on.
    const body = await response.text().catch(() => undefined);
    if (body) this.check(type, body);
  }

  private check(type: string, text: string): void {
    if (ajv.validate(`protocol#/$defs/${type}`, JSON.parse(text))) return;
    this.violations.push(`Not a ${type}: ${text.slice(0, 500)} (${ajv.errorsText()})`);
  }
}
