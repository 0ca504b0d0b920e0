import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["dist", "pkg", "test-results"] },
  typescript.configs.strict,
);
