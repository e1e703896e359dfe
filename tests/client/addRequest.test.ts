import { expect, test } from "vitest";

import { parseAddRequest } from "../../clients/reference/src/dm/search/addRequest";

test.each([
  ["goblin", { name: "goblin" }],
  ["  3   goblin  ", { name: "goblin", count: 3 }],
  ["3x goblin", { name: "goblin", count: 3 }],
  ["3 × giant rats", { name: "giant rats", count: 3 }],
  ["goblin x3", { name: "goblin", count: 3 }],
  ["2 xorn", { name: "xorn", count: 2 }],
  ["Guard 2", { name: "Guard 2" }],
  ["47", { name: "47" }],
  ["Isaac 15", { name: "Isaac 15" }],
  ["Guard 2 hp 20", { name: "Guard 2", maxHp: 20 }],
  ["Mira HP 24, AC 15, init −1", { name: "Mira", maxHp: 24, ac: 15, initiative: -1 }],
  ["Mira 24 hp 15 ac", { name: "Mira", maxHp: 24, ac: 15 }],
  ["4 cultists 9hp ac12", { name: "cultists", count: 4, maxHp: 9, ac: 12 }],
  ["Titan 1,200 hp", { name: "Titan", maxHp: 1200 }],
  ["Titan hp 1,200, ac 25", { name: "Titan", maxHp: 1200, ac: 25 }],
  ["", { name: "" }],
])("the search box reads %j", (line, request) => {
  expect(parseAddRequest(line)).toEqual(request);
});
