import type { Reporter, TestModule } from "vitest/node";

/** Says how many tests were played on the installed system, and how many were left out and why. */
export default class Counts implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const counts = new Map<string, number>();
    for (const test of modules.flatMap(({ children }) => [...children.allTests()])) {
      const result = test.result();
      if (result.state === "skipped" && !result.note) continue;
      const played = "played" in test.meta() ? "played on the installed dnd5e" : "started no table";
      const line = result.state === "skipped" ? `left out, as they need the imitation: ${result.note}` : played;
      counts.set(line, (counts.get(line) ?? 0) + 1);
    }
    for (const [line, count] of [...counts].sort((a, b) => b[1] - a[1])) console.log(String(count).padStart(6), line);
  }
}
