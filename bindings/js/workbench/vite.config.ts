// Builds the page as one classic script with the WebAssembly inside it. Browsers load neither modules nor other files
// from a folder on disk, and this way the page also works with no server.

import { defineConfig, type Plugin } from "vite";

/** The workbench brings WebAssembly of its own, so the package's file must not be bundled as well. */
const withoutPackageWasm: Plugin = {
  name: "without-package-wasm",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("/dist/wasm/load.js") ? code.replace('new URL("../demeanor.wasm", import.meta.url)', '""') : null,
};

export default defineConfig({
  logLevel: "warn",
  plugins: [withoutPackageWasm],
  build: {
    outDir: "build/page",
    license: { fileName: "JAVASCRIPT-NOTICES.md" },
    lib: {
      entry: "src/main.tsx",
      name: "workbench",
      formats: ["iife"],
      fileName: () => "workbench.js",
      cssFileName: "workbench",
    },
  },
});
