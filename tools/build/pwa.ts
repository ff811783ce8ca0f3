import type { Plugin } from "vite";
import { VitePWA, type ManifestOptions } from "vite-plugin-pwa";

const NIGHT = "#10222e";

/**
 * Every address is relative, so that the game installs from any sub-path. There is no `id`: it then equals the
 * start address, while a relative one would be read against the site's root and clash with other apps there.
 */
const manifest: Partial<ManifestOptions> = {
  name: "حرب القلاع",
  short_name: "حرب القلاع",
  description: "لعبة قتال ثلاثية الأبعاد بين القلاع، تعمل دون اتصال بالإنترنت.",
  lang: "ar",
  dir: "rtl",
  scope: "./",
  start_url: "./",
  display: "fullscreen",
  orientation: "any",
  theme_color: NIGHT,
  background_color: NIGHT,
  categories: ["games"],
  icons: [192, 512].flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({
      src: `icons/${purpose}-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  ),
};

export function pwa(): Plugin[] {
  return VitePWA({
    registerType: "prompt",
    injectRegister: false,
    manifest,
    includeManifestIcons: false,
    workbox: {
      // The first visit is taken over at once; an update waits until the player accepts it.
      clientsClaim: true,
      globPatterns: ["**/*"],
      // Workbox refuses a file above 2 MiB, and a designer's own model or sound may be larger.
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      // The admin panel and the socket's library are of no use without a realm. A browser keeps the icons itself.
      globIgnores: [
        "share-address.json",
        "manifest.webmanifest",
        "admin.html",
        "admin/**",
        "assets/colyseus-*",
        "icons/**",
      ],
      // A room link is the page plus a query.
      ignoreURLParametersMatching: [/.*/],
      // Other pages of the same site may live under our scope.
      navigateFallback: null,
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        {
          // It changes with the network, so it is never cached. Offline there is no address to share.
          urlPattern: /\/share-address\.json$/,
          handler: "NetworkOnly",
          options: { plugins: [{ handlerDidError: () => Promise.resolve(new Response('{"origin":null}')) }] },
        },
      ],
    },
  });
}
