import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    // Library mode keeps lazy imports relative and adds no preload helper.
    lib: { entry: "src/main.ts", formats: ["es"] },
    target: "es2023",
    sourcemap: true,
    rolldownOptions: {
      output: {
        entryFileNames: "make-camp.js",
        chunkFileNames: "[name]-[hash].js",
        // Left to itself, library mode keeps whitespace and comments for a later bundler. Foundry has none.
        minify: true,
        comments: false,
      },
    },
  },
});
