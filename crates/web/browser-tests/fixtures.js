import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { SITE, startServer, useWorkingTree } from './launch.js';

export { expect };

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Every test has a server, and fails on a script error or a request to any other host. */
export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(process.env.SINGLE_FILE ? SITE : server.url),
  page: async ({ page, server }, use) => {
    const faults = [];
    if (process.env.WORKING_TREE) await useWorkingTree(page.context());
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(server.url) && !/^(data|blob|file):/.test(url)) faults.push(url);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** The rules whose findings depend on the theme. */
const OF_COLOUR = ['color-contrast', 'link-in-text-block'];

/** Fails on any serious finding of axe-core, in the light theme or the dark one. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    // By the debugger's own protocol, as the page's policy lets in no other script.
    const session = await page.context().newCDPSession(page);
    await session.send('Runtime.evaluate', { expression: AXE });
    await session.detach();
  }
  for (const [colorScheme, runOnly] of [['dark', OF_COLOUR], ['light']]) {
    await page.emulateMedia({ colorScheme });
    const serious = await page.evaluate(async (runOnly) => {
      const options = { preload: false, iframes: false, resultTypes: ['violations'] };
      const { violations } = await window.axe.run({ ...options, ...(runOnly && { runOnly }) });
      return violations
        .filter(({ impact }) => ['serious', 'critical'].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    }, runOnly);
    expect(serious).toEqual([]);
  }
}
