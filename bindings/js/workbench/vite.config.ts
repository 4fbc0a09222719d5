// Builds the page as one classic script with the WebAssembly inside it. Browsers load neither modules nor other files
// from a folder on disk, and this way the page also works with no server.

import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { defineConfig, type Plugin } from "vite";

/** The workbench brings WebAssembly of its own, so the package's file must not be bundled as well. */
const withoutPackageWasm: Plugin = {
  name: "without-package-wasm",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("/dist/wasm/load.js") ? code.replace('new URL("../demeanor.wasm", import.meta.url)', '""') : null,
};

const NOTICES = "JAVASCRIPT-NOTICES.md";

/** three.js carries copies of two libraries, which Vite's list of licences misses. Its types install the originals. */
const vendoredNotices: Plugin = {
  name: "vendored-notices",
  writeBundle({ dir = "" }) {
    for (const [name, licence] of [
      ["meshoptimizer", "LICENSE.md"],
      ["fflate", "LICENSE"],
    ] as const) {
      const text = readFileSync(join(import.meta.dirname, "../node_modules", name, licence), "utf8");
      appendFileSync(join(dir, NOTICES), `\n## ${name}, as part of three (MIT)\n\n${text}`);
    }
  },
};

export default defineConfig({
  logLevel: "warn",
  plugins: [withoutPackageWasm, vendoredNotices],
  build: {
    outDir: "build/page",
    license: { fileName: NOTICES },
    lib: {
      entry: "src/main.tsx",
      name: "workbench",
      formats: ["iife"],
      fileName: () => "workbench.js",
      cssFileName: "workbench",
    },
  },
});
