import { defineConfig } from '@playwright/test';
import { findBrowser, NO_BROWSER, WEBGPU_FLAG } from './scripts/find-browser';

const executablePath = findBrowser();
if (!executablePath && process.env.CI === 'true') throw new Error(NO_BROWSER);
if (!executablePath && !process.env.TEST_WORKER_INDEX) {
  console.warn(`Skipping the browser tests. ${NO_BROWSER}`);
}

const port = Number(process.env.E2E_PORT ?? 4173);
// Every test runs from a sub-path of a host that sends no special headers.
const base = '/any/sub-path/';
const baseURL = `http://localhost:${port}${base}`;
const WEBGPU_TESTS = /webgpu[^/]*\.spec\.ts$/;

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  use: { baseURL, serviceWorkers: 'block', viewport: { width: 1280, height: 900 } },
  projects: [
    { name: 'chromium', testIgnore: WEBGPU_TESTS, use: { launchOptions: { executablePath } } },
    {
      name: 'webgpu',
      testMatch: WEBGPU_TESTS,
      use: { launchOptions: { executablePath, args: [WEBGPU_FLAG] } },
    },
  ],
  webServer: { command: `npx vite preview --base ${base} --port ${port} --strictPort`, port },
});
