import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import hooks from "eslint-plugin-react-hooks";
import ts from "typescript-eslint";

const insecure = "Venues serve plain HTTP, where this does not exist.";

export default ts.config(
  { ignores: ["src/generated", "src/games/*/generated.ts"] },
  js.configs.recommended,
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [
      ts.configs.recommendedTypeChecked,
      compat.configs["flat/recommended"],
      hooks.configs["recommended-latest"],
    ],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "react-hooks/exhaustive-deps": "error",
      "no-restricted-properties": [
        "error",
        ...["randomUUID", "subtle"].map((property) => ({ property, message: insecure })),
        ...["clipboard", "serviceWorker", "wakeLock"].map((property) => ({
          object: "navigator",
          property,
          message: insecure,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "JSXText[value=/[A-Za-z]{2}/]",
          message: "Text belongs in a catalogue.",
        },
        {
          selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']",
          message: "Users' text must stay text.",
        },
      ],
    },
  },
);
