import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

/** Hands each connection to the first of the nodes that takes it. */
export async function balancerFor(nodes: { port: number }[]) {
  function forward(client: Socket, [node, ...others]: typeof nodes): void {
    if (!node) return void client.destroy();
    const upstream = connect({ port: node.port, host: "127.0.0.1", noDelay: true });
    const tryNext = () => forward(client, others);
    upstream.once("error", tryNext).once("connect", () => {
      upstream.off("error", tryNext).on("error", () => client.destroy());
      client.on("close", () => upstream.destroy());
      client.pipe(upstream).pipe(client);
    });
  }
  const listener = createServer({ noDelay: true }, (client) => {
    client.on("error", () => {});
    forward(client, nodes);
  });
  await once(listener.listen(0, "127.0.0.1").unref(), "listening");
  return { loopback: `http://127.0.0.1:${(listener.address() as AddressInfo).port}` };
}
