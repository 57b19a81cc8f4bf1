// The installable app, on a static host under a sub-path.

import { expect, test } from '@playwright/test';
import { expectAccessible } from './fixtures.js';
import { hostedFile, startHost } from './host.js';
import { chromiumPath } from './launch.js';
import { expectPosition, named, press } from './table.js';

// Only the whole browser knows whether an app can be installed.
test.use({ launchOptions: { executablePath: chromiumPath() } });

let host;
test.beforeEach(async () => (host = await startHost()));
test.afterEach(() => host.stop());

const version = (page) => page.locator('[name=bouton-version]').getAttribute('content');
const kept = (page) => page.evaluate(() => caches.keys());

async function install(page, address) {
  await page.goto(host.url + address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Looks for an update, and gives the state in which the new worker ends. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['redundant', 'activated'].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });

test('can be installed, and opens any address offline after one visit', async ({ page }) => {
  await install(page, '');
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = hostedFile(src);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  host.isDown = true;
  for (const file of ['index.html', '?from=a-friend']) {
    await page.goto(`${host.url}${file}#/play?position=nim 3 4`);
    await expectPosition(page, '3 4');
  }
});

test('an update waits for a whole upload, and keeps progress', async ({ page }) => {
  host.mayCache = true;
  await install(page, '#/practise?skill=mex');
  await press(page, 'Show me');
  await named(page, 'Next').waitFor();
  await page.evaluate(() => caches.open('of another app'));

  host.upload('service-worker.js', 'second');
  expect(await update(page)).toBe('redundant');
  host.upload('index.html', 'second');
  await page.goto(`${host.url}index.html#/practise`);
  expect(await version(page)).toBe(host.version);

  await expect(page.locator('.skill').first()).toBeVisible();
  expect(await update(page)).toBe('activated');
  await expect(page.getByText('A new version')).toBeVisible();
  await expectAccessible(page);
  host.isDown = true;
  await Promise.all([page.waitForEvent('load'), press(page, 'Reload')]);
  expect(await version(page)).toBe('second');
  await expect(page.locator('.skill', { hasText: 'Mex' })).toContainText('0% right');
  expect(await kept(page)).toEqual(['of another app', `bouton ${host.url} second`]);
});

test('an emptied cache is filled again', async ({ page }) => {
  await install(page, '');
  const [name] = await kept(page);
  await page.evaluate((name) => caches.delete(name), name);
  await page.reload();
  await expect.poll(() => kept(page)).toEqual([name]);
});
