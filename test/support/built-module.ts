import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { type Data, deepFreeze } from "../../sandbox/common/data.ts";
import type { ModulePackage } from "../../sandbox/common/module-package.ts";
import { bundle } from "../../sandbox/node/bundle.ts";
import { readModule } from "../../sandbox/node/read-module.ts";

const CHECKOUT = join(import.meta.dirname, "../..");

type Script = (globalObject: Data) => (exports: Data, ...globals: unknown[]) => void;

/** The module, read and compiled once, of which each client runs its own instance. */
export class BuiltModule {
  static readonly #loaded = new Map<string, Promise<BuiltModule>>();

  readonly #templates = new Map<string, string>();
  readonly #scripts = new Map<boolean, Script>();

  private constructor(
    readonly contents: ModulePackage,
    private readonly code: string,
  ) {}

  /** @param entry A script to run instead of the manifest's, relative to the checkout. */
  static load(entry = ""): Promise<BuiltModule> {
    const module = this.#loaded.get(entry) ?? this.#read(entry);
    this.#loaded.set(entry, module);
    return module;
  }

  static async #read(entry: string): Promise<BuiltModule> {
    // Every test in the process gets this one, in an order that differs from run to run.
    const contents = deepFreeze(await readModule(CHECKOUT));
    const [script = ""] = contents.manifest.esmodules;
    return new BuiltModule(contents, await bundle(resolve(CHECKOUT, entry || script), "cjs"));
  }

  /**
   * Runs the module with the given globals in place of Node's.
   * @param scope Has the same keys on every call.
   * @param globalObject What the module sees as `globalThis`.
   * @param mayGrow Whether what is added to `globalObject` must be found by its bare name too. That is slower.
   * @returns What the script exports.
   */
  run(scope: Data, globalObject: Data, mayGrow: boolean): Data {
    const script = this.#scripts.get(mayGrow) ?? this.#compile(Object.keys(scope), mayGrow);
    this.#scripts.set(mayGrow, script);
    const exports = {};
    script(globalObject)(exports, ...Object.values(scope));
    return exports;
  }

  readTemplate(path: string): string {
    const prefix = `modules/${this.contents.manifest.id}/`;
    if (!path.startsWith(prefix)) throw new Error(`The sandbox has no template ${path}.`);
    const text = this.#templates.get(path) ?? readFileSync(join(CHECKOUT, path.slice(prefix.length)), "utf8");
    this.#templates.set(path, text);
    return text;
  }

  #compile(globalNames: string[], mayGrow: boolean): Script {
    const body = `return (exports, ${globalNames.join(", ")}) => { "use strict"; ${this.code}\n};`;
    const filename = `${this.contents.manifest.id}.bundle.js`;
    return compileFunction(mayGrow ? `with (globalThis) ${body}` : body, ["globalThis"], { filename }) as Script;
  }
}
