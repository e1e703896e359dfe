import type { ServerMessage } from "./protocol.generated.js";

export type MessageOf<Type extends ServerMessage["type"]> = Extract<ServerMessage, { type: Type }>;

/** What an acknowledged command answers, such as the ids of the combatants it added. */
export type CommandResult = MessageOf<"ack">["result"];

export type Presence = Omit<MessageOf<"presence">, "type">;
