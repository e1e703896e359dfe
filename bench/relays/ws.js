import { WebSocketServer } from "ws";

import { Game, port } from "./game.js";

const AS_TEXT = { binary: false };
const tables = new Map();

const server = new WebSocketServer({ host: "127.0.0.1", port, perMessageDeflate: false });
server.on("connection", (socket, { url }) => {
  if (!tables.has(url)) tables.set(url, { game: new Game(), members: new Set() });
  const { game, members } = tables.get(url);
  members.add(socket);
  socket.on("error", () => {});
  socket.on("close", () => members.delete(socket));
  socket.on("message", (command) => {
    const update = Buffer.from(JSON.stringify(game.apply(JSON.parse(command))));
    for (const member of members) member.send(update, AS_TEXT);
  });
});
