import { describe, expect, it } from "vitest";
import { inert, inParts, LONGEST_MESSAGE, toMarkdown } from "../../../src/features/posting/markdown.rules.ts";

/** What a reader sees once escapes and invisible spaces have done their work. */
const asShown = (markdown) => markdown.replace(/\\(.)/g, "$1").replaceAll("\u200b", "");
const FORMATTING = /[*_~`|<>#[\]]|^[-+]|^\d+[.)] /;
const LIVE = /@\w|@[!&]|<[@#/:t]|:\w+:|:\/\/|discord\.gg/;

it.each([
  "@everyone and @here",
  "<@123> <@!123> <@&123> <#123> </roll:1> <t:1700000000:R> <:wolf:1> :smile:",
  "**bold** _it_ ~~gone~~ ||spoiler|| `code` ```",
  "[click](https://example.com/a_b) discord.gg/abc",
  "# Heading",
  "-# small",
  "- item",
  "1. item",
  ">>> quote",
  "ends in \\",
  "\\@everyone \\*",
])("keeps %s as text", (text) => {
  expect(asShown(inert(text))).toBe(text);
  expect(inert(text).replace(/\\./g, "x")).not.toMatch(FORMATTING);
  expect(inert(text).replaceAll("\\", "")).not.toMatch(LIVE);
});

it("keeps text on its line, and leaves ordinary words alone", () => {
  expect(inert(" Wren\n# of\u2028Reedby ")).toBe("Wren \\# of Reedby");
  expect(inert("Survival 20 (d20 15, +5) against DC 12: Swamp.")).toBe(
    "Survival 20 (d20 15, +5) against DC 12: Swamp.",
  );
});

describe("a long post", () => {
  const day = (number, ...texts) => ({
    heading: `Day ${number}`,
    items: texts.map((text) => ({ lead: "Night", text })),
  });
  const post = (...sections) => ({ title: "Quest", subtitle: "Wren", sections });

  it("is one message at exactly 2,000 characters, and two at one more", () => {
    const sized = (length) => post(day(1, "a"), day(2, "b".repeat(length)));
    const fill = LONGEST_MESSAGE - toMarkdown(sized(1)).length + 1;
    expect(inParts(sized(fill)).map(({ length }) => length)).toEqual([2000]);
    expect(inParts(sized(fill + 1))).toEqual([expect.stringMatching(/a$/), expect.stringMatching(/^### Day 2/)]);
  });

  it("is split between days, and loses nothing", () => {
    const long = post(
      ...Array.from({ length: 40 }, (_, index) => day(index + 1, "x".repeat((index * 137) % 700), "y")),
    );
    const parts = inParts(long);
    expect(parts.join("\n\n")).toBe(toMarkdown(long));
    expect(parts.filter((part) => part.length > LONGEST_MESSAGE || !/^##+ (Quest|Day)/.test(part))).toEqual([]);
  });

  it.each(["word - ", "*", "🐺", "@everyone"])("fits a day of nothing but %s, whole and still inert", (bit) => {
    const long = post(day(1, "first", bit.repeat(1500), "last"));
    const parts = inParts(long);
    expect(
      parts.filter((part) => part.length > LONGEST_MESSAGE || !part.isWellFormed() || /@e|\\$/.test(part)),
    ).toEqual([]);
    const squeezed = (markdown) => asShown(markdown).replace(/\s/g, "");
    expect(parts.map(squeezed).join("")).toBe(squeezed(toMarkdown(long)));
  });
});
