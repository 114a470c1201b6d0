import { existsSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { linkModule } from "../../scripts/lib/link-module";
import { tempFolder, write } from "./checkout";

function foundryData(): { data: string; link: string } {
  const data = tempFolder();
  mkdirSync(join(data, "Data/modules"), { recursive: true });
  return { data, link: join(data, "Data/modules/make-camp") };
}

describe("linking a checkout into Foundry", () => {
  it.each([".", "Data"])("works from %s in the data folder, and a second time", (folder) => {
    const { data, link } = foundryData();
    const checkout = tempFolder();
    linkModule(checkout, join(data, folder), "make-camp");
    linkModule(checkout, join(data, folder), "make-camp");
    expect(realpathSync(link)).toBe(checkout);
  });

  it("takes over a link to another checkout, and leaves that checkout whole", () => {
    const { data, link } = foundryData();
    const [before, after] = [tempFolder(), tempFolder()];
    write(before, "module.json");
    linkModule(before, data, "make-camp");
    linkModule(after, data, "make-camp");
    expect(realpathSync(link)).toBe(after);
    expect(existsSync(join(before, "module.json"))).toBe(true);
  });

  it("takes over a link whose checkout is gone", () => {
    const { data, link } = foundryData();
    const [gone, checkout] = [tempFolder(), tempFolder()];
    linkModule(gone, data, "make-camp");
    rmSync(gone, { recursive: true });
    linkModule(checkout, data, "make-camp");
    expect(realpathSync(link)).toBe(checkout);
  });

  it("refuses to replace an installed copy", () => {
    const { data, link } = foundryData();
    write(link, "module.json");
    expect(() => linkModule(tempFolder(), data, "make-camp")).toThrow("is not a link");
    expect(existsSync(join(link, "module.json"))).toBe(true);
  });

  it("refuses a folder that is not Foundry's", () => {
    expect(() => linkModule(tempFolder(), tempFolder(), "make-camp")).toThrow("not a Foundry data folder");
  });
});
