import Handlebars from "handlebars";
import { expect, it, vi } from "vitest";
import { read } from "../lang/files.ts";
import { TEMPLATES } from "../lang/templates.ts";
import type { StandIn } from "../support/stand-in.ts";
import { askToCamp, night, openCamp, start } from "../support/steps/index.ts";

/** The names that a template reads without `this.`, and that a helper would therefore outrank. */
function bareNames(node: unknown): string[] {
  if (typeof node !== "object" || node === null) return [];
  const { type, params, path } = node as hbs.AST.MustacheStatement;
  const bare = type === "MustacheStatement" && params.length === 0 && !/^(this\b|\.\.\/|@)/.test(path.original);
  return [...(bare ? [path.original] : []), ...Object.values(node).flatMap(bareNames)];
}

it("no template reads a name that a helper could take", () => {
  expect(bareNames(Handlebars.parse("{{#if a}}{{range}}{{this.when}}{{/if}}"))).toEqual(["range"]);
  expect(TEMPLATES.flatMap((path) => bareNames(Handlebars.parse(read(path))))).toEqual([]);
});

it("another module's helpers blank nothing", async () => {
  const helpers: StandIn = {
    id: "helpers",
    order: "before",
    load({ Handlebars }) {
      for (const name of ["range", "when", "text", "title", "label"]) Handlebars.registerHelper(name, () => "");
    },
  };
  const { player1 } = await start({ standIns: [helpers] });
  await player1.say("!travel 30");
  expect(player1.card().text).toMatch(/Travel.*24 miles a day/);
  await (await openCamp(player1)).click("Free long rest");
  expect((await openCamp(player1)).text).toContain("2026");
});

it.each(["camp", "card", "parts/button"])(
  "after %s.hbs fails to load once, the next click opens Camp",
  async (name) => {
    const { player1 } = await start();
    const { host } = player1.tab.client;
    const readTemplate = host.readTemplate;
    const failing = vi.spyOn(host, "readTemplate").mockImplementation(async (path) => {
      if (path.endsWith(`/${name}.hbs`)) throw new Error("The connection dropped.");
      return readTemplate(path);
    });
    await expect(player1.click("Camp")).rejects.toThrow("The connection dropped.");
    expect(player1.notifications).toEqual([expect.stringContaining("The connection dropped.")]);
    failing.mockRestore();
    expect((await openCamp(player1)).buttons).toContain("Find a campsite");
  },
);

it("a card that could not be drawn is drawn with the next one", async () => {
  const { gm, player1, player2 } = await start({ approval: "default" });
  vi.spyOn(gm.tab.client.host, "readTemplate").mockRejectedValueOnce(new Error("The connection dropped."));
  await expect(askToCamp(player1)).rejects.toThrow("The connection dropped.");
  expect(night(gm).choices).toEqual([]);
  await player2.say("!travel 30");
  expect(night(gm).buttons).toContain("Approve");
});
