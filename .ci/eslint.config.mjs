import js from "@eslint/js";

// Undefined names are left to the type checker, which knows the browser's.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
