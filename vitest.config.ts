import { defineConfig } from "vitest/config";

const IN_NODE = {
  // A worker bundles the module, reads its pack and compiles its templates once, not once a file.
  // Tests stay apart, since each table has its own world and each tab its own instance of the module.
  isolate: false,
  execArgv: [
    // Pages are built and dropped so fast that, by default, collecting them takes nearly a quarter of the time.
    "--min-semi-space-size=128",
    "--max-semi-space-size=128",
    "--initial-old-space-size=512",
    "--no-flush-bytecode",
    // V8 would sometimes take DOM nodes for long-lived, and then keep every dropped page until a full collection.
    "--no-allocation-site-pretenuring",
    // Every core has a worker, so threads that help with collecting only add work.
    "--single-threaded-gc",
    // Each tab has its own classes, which keeps outdating optimised code, so only the hottest functions are optimised.
    // Later versions of Node refuse this option.
    ...(process.version.startsWith("v20.") ? ["--interrupt-budget=1000000"] : []),
  ],
  testTimeout: 30_000,
  hookTimeout: 30_000,
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...IN_NODE,
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{browser,system}/**"],
        },
      },
      {
        test: {
          ...IN_NODE,
          name: "system",
          include: ["test/**/*.test.ts"],
          // These play at no table, or test the sandbox's Foundry, or reckon with the imitation's data.
          exclude: [
            "test/{browser,budgets,release,rules,simulation}/**",
            "test/sandbox/{client,drop,faults,regions,updates,writes}.test.ts",
            "**/*.rules.test.ts",
          ],
          setupFiles: ["test/system/setup.ts"],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          fileParallelism: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
