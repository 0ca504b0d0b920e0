import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig(({ mode }) => ({
  // So that the site works under any path.
  base: "./",
  // Answers that the browser has kept are used only by the build that gave them.
  define: { BUILD: JSON.stringify(Date.now().toString(36)) },
  plugins: mode === "single" ? [viteSingleFile()] : [],
  build: { outDir: mode === "single" ? "dist/single" : "dist", chunkSizeWarningLimit: 1000 },
}));
