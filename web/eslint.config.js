import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

// It is run from the repository's root, so that it covers the scripts that the binary holds too.
export default [
  { ignores: ["web/dist", "web/generated", "target", "fuzz"] },
  js.configs.recommended,
  ...typescript.configs.recommendedTypeChecked.map((config) => ({ ...config, files: ["web/src/**/*.{ts,tsx}"] })),
  {
    files: ["web/src/**"],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  { languageOptions: { globals: globals.browser } },
  { files: ["web/*.js", "web/{build,tests,bench}/**"], languageOptions: { globals: globals.node } },
];
