import { spawnSync } from "node:child_process";

// With MODULE_DIR set, the sandbox serves that installed copy instead of this checkout.
if (!process.env.MODULE_DIR) {
  process.exitCode = spawnSync("npm run build", { shell: true, stdio: "inherit" }).status ?? 1;
}
