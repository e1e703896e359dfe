import { expect, test } from "vitest";

import { axeViolations } from "../../harness/accessibility";
import { button } from "../../harness/phone";
import { expectText } from "../../harness/reading";
import { HOST_KEY } from "../../harness/server";
import { NETWORK_ERRORS, setUpStage } from "../../harness/stage";
import { Table } from "../../harness/table";
import { bestiaryOf, fileOf, LANTERN_SPIRIT, PEAT_WYRM } from "./bestiary";
import { chooseWith, downloadWith, dropOn, Library } from "./library";

const stage = setUpStage();

const tables = () => stage.server.api.listTables(HOST_KEY);

async function campaign(name: string): Promise<Library> {
  const dm = await Library.open(stage, await stage.newTable(name));
  await dm.import(bestiaryOf("fen.json", PEAT_WYRM, LANTERN_SPIRIT));
  await dm.table.add({ name: "Mira", side: "party", maxHp: 24 });
  await dm.table.add({ side: "foe", creatureId: (await dm.stored())[1].id });
  return dm;
}

test("a table that its DM downloaded is restored from the host page", async () => {
  const dm = await campaign("Fen & <b>Fire");
  const file = await downloadWith(dm.button("Download the whole table"));
  expect(file.name).toMatch(/^Fen & .*Fire\.roundkeeper$/);
  const [view, library] = [await dm.table.view(), await dm.stored()];
  const known = (await tables()).map(({ tableId }) => tableId);

  const host = await stage.open(`/#${HOST_KEY}`);
  await chooseWith(button(host, "Restore a table file"), file);
  await expectText(host.getByRole("status"), "as a new table");
  expect(await axeViolations(host)).toEqual([]);
  await button(host, "Open it").click();
  await host.waitForURL(/\/dm\//);

  const { tableId } = (await tables()).find((table) => !known.includes(table.tableId))!;
  expect(host.url()).toContain(tableId);
  const restored = await Library.open(stage, await Table.find(stage.server, tableId));
  expect(await restored.table.view()).toEqual({ ...view, name: `${view.name} (restored)` });
  expect(await restored.stored()).toEqual(library);
});

test("a cut, altered or foreign file is refused in words, and makes no table", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  await campaign("Marsh");
  const host = await stage.open(`/#${HOST_KEY}`);
  const file = await downloadWith(button(host, "Download Marsh"));
  const text = file.buffer.toString();
  const before = await tables();

  const refusals = {
    "This table file is cut short.": [fileOf("cut", text.slice(0, text.length / 2))],
    "This table file is damaged": [fileOf("altered", text.replace("Mira", "Mora"))],
    "This isn't a table file": [bestiaryOf("fen.json", PEAT_WYRM)],
    "Drop one table file at a time.": [file, file],
  };
  for (const [words, files] of Object.entries(refusals)) {
    expect(await dropOn(host.locator("h1"), ...files)).toBe(true);
    await expectText(host.getByRole("alert"), words);
  }
  expect(await tables()).toEqual(before);
});

test("the library alone moves to another table, and a whole table is sent to the host", async () => {
  const dm = await campaign("Marsh");
  const library = await downloadWith(dm.button("Download the library"));
  const wholeTable = await downloadWith(dm.button("Download the whole table"));
  expect(library.name).toBe("Marsh library.json");

  const other = await Library.atNewTable(stage);
  await other.import(library);
  expect(await other.stored()).toEqual(await dm.stored());
  expect((await other.table.view()).order).toEqual([]);

  await other.drop(wholeTable);
  await expectText(other.reported("Problems"), /whole table.*host/);
});
