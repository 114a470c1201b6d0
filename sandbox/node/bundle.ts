import { build, type Rolldown } from "vite";

/** Joins a script and all that it imports into one text. */
export async function bundle(entry: string, format: "es" | "cjs"): Promise<string> {
  const [result] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry, formats: [format] },
      // Windows' hooks are named after their classes.
      rolldownOptions: { output: { codeSplitting: false, keepNames: true } },
    },
  })) as [Rolldown.RolldownOutput];
  return result.output[0].code;
}
