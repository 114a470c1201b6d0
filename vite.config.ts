import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    lib: { entry: "src/main.ts", formats: ["es"], cssFileName: "make-camp" },
    target: "es2023",
    // Keeps nesting and light-dark(), which every browser that runs Foundry 13 has.
    cssTarget: ["chrome123", "firefox128", "safari18"],
    sourcemap: true,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      output: {
        entryFileNames: "make-camp.js",
        codeSplitting: false,
        // Left to itself, library mode keeps whitespace and comments for a later bundler. Foundry has none.
        minify: true,
        comments: false,
      },
    },
  },
});
