import { HttpRoutes, queryOf, tablePath } from "./http.js";
import type { Edition, Spell, SpellList, SpellSummary } from "./protocol.generated.js";

/** The spells of one table, its own and the bundled ones, for its DM or a player. */
export class SpellApi extends HttpRoutes {
  private readonly path: string;

  constructor(
    baseUrl: string,
    private readonly token: string,
    tableId: string,
  ) {
    super(baseUrl);
    this.path = `${tablePath(tableId)}/spells`;
  }

  /** As a caster of that edition has them, by name. */
  list(edition: Edition): Promise<SpellSummary[]> {
    return this.summaries({ edition });
  }

  /** Only the table's own, of every edition. */
  listOwn(): Promise<SpellSummary[]> {
    return this.summaries({ own: "true" });
  }

  /** "both" asks for one of the table's own that has no edition. */
  spell(name: string, edition: Edition | "both"): Promise<Spell> {
    const path = `${this.path}/${encodeURIComponent(name)}?edition=${edition}`;
    return this.call("GET", path, this.token);
  }

  private async summaries(parameters: Record<string, string>): Promise<SpellSummary[]> {
    const path = `${this.path}?${queryOf(parameters)}`;
    return (await this.call<SpellList>("GET", path, this.token)).spells;
  }
}
