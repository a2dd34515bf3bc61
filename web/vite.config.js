import { defineConfig } from "vite";

export default defineConfig({
  base: "./", // Every address is relative, so that a proxy may serve us under any prefix.
  build: {
    target: ["chrome80", "ios13", "firefox78"],
    assetsInlineLimit: 0,
    emptyOutDir: true,
    license: { fileName: "licences.md" },
    modulePreload: { polyfill: false },
    rollupOptions: { input: ["index.html", "console.html", "projector.html"] },
  },
});
