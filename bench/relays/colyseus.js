// Rooms and raw messages alone, with its state sync and pings turned off.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

import { Game, port } from "./game.js";

const MESSAGE_TYPE = 1;
const SECONDS_TO_TAKE_A_SEAT = 120;

class Table extends Room {
  onCreate() {
    const game = new Game();
    this.patchRate = null;
    this.setSeatReservationTime(SECONDS_TO_TAKE_A_SEAT);
    this.onMessage(MESSAGE_TYPE, (_client, command) => {
      const update = Buffer.from(JSON.stringify(game.apply(JSON.parse(command))));
      this.broadcastBytes(MESSAGE_TYPE, update, {});
    });
  }
}

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("table", Table).filterBy(["table"]);
await server.listen(port, "127.0.0.1");
