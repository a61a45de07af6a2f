// For the scripts of the preview and the table. `make lint` installs these two packages.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  {
    files: ["pnp/**/*.js"],
    languageOptions: { ecmaVersion: 2023, sourceType: "module", globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      // A game's text must never become markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
