import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 500],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: ["api/web/**"], languageOptions: { globals: globals.node } },
  // The browser tests hold functions that run in the page.
  { files: ["api/web/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["api/web/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text enters the page as text.",
        })),
      ],
    },
  },
];
