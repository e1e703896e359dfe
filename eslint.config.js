import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["build/", ".cache/", "**/*.generated.ts"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    // Tests and scripts run in Node and hand functions to the page, so they use both sets.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: "error" },
  },
  {
    files: ["clients/reference/{src,connection}/**"],
    plugins: { "react-hooks": reactHooks },
    rules: {
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']",
          message: "Users' text stays text.",
        },
        {
          selector: "MemberExpression[property.name=/^(randomUUID|subtle|serviceWorker)$/]",
          message: "A home network is plain HTTP, where this doesn't exist.",
        },
      ],
    },
  },
  { files: ["tests/**", "bench/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
);
