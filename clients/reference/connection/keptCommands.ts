import type { Command } from "./protocol.generated.js";

/** The part of a browser's `sessionStorage` that keeps commands. */
export interface CommandStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export type KeptCommand = [id: string, command: Command];

/** The unanswered commands of one token at one table, where the next page finds them. */
export class KeptCommands {
  private readonly key: string;

  constructor(
    private readonly storage: CommandStorage | undefined,
    tableId: string,
    token: string,
  ) {
    this.key = `roundkeeper:waiting:${tableId}:${token}`;
  }

  read(): KeptCommand[] {
    try {
      return [...new Map<string, Command>(JSON.parse(this.storage?.getItem(this.key) ?? "[]"))];
    } catch {
      return [];
    }
  }

  write(commands: KeptCommand[]): void {
    try {
      // First, so that a full storage isn't left with commands that have been answered.
      this.storage?.removeItem(this.key);
      if (commands.length > 0) this.storage?.setItem(this.key, JSON.stringify(commands));
    } catch {
      // They still wait in memory.
    }
  }
}
