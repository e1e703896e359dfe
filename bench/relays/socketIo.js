import { createServer } from "node:http";

import { Server } from "socket.io";

import { Game, port } from "./game.js";

const games = new Map();
const http = createServer().listen(port, "127.0.0.1");

const io = new Server(http, { transports: ["websocket"], perMessageDeflate: false });
io.on("connection", (socket) => {
  const { table } = socket.handshake.query;
  if (!games.has(table)) games.set(table, new Game());
  const game = games.get(table);
  socket.join(table);
  socket.on("c", (command) => io.to(table).emit("e", game.apply(command)));
});
