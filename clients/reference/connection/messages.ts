import type { ServerMessage } from "./protocol.generated.js";

export type MessageOf<Type extends ServerMessage["type"]> = Extract<ServerMessage, { type: Type }>;

export type Presence = Omit<MessageOf<"presence">, "type">;
