import type { Command, TableKeys, View } from "../../../clients/reference/connection";
import { HOST_KEY, type Server } from "./server";

/** A table set up and inspected over HTTP as its DM, so a test clicks only what it is about. */
export class Table {
  private constructor(
    private readonly server: Server,
    readonly keys: TableKeys,
  ) {}

  static async create(server: Server, name = "Friday game"): Promise<Table> {
    return new Table(server, await server.api.createTable(HOST_KEY, name));
  }

  static async find(server: Server, tableId: string): Promise<Table> {
    return new Table(server, await server.api.tableKeys(HOST_KEY, tableId));
  }

  get id(): string {
    return this.keys.tableId;
  }

  get links(): TableKeys["links"] & { overlay: string } {
    const { links } = this.keys;
    return { ...links, overlay: links.spectator.replace("/watch/", "/overlay/") };
  }

  send(command: Command): Promise<any> {
    return this.server.api.sendCommand(this.keys.dmToken, this.id, command);
  }

  /** Takes the fields of AddCombatant, and returns the first new id. */
  async add(fields: object): Promise<string> {
    return (await this.send({ type: "AddCombatant", ...fields })).combatantIds[0];
  }

  async view(): Promise<View> {
    return (await this.server.api.tableView(this.keys.dmToken, this.id)).view;
  }

  async combatant(id: string): Promise<View["combatants"][string]> {
    return (await this.view()).combatants[id];
  }
}
