// `npm run test:system`. Its arguments go to Vitest.
import { spawnSync } from "node:child_process";
import { problemWith } from "../../sandbox/installed/package.ts";

const problem = problemWith(process.env.SYSTEM_DIR);
if (problem) {
  console.error(problem);
  process.exit(1);
}

const reporters = ["--reporter=default", "--reporter=./test/system/counts.ts"];
const commands = [
  ["run", "build"],
  ["exec", "--", "vitest", "run", "--project=system", ...reporters, ...process.argv.slice(2)],
];
for (const command of commands) {
  const { status } = spawnSync(process.execPath, [String(process.env.npm_execpath), ...command], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
