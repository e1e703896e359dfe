import { HttpRoutes, queryOf, tablePath } from "./http.js";
import type { Creature, CreatureList, CreatureRequest } from "./protocol.generated.js";
import type { CreatureFilter } from "./RoundkeeperApi.js";

export interface VersionedCreature {
  creature: Creature;
  version?: string;
}

/** One table's own creatures. It stands apart from RoundkeeperApi, which players download. */
export class LibraryApi extends HttpRoutes {
  private readonly path: string;

  constructor(
    baseUrl: string,
    private readonly dmToken: string,
    tableId: string,
  ) {
    super(baseUrl);
    this.path = `${tablePath(tableId)}/creatures`;
  }

  /** Among the table's own creatures and the bundled ones. */
  async search(text: string, filter: CreatureFilter = {}): Promise<Creature[]> {
    return (await this.list({ q: text, ...filter })).creatures;
  }

  searchOwn(text: string, filter: CreatureFilter = {}): Promise<CreatureList> {
    return this.list({ q: text, ...filter, own: "true" });
  }

  creature(creatureId: string): Promise<Creature> {
    return this.call("GET", this.pathOf(creatureId), this.dmToken);
  }

  /** For an edit, which gives the version back to `replace`. */
  async versioned(creatureId: string): Promise<VersionedCreature> {
    const path = this.pathOf(creatureId);
    const [creature, version] = await this.callForVersion<Creature>("GET", path, this.dmToken);
    return { creature, version };
  }

  create(request: CreatureRequest): Promise<Creature> {
    return this.call("POST", this.path, this.dmToken, request);
  }

  /** With a version, it is a `conflict` if the creature has changed since. */
  replace(request: CreatureRequest, version?: string): Promise<Creature> {
    return this.call("PUT", this.pathOf(request.creature.id), this.dmToken, request, version);
  }

  async delete(creatureId: string): Promise<void> {
    await this.call("DELETE", this.pathOf(creatureId), this.dmToken);
  }

  private list(parameters: Record<string, string>): Promise<CreatureList> {
    return this.call("GET", `${this.path}?${queryOf(parameters)}`, this.dmToken);
  }

  private pathOf(creatureId: string): string {
    return `${this.path}/${encodeURIComponent(creatureId)}`;
  }
}
