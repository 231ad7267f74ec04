// @ts-check
// Keeps a test solver's times in the browser, and saves them as the CSV file that `gridpress points` reads.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const tester = /** @type {HTMLInputElement} */ (document.querySelector("#tester"));
const fields = [...form.querySelectorAll("input")];

/**
 * The name under which the browser keeps what has been typed into a field.
 * @param {HTMLInputElement} field
 */
function storageKey(field) {
  return JSON.stringify(["gridpress", document.title, field.dataset.round, field.dataset.puzzle]);
}

/**
 * A cell in quotes. An apostrophe keeps a spreadsheet from running it as a formula.
 * @param {string} text
 */
function cell(text) {
  const plain = /^[=+\-@]/.test(text) ? `'${text}` : text;
  return `"${plain.replaceAll('"', '""')}"`;
}

function csv() {
  const timed = fields.filter((field) => field !== tester && field.value.trim() !== "");
  const rows = timed.map((field) => [tester.value, field.dataset.puzzle ?? "", field.value, field.dataset.round ?? ""]);
  const columns = fields.some((field) => field.dataset.round) ? 4 : 3;
  const line = (/** @type {string[]} */ row) => row.slice(0, columns).map((text) => cell(text.trim()));
  // The byte order mark tells spreadsheets that the file is UTF-8.
  return `\ufeff${[["tester", "puzzle", "time", "round"], ...rows].map((row) => `${line(row).join(",")}\r\n`).join("")}`;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csv()], { type: "text/csv" }));
  link.download = `times-${tester.value.trim().replace(/[^\p{L}\p{N}]+/gu, "-")}.csv`;
  link.click();
});

// Enter in a time would otherwise save the file.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target !== tester) {
    event.preventDefault();
  }
});

// This comes last, since a browser that refuses storage ends the script here.
for (const field of fields) {
  field.value = localStorage.getItem(storageKey(field)) ?? "";
  field.addEventListener("input", () => localStorage.setItem(storageKey(field), field.value));
}
