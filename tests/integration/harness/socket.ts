import { once } from "node:events";

import { expect, onTestFinished } from "vitest";
import WebSocket, { type ClientOptions } from "ws";

import { mergePatch } from "../../../clients/reference/connection/mergePatch";
import type { Server } from "../../browser/harness/server";
import { frameFaults, viewFaults } from "./contract";

let commandCount = 0;

/**
 * A bare socket at a table: it never reconnects or resends, and it keeps every message. The test
 * fails if what it receives, or what the server takes from it, isn't as the AsyncAPI document says.
 */
export class Socket {
  readonly messages: any[] = [];
  readonly closed: Promise<number>;
  view: any;
  private readonly faults: string[] = [];
  /** By command id, or "hello". */
  private readonly sent = new Map<string, string>();

  private constructor(readonly ws: WebSocket) {
    this.closed = new Promise((resolve) => ws.on("close", resolve));
    ws.on("error", () => {});
    ws.on("message", (bytes) => {
      const message = JSON.parse(String(bytes));
      this.messages.push(message);
      if (message.type === "welcome") this.view = message.view;
      if (message.type === "update") this.view = mergePatch(this.view, message.patch);
      this.check(message);
    });
  }

  static async open(server: Server, tableId: string, options?: ClientOptions): Promise<Socket> {
    const socket = new Socket(
      new WebSocket(`ws://127.0.0.1:${server.port}/api/tables/${tableId}/socket`, options),
    );
    onTestFinished(() => {
      socket.ws.terminate();
      expect(socket.faults).toEqual([]);
    });
    await once(socket.ws, "open");
    return socket;
  }

  static async hello(server: Server, tableId: string, token: string): Promise<Socket> {
    const socket = await Socket.open(server, tableId);
    socket.write("hello", { type: "hello", protocol: 1, token });
    return socket;
  }

  static async join(server: Server, tableId: string, token: string): Promise<Socket> {
    const socket = await Socket.hello(server, tableId, token);
    await socket.next((message) => message.type === "welcome");
    return socket;
  }

  async next(wanted: (message: any) => boolean): Promise<any> {
    await expect.poll(() => this.messages.some(wanted), { interval: 2 }).toBe(true);
    return this.messages.find(wanted);
  }

  all(type: string): any[] {
    return this.messages.filter((message) => message.type === type);
  }

  /** Sends without waiting, and returns the id. */
  post(command: object, id = `c${++commandCount}`): string {
    this.write(id, { type: "command", id, command });
    return id;
  }

  answer(id: string): Promise<any> {
    return this.next((message) => message.id === id);
  }

  async send(command: object, id?: string): Promise<any> {
    const answer = await this.answer(this.post(command, id));
    expect(answer).toMatchObject({ type: "ack" });
    return answer.result;
  }

  private write(key: string, frame: object): void {
    const text = JSON.stringify(frame);
    this.sent.set(key, text);
    this.ws.send(text);
  }

  private check(message: any): void {
    this.faults.push(...frameFaults("sendToClient", message));
    if (message.type === "update") this.faults.push(...viewFaults(this.view));
    // Tests send bad frames on purpose, so only those that the server took must be valid.
    if (message.type !== "welcome" && message.type !== "ack") return;
    const taken = this.sent.get(message.id ?? "hello");
    if (taken) this.faults.push(...frameFaults("receiveFromClient", JSON.parse(taken)));
  }
}
