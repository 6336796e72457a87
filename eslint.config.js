import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of `src`, lowest first. A folder imports from its own layer and those before it. */
const LAYERS = [
  ['kernels', 'text', 'stats', 'jobs', 'formats'],
  ['specificity', 'topics', 'corpus'],
  ['storage', 'platform', 'paraphrase', 'analysis', 'benchmark'],
  ['app', 'cli'],
];
const HOST_FOLDERS = ['app', 'cli', 'storage', 'platform'];
const TESTS = ['**/*.test.{ts,tsx}', 'e2e/**', 'test/**'];
const ASSEMBLY_SCRIPT = ['src/kernels/wasm/assembly/**'];

function folderRules(folder, layer) {
  const isEngine = !HOST_FOLDERS.includes(folder);
  const patterns = LAYERS.slice(layer + 1)
    .flat()
    .map((above) => ({
      regex: `^(\\.\\./)+${above}/`,
      message: `Imports point one way: ${folder} sits below ${above}.`,
    }));
  if (isEngine) patterns.push({ regex: '^node:', message: 'The engine also runs in browsers.' });
  if (folder === 'app') {
    patterns.push({ regex: '^@tensorflow/', message: 'The page never loads TensorFlow.js.' });
  }
  const engineRules = {
    'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'process', 'Buffer'],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random', message: 'Pass a seeded Random in.' },
    ],
  };
  return {
    files: [`src/${folder}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }], ...(isEngine && engineRules) },
  };
}

export default defineConfig(
  globalIgnores(['dist', '.cache', 'public', 'test-results', 'playwright-report']),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['{src,workers,scripts}/**/*.{ts,tsx}'],
    ignores: [...TESTS, ...ASSEMBLY_SCRIPT],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'max-lines': ['error', { max: 300, skipBlankLines: true, skipComments: true }],
    },
  },
  { files: ['src/app/**'], extends: [reactHooks.configs.flat.recommended] },
  LAYERS.flatMap((folders, layer) => folders.map((folder) => folderRules(folder, layer))),
);
