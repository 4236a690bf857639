import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the site works from any folder of any host.
  base: "./",
  publicDir: "generated/public",
  worker: { format: "es" },
  build: { target: "es2023", chunkSizeWarningLimit: 700 },
});
