/** All the work that a relay does: it numbers a command, and keeps it nowhere. */
export class Game {
  seq = 0;
  hp = 1_000_000_000;

  /** @param {{ commandId: string, amount: number }} command */
  apply(command) {
    this.hp -= command.amount;
    const outcome = { seq: ++this.seq, hp: this.hp, status: "healthy", at: Date.now() };
    return Object.assign(command, { type: "DamageApplied" }, outcome);
  }
}

export const port = Number(process.argv[2]);
