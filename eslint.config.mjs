// Holds the pages to the browsers in package.json's browserslist. Biome does all other linting.
import css from "@eslint/css";
import compat from "eslint-plugin-compat";

// Firefox 115 has no `element.ariaLabel` or its like, and boot.js adds only these.
const unreflected = /^aria(?!(Busy|Current|Disabled|Expanded|Label|Pressed|ValueText)$)[A-Z]/;

const scripts = {
  ...compat.configs["flat/recommended"],
  files: ["**/*.js"],
  languageOptions: { ecmaVersion: 2022 },
  settings: { lintAllEsApis: true },
  rules: {
    "compat/compat": "error",
    "no-restricted-syntax": [
      "error",
      {
        selector: `MemberExpression[property.name=${unreflected}]`,
        message: "Firefox 115 lacks this property. Use setAttribute.",
      },
    ],
  },
};

// Every browser on the list has all of Baseline 2021. Allow a later feature only if MDN's tables
// show it in all of them, or if the page reads well without it.
const inAll = ["color-scheme", "container-type", "outline", "rotate", "scale", "translate"];
const prefixedToo = ["mask", "user-select"];
const dispensable = ["accent-color", "resize", "text-wrap"];
const baseline = {
  available: 2021,
  allowAtRules: ["container"],
  allowProperties: [...inAll, ...prefixedToo, ...dispensable],
  allowPropertyValues: {
    "align-content": ["start"],
    "align-self": ["start"],
    "font-family": ["ui-monospace"],
    "overflow-wrap": ["anywhere"],
  },
  allowSelectors: ["backdrop", "focus-visible", "marker"],
  allowUnits: ["cqh", "cqw", "dvh"],
};

const styles = {
  files: ["**/*.css"],
  language: "css/css",
  plugins: { css },
  rules: {
    "css/use-baseline": ["error", baseline],
    // That rule does not look inside custom properties, where the colours are.
    "no-restricted-syntax": [
      "error",
      {
        selector: "Raw[value=/(light-dark|color-mix)\\(/]",
        message: "Safari 16.0 lacks this function.",
      },
    ],
  },
};

export default [scripts, styles];
