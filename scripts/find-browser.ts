import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALLED_CHROME = [
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((folder) =>
    join(process.env[folder] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

export const NO_BROWSER =
  'No Chromium or Chrome was found. Install one (on Debian: apt-get install chromium), ' +
  'or set CHROMIUM_PATH to its executable.';

/** Gives headless Chromium a software WebGPU adapter. Without it there is no adapter at all. */
export const WEBGPU_FLAG = '--enable-unsafe-webgpu';

/** `CHROMIUM_PATH`, then the PATH, then an installed Chrome. */
export function findBrowser(): string | undefined {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) =>
    PROGRAMS.map((program) => join(folder, program)),
  );
  return [CHROMIUM_PATH, ...onPath, ...INSTALLED_CHROME].find((path) => path && existsSync(path));
}
