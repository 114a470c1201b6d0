import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readJson, runScript, tempCheckout, tempFolder, write } from "./checkout";

const REPOSITORY = "https://example.com/someone/camp";
const manifest = readJson("module.json");
const TAG = `v${manifest.version}`;

function builtCheckout(): string {
  const checkout = tempCheckout();
  cpSync("packs", join(checkout, "packs"), { recursive: true });
  return checkout;
}

function packaged(checkout: string, ...args: string[]): Record<string, Uint8Array> {
  const { status, stderr } = runScript(checkout, "package", ...args);
  expect(status, stderr).toBe(0);
  return unzipSync(readFileSync(join(checkout, "release/make-camp.zip")));
}

describe("the zip", () => {
  it("holds the module at its root, and nothing of the workshop", () => {
    const checkout = builtCheckout();
    const extras = ["README.md", "templates/parts/a.hbs", "templates/.DS_Store", "src/main.ts", "sandbox/serve.ts"];
    for (const path of extras) write(checkout, path);
    const zip = packaged(checkout);
    const paths = Object.keys(zip);
    expect(new Set(paths.map((path) => path.split("/")[0]))).toEqual(
      new Set(["module.json", "LICENSE", "README.md", "dist", "lang", "packs", "templates"]),
    );
    expect(paths).toContain("templates/parts/a.hbs");
    expect(paths.filter((path) => /\/(LOCK|LOG|\.)/.test(path))).toEqual([]);
    expect(JSON.parse(strFromU8(zip["module.json"]))).toEqual(manifest);
  });

  it("holds a pack that opens", async () => {
    const folder = tempFolder();
    for (const [path, bytes] of Object.entries(packaged(builtCheckout()))) write(folder, path, bytes);
    const pack = new ClassicLevel(join(folder, "packs/tables"), { createIfMissing: false });
    const keys = await pack.keys().all();
    await pack.close();
    expect(keys.filter((key) => key.startsWith("!tables!"))).toHaveLength(22);
  });

  it("is refused when a file that the manifest names is missing", () => {
    const checkout = builtCheckout();
    rmSync(join(checkout, "lang/en.json"));
    expect(runScript(checkout, "package")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("lang/en.json"),
    });
  });
});

describe("a release", () => {
  it("carries its repository's addresses, inside the zip and beside it", () => {
    const checkout = builtCheckout();
    const zip = packaged(checkout, "--repository", REPOSITORY, "--tag", TAG);
    const stamped = {
      ...manifest,
      url: REPOSITORY,
      manifest: `${REPOSITORY}/releases/latest/download/module.json`,
      download: `${REPOSITORY}/releases/download/${TAG}/make-camp.zip`,
    };
    expect(JSON.parse(strFromU8(zip["module.json"]))).toEqual(stamped);
    expect(readJson(checkout, "release/module.json")).toEqual(stamped);
    expect(readJson(checkout, "module.json")).toEqual(manifest);
  });

  it.each([
    ["a tag for another version", ["--repository", REPOSITORY, "--tag", "v0.0.1"], TAG],
    ["a repository that is no address", ["--repository", "someone/camp", "--tag", TAG], "https://"],
    ["a tag with no repository", ["--tag", TAG], "--repository"],
  ])("refuses %s", (_, args, hint) => {
    const checkout = builtCheckout();
    expect(runScript(checkout, "package", ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(hint) });
    expect(existsSync(join(checkout, "release"))).toBe(false);
  });

  it("has one version, in module.json and package.json", () => {
    expect(readJson("package.json").version).toBe(manifest.version);
  });

  it("installs from any npm registry", () => {
    expect(readFileSync("package-lock.json", "utf8")).not.toContain('"resolved"');
  });
});
