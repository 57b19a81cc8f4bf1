import { defineConfig } from '@playwright/test';
import { headlessPath } from './browser-tests/launch.js';

export default defineConfig({
  testDir: 'browser-tests',
  // More than two cores can run, as each waits for frames much of the time.
  workers: 3,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: { executablePath: headlessPath() }, reducedMotion: 'reduce' },
});
