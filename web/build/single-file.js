// Joins the page, its script, its style and the engine into `gridpress.html`, under a policy that allows nothing else.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const repository = join(import.meta.dirname, "..", "..");

/**
 * No address is allowed anywhere. CodeMirror writes its styles into the page, and a style can load nothing either.
 * @param {string} script
 */
function policy(script) {
  const digest = createHash("sha256").update(script).digest("base64");
  return [
    "default-src 'none'",
    `script-src 'sha256-${digest}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src blob: data:",
    "form-action 'none'",
    "base-uri 'none'",
  ].join("; ");
}

/** The licences of gridpress, of its font and of the packages in the script, which a copy must come with. */
function licences() {
  /** @type {{ packages: Record<string, { dev?: boolean }> }} */
  const lock = JSON.parse(readFileSync(join(repository, "web", "package-lock.json"), "utf8"));
  const bundled = Object.entries(lock.packages).filter(([path, { dev }]) => path && !dev);
  const files = ["LICENSE", "fonts/OFL.txt", ...bundled.map(([path]) => `web/${path}/LICENSE`)];
  const texts = files.map(
    (file) => `${file.replace("web/node_modules/", "")}\n\n${readFileSync(join(repository, file), "utf8")}`,
  );
  return `<!--\n${texts.join("\n").replaceAll("--", "- -")}-->`;
}

/** @returns {import("vite").Plugin} */
export function singleFile() {
  return {
    name: "single-file",
    enforce: "post",
    generateBundle(_, bundle) {
      /** @param {string} extension */
      const take = (extension) => {
        const [name, file] =
          Object.entries(bundle).find(([name]) => name.endsWith(extension)) ?? this.error(`no ${extension}`);
        delete bundle[name];
        return file.type === "chunk" ? file.code : String(file.source);
      };
      const script = take(".js").replace(/<(\/script|!--)/gi, "\\x3C$1");
      const engine = gzipSync(readFileSync(join(repository, "web", "generated", "engine_bg.wasm")), { level: 9 });
      const parts = [
        `<style>${take(".css")}</style>`,
        `<script type="application/gzip" id="engine">${engine.toString("base64")}</script>`,
        `<script type="module">${script}</script>`,
        licences(),
      ];
      const source = take(".html")
        .replace(/\s*<(script type="module"|link rel="stylesheet")[^>]*>(<\/script>)?/g, "")
        .replace("<!-- policy -->", () => `<meta http-equiv="Content-Security-Policy" content="${policy(script)}">`)
        .replace("</body>", () => `${parts.join("\n")}\n</body>`);
      this.emitFile({ type: "asset", fileName: "gridpress.html", source });
    },
  };
}
