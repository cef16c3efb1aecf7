import js from "@eslint/js";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    // The page's files share one scope. TypeScript checks the names that pass between them.
    files: ["page/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "max-lines-per-function": ["error", 60],
      "no-restricted-properties": ["error", { property: "innerHTML", message: "Names stay text." }],
    },
  },
];
