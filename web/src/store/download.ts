// Hands files to the browser to be saved.
import { zipSync } from "fflate";
import type { Bytes, Files } from "../protocol";

/** A browser needs the address only until the download has started. */
const ADDRESS_LIFE_MS = 60_000;

export function download(name: string, bytes: Bytes): void {
  // Under this type no browser shows the file, which for a page from a stranger would run it.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name.replace(/[/\\:*?"<>|]+/g, "-") }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}

/** The files are only stored: the large ones are packed already, and the page does not wait. */
export function downloadZip(name: string, files: Files): void {
  download(`${name}.zip`, zipSync(Object.fromEntries(files), { level: 0 }));
}
