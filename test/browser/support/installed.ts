import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Sandbox } from "../../../sandbox/node/server.ts";

export const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));

/** Serves an installed copy of the module, as `npm start` does with `MODULE_DIR` set. */
export async function serveInstalled(folder: string): Promise<Sandbox> {
  const server = spawn(process.execPath, ["--import", "tsx", "sandbox/serve.ts"], {
    cwd: CHECKOUT,
    env: { ...process.env, MODULE_DIR: folder, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const close = async () => {
    server.kill();
    await exited;
  };
  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\S+/.exec(line) ?? [];
    if (url) return { url, close };
  }
  throw new Error(`The sandbox did not start with ${folder}.`);
}
