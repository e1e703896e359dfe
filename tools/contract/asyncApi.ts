import { definitionsIn, PROTOCOL, ref, tagOf } from "./schema";

const SUMMARIES: Record<string, string> = {
  hello: "The first message, which carries the token",
  command: "Answered by an ack or a reject. The same id and token apply it once",
  ping: "Asks for a pong",
  welcome: "The whole view. A later one replaces it",
  update: "What one command changed, with a JSON Merge Patch on the view",
  ack: "The command is durable",
  reject: "Nothing was applied",
  pong: "Answers a ping",
  presence: "Who is connected. For the DM",
  storage: "Whether Redis takes writes. For the DM",
  rollback: "Redis lost the newest commands, and every viewer has a new welcome. For the DM",
};

function messagesOf(union: string) {
  return (definitionsIn(PROTOCOL)[union]?.oneOf ?? []).map((schema, index) => {
    const name = tagOf(schema) ?? "";
    const summary = SUMMARIES[name];
    if (!summary) throw new Error(`Add the message "${name}" to SUMMARIES`);
    return { name, summary, payload: ref(`${union}/oneOf/${index}`) };
  });
}

function operation(action: "send" | "receive", messages: { name: string }[]): object {
  return {
    action,
    channel: { $ref: "#/channels/table" },
    messages: messages.map(({ name }) => ({ $ref: `#/channels/table/messages/${name}` })),
  };
}

export function asyncApi(): object {
  const received = messagesOf("ClientMessage");
  const sent = messagesOf("ServerMessage");
  const table = {
    address: "/api/tables/{tableId}/socket",
    description: "Close codes 4400 to 4499 mean don't retry. After any other, reconnect.",
    parameters: { tableId: { description: "The table's id" } },
    bindings: { ws: { method: "GET" } },
    messages: Object.fromEntries([...received, ...sent].map((each) => [each.name, each])),
  };
  return {
    asyncapi: "3.0.0",
    info: { title: "Roundkeeper's socket", version: "1", license: { name: "MIT" } },
    defaultContentType: "application/json",
    servers: { local: { host: "localhost:8420", protocol: "ws" } },
    channels: { table },
    operations: {
      receiveFromClient: operation("receive", received),
      sendToClient: operation("send", sent),
    },
  };
}
