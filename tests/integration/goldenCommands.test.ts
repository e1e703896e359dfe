// Every command of a release, sent as its clients sent it, to a new table.
import { describe, test } from "vitest";

import { HOST_KEY } from "../browser/harness/server";
import { http, launch } from "./harness/fight";
import { FORMATS, read, scenesOf } from "./harness/golden";
import { replay } from "./harness/goldenReplay";
import { transfer } from "./harness/library";

describe.each(FORMATS)("%s", (format) => {
  test.each(scenesOf(format))("%s gets the answers that it got then", async (scene) => {
    const server = await launch();
    const { body: keys } = await http(server, "POST", "/api/tables", HOST_KEY, { name: "New" });
    const { tableId, dmToken: dm, spectatorToken: spectator, inviteToken: invite } = keys;
    const library = read(format, "stored/library.json");
    await transfer(server, `/api/tables/${tableId}/imports`, dm, library);
    await replay(server, { tableId, tokens: { dm, spectator, invite } }, format, scene);
  });
});
