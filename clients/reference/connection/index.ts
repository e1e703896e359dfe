export { mergePatch } from "./mergePatch.js";
export type { MessageOf, Presence } from "./messages.js";
export type * from "./protocol.generated.js";
export type { SocketConstructor, SocketLike, Timing } from "./ReconnectingSocket.js";
export { RoundkeeperApi, type Audience, type CreatureFilter } from "./RoundkeeperApi.js";
export { hasCode, RoundkeeperError, type ErrorCode } from "./RoundkeeperError.js";
export { TableConnection, type TableConnectionOptions } from "./TableConnection.js";
export type { Closure, ConnectionStatus, TableState } from "./tableState.js";
