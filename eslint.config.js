import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layers } from './scripts/eslint-layers.js';

const TESTS = ['**/*.test.ts', 'test/**'];
const COMPONENTS = ['**/*.svelte', '**/*.svelte.ts'];

/** What a browser or Node adds to the language, less the few names that only compute. */
const HARMLESS = ['structuredClone', 'TextEncoder', 'TextDecoder', 'URL', 'URLSearchParams', 'atob', 'btoa'];
const HOST_GLOBALS = [...Object.keys({ ...globals.browser, ...globals.node }), 'globalThis', 'Date'].filter(
  (name) => !HARMLESS.includes(name),
);

const WEB_CRYPTO = { property: 'subtle', message: 'Only src/crypto uses WebCrypto.' };
const RANDOM = {
  object: 'Math',
  property: 'random',
  message: 'Take chance from the table or from src/crypto.',
};

function banGlobals(except) {
  const message = 'This code runs alike on every device and in tests, so it is handed what it needs.';
  return [
    'error',
    ...HOST_GLOBALS.filter((name) => !except.includes(name)).map((name) => ({ name, message })),
  ];
}

export default defineConfig(
  globalIgnores(['dist', 'build', 'scratch', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: {
        projectService: true,
        tsconfigRootDir: import.meta.dirname,
        extraFileExtensions: ['.svelte'],
      },
    },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  { files: COMPONENTS, languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['**/*.svelte'],
    rules: {
      // svelte-check knows the types that these two get wrong: generics, and what `{@render}` gives.
      'no-undef': 'off',
      '@typescript-eslint/no-confusing-void-expression': 'off',
    },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: [...TESTS, 'eslint.config.js', 'svelte.config.js'], extends: [ts.configs.disableTypeChecked] },

  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    ignores: TESTS,
    plugins: { parlour: { rules: { layers } } },
    rules: { 'parlour/layers': 'error' },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    ignores: [...TESTS, 'src/crypto/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'crypto', message: WEB_CRYPTO.message }],
      'no-restricted-properties': ['error', WEB_CRYPTO, { property: 'crypto', message: WEB_CRYPTO.message }],
    },
  },
  {
    files: ['src/{engine,equipment,games,club}/**/*.ts'],
    ignores: [...TESTS, ...COMPONENTS],
    rules: {
      'no-restricted-globals': banGlobals([]),
      'no-restricted-properties': ['error', WEB_CRYPTO, RANDOM],
    },
  },
  {
    files: ['src/session/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': banGlobals(['AbortController', 'AbortSignal', 'queueMicrotask']),
      'no-restricted-properties': ['error', WEB_CRYPTO, RANDOM],
    },
  },
);
