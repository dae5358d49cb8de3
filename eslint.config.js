import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import imports from 'eslint-plugin-import-x';
import vue from 'eslint-plugin-vue';
import typescript from 'typescript-eslint';

const PURE = [
  'board',
  'shapes',
  'geometry',
  'render',
  'editor',
  'layout',
  'brief',
  'rules',
  'floor',
  'formats',
  'anchors',
];
const IMPURE = ['tools', 'db', 'mediator', 'page', 'assistant', 'bridge', 'platform'];
const BROWSER_GLOBALS = [
  'window',
  'document',
  'navigator',
  'location',
  'self',
  'chrome',
  'browser',
  'indexedDB',
  'localStorage',
  'fetch',
  'OffscreenCanvas',
  'DOMParser',
];

/** Imports point one way: entrypoints, components, stores, the impure half of lib, the pure half. */
const mayNotImport = (files, folders, packages = []) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^(@/|(\\.\\./)+)(lib/)?(${folders.join('|')})(/|$)` },
          ...packages.map((name) => ({ regex: `^${name}(/|$)` })),
        ],
      },
    ],
  },
});

export default [
  { ignores: ['.output', '.wxt', '**/node_modules'] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  ...vue.configs['flat/essential'],
  {
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: {
      'no-undef': 'off',
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['**/*.ts', '**/*.vue'],
    ignores: ['tests/**'],
    plugins: { imports },
    settings: {
      'import-x/resolver-next': [createTypeScriptImportResolver()],
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
    },
    rules: {
      'imports/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  mayNotImport(['components/**'], ['entrypoints']),
  mayNotImport(['stores/**'], ['entrypoints', 'components']),
  mayNotImport(['lib/**'], ['entrypoints', 'components', 'stores'], ['vue', 'pinia']),
  mayNotImport(
    PURE.map((folder) => `lib/${folder}/**`),
    ['entrypoints', 'components', 'stores', ...IMPURE],
    ['vue', 'pinia', 'dexie', 'wxt', 'webextension-polyfill'],
  ),
  {
    files: PURE.map((folder) => `lib/${folder}/**`),
    rules: { 'no-restricted-globals': ['error', ...BROWSER_GLOBALS] },
  },
];
