import { freePort } from "../../tests/browser/harness/server";
import type { Contestant, Seat } from "./load";
import { SERVER_CORE, startOn, stop } from "./processes";

const DAMAGE = JSON.stringify({
  type: "ApplyDamage",
  commandId: "#",
  targetId: "goblin-0007",
  amount: 7,
  damageType: "slashing",
  sourceId: "fighter-01",
});
const COLYSEUS = { joinRoom: "\x0a", bytesOfType1: "\x11\x01" };

interface Relay {
  file: string;
  command: string;
  isBinary?: boolean;
  seat(table: number, port: number): Promise<Omit<Seat, "port">>;
}

const RELAYS = {
  ws: {
    file: "ws.js",
    command: DAMAGE,
    seat: async (table) => ({ path: `/${table}`, greeting: [] }),
  },
  "Socket.IO": {
    file: "socketIo.js",
    command: `42["c",${DAMAGE}]`,
    seat: async (table) => ({
      path: `/socket.io/?EIO=4&transport=websocket&table=${table}`,
      greeting: [{ await: "0" }, { send: "40", await: "40" }],
    }),
  },
  Colyseus: {
    file: "colyseus.js",
    command: COLYSEUS.bytesOfType1 + DAMAGE,
    isBinary: true,
    async seat(table, port) {
      const reserved = await fetch(`http://127.0.0.1:${port}/matchmake/joinOrCreate/table`, {
        method: "POST",
        body: JSON.stringify({ table }),
      });
      const { room, sessionId } = await reserved.json();
      return {
        path: `/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
        greeting: [{ await: COLYSEUS.joinRoom }, { send: COLYSEUS.joinRoom }],
      };
    },
  },
} satisfies Record<string, Relay>;

export type RelayName = keyof typeof RELAYS;

export async function startRelay(name: RelayName): Promise<Contestant> {
  const { file, command, isBinary, seat }: Relay = RELAYS[name];
  const port = await freePort();
  const child = await startOn(SERVER_CORE, port, ["node", `bench/relays/${file}`, `${port}`]);
  const counter = { counterKey: '"seq":', counterStart: 0, counterStep: 1 };
  let tableCount = 0;
  return {
    serverPids: [child.pid!],
    redisPids: [],
    dialect: { isBinary, updateMarker: "DamageApplied", ...counter },
    async planTable(sockets) {
      const table = ++tableCount;
      const seats: Seat[] = [];
      while (seats.length < sockets) seats.push({ port, ...(await seat(table, port)) });
      return { seats, crowd: 0, moves: [{ command }] };
    },
    stop: () => stop(child),
  };
}
