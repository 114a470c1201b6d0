import { startSandbox } from "./node/server.ts";

const DEFAULT_PORT = 30001;
const { PORT, MODULE_DIR } = process.env;

try {
  const { url } = await startSandbox({ port: Number(PORT || DEFAULT_PORT), moduleDir: MODULE_DIR || undefined });
  console.log(`The sandbox table is at ${url}`);
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(`The sandbox could not start: ${message}`);
  if (code === "EADDRINUSE") console.error("Set PORT to a free port.");
  if (code === "ENOENT") console.error("It needs a built module: this checkout after `npm run build`, or MODULE_DIR.");
  process.exitCode = 1;
}
