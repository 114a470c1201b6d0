import { expect, it } from "vitest";
import { toCsv } from "../../src/platform/csv.rules.ts";

const cell = (value) => toCsv([[value]]).slice(1, -2);

it("marks the file as UTF-8, and ends each row with CRLF", () => {
  expect(
    toCsv([
      ["Name", "Cost"],
      ["Zoë", 2],
    ]),
  ).toBe('\uFEFF"Name","Cost"\r\n"Zoë",2\r\n');
});

it.each([
  ["Leytra, ranger", '"Leytra, ranger"'],
  ['Bram "the Bold"', '"Bram ""the Bold"""'],
  ["two\nlines", '"two\nlines"'],
  ["Anne-Marie", '"Anne-Marie"'],
  ["", '""'],
  [-1.5, "-1.5"],
])("writes %j as %j", (value, written) => {
  expect(cell(value)).toBe(written);
});

it.each(["=1+1", "+1", "-1", "@SUM(A1)", "  =1+1", "\tname", "\rname", "＝1+1"])(
  "keeps the name %j as text",
  (name) => {
    expect(cell(name)).toBe(`"'${name}"`);
  },
);
