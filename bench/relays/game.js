/** All the work that a relay does: it numbers a command, and keeps it nowhere. */
export class Game {
  seq = 0;
  hp = 1_000_000_000;

  /** @param {Record<string, any>} command */
  apply({ commandId, targetId, sourceId, amount, damageType }) {
    this.hp -= amount;
    return {
      type: "DamageApplied",
      seq: ++this.seq,
      commandId,
      targetId,
      sourceId,
      amount,
      damageType,
      hp: this.hp,
      status: "healthy",
      at: Date.now(),
    };
  }
}

export const port = Number(process.argv[2]);
