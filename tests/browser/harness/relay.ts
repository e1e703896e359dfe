import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

import type { Server } from "./server";

/** Stands between a client and the server like a poor network, which a test can make worse. */
export class Relay {
  connectionCount = 0;
  private isDown = false;
  private readonly links = new Map<Socket, Socket>();
  private readonly listener = createServer((client) => this.link(client));

  private constructor(private readonly serverPort: number) {}

  static async before(server: Server): Promise<Relay> {
    const relay = new Relay(Number(new URL(server.loopback).port));
    await once(relay.listener.listen(0, "127.0.0.1"), "listening");
    return relay;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  /** On the connections open now, what the server says is lost. New ones work. */
  loseReplies(): void {
    for (const [client, upstream] of this.links) upstream.unpipe(client).resume();
  }

  cut(): void {
    for (const client of this.links.keys()) client.destroy();
  }

  /** Cuts the link and keeps it cut, until `restore`. */
  goDown(): void {
    this.isDown = true;
    this.cut();
  }

  restore(): void {
    this.isDown = false;
  }

  close(): void {
    this.listener.close();
    this.cut();
  }

  private link(client: Socket): void {
    if (this.isDown) return void client.destroy();
    this.connectionCount++;
    const upstream = connect(this.serverPort, "127.0.0.1");
    this.links.set(client, upstream);
    client.pipe(upstream).pipe(client);
    upstream.on("close", () => client.end());
    upstream.on("error", () => client.destroy());
    client.on("error", () => client.destroy());
    client.on("close", () => {
      upstream.destroy();
      this.links.delete(client);
    });
  }
}
