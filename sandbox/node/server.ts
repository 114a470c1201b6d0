import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname, join, resolve } from "node:path";
import sirv from "sirv";
import { bundle } from "./bundle.ts";
import { readModule } from "./read-module.ts";

const SANDBOX = join(import.meta.dirname, "..");
const PUBLIC = join(SANDBOX, "public");
const FONTS = ["@fontsource/roboto", "@fontsource/roboto-slab", "@fortawesome/fontawesome-free"];

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

export interface Sandbox {
  /** Ends with a slash. */
  url: string;
  close(): Promise<void>;
}

/**
 * Serves the sandbox table on 127.0.0.1.
 * @param options.port By default, any free one.
 * @param options.moduleDir A built module. By default, this checkout.
 */
export async function startSandbox({ port = 0, moduleDir = join(SANDBOX, "..") } = {}): Promise<Sandbox> {
  const routes = await createRoutes(resolve(moduleDir));
  const server = createServer((request, response) => {
    const [prefix, handle] = routes.find(([prefix]) => request.url?.startsWith(prefix)) ?? ["/", notFound];
    request.url = `/${request.url?.slice(prefix.length)}`;
    handle(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Handlers by the start of the address. The first match wins. */
async function createRoutes(moduleDir: string): Promise<[prefix: string, handle: Handler][]> {
  const module = await readModule(moduleDir);
  const script = async (name: string) => text("text/javascript", await bundle(join(SANDBOX, "browser", name), "es"));
  const { resolve: locate } = createRequire(import.meta.url);
  return [
    [`/modules/${module.manifest.id}/`, folder(moduleDir)],
    ...FONTS.map((name): [string, Handler] => [`/vendor/${name}/`, folder(dirname(locate(`${name}/package.json`)))]),
    ["/sandbox/module.json", text("application/json", JSON.stringify(module))],
    ["/sandbox/table.js", await script("table.ts")],
    ["/sandbox/frame.js", await script("frame.ts")],
    ["/sandbox/", folder(PUBLIC)],
    // Foundry's own artwork is licensed, so one picture stands in for all of it.
    ["/icons/", text("image/svg+xml", await readFile(join(PUBLIC, "portraits/unknown.svg"), "utf8"))],
    ["/", folder(PUBLIC)],
  ];
}

function folder(directory: string): Handler {
  return sirv(directory, { dev: true });
}

function text(type: string, body: string): Handler {
  return (_request, response) => response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(body);
}

function notFound(_request: IncomingMessage, response: ServerResponse): void {
  response.writeHead(404).end();
}
